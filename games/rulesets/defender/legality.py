"""Where a card from the hand may be played, or why it may not."""

from games.engine import Move, Piece, Reason
from games.rulesets.defender.card_types import (
    Asset,
    Attack,
    DefenderCard,
    Defense,
    Effect,
    Remedy,
)
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.network import Network
from games.rulesets.defender.state import CONFERENCE_DRAWS, DefenderState

Targets = list[int | None]

# A refusal names the first card of a subtype, which says more to a child than the subtype does.
_EXAMPLES = {
    subtype: (card.slug,) for card in reversed(CARDS.values()) for subtype in card.subtypes
}


def ways_to_play(state: DefenderState, seat: int, piece: Piece) -> list[Move] | Reason:
    card = CARDS[piece.card]
    if card.effect is Effect.DRAW and len(state.supplies[seat].deck) < CONFERENCE_DRAWS:
        return Reason("deck-too-small")
    if not card.is_hostile:
        targets = _own_targets(card, state.networks[seat])
        if isinstance(targets, Reason):
            return targets
        return [Move("play", piece.id, target) for target in targets]

    moves, reasons = [], []
    for victim in state.opponents(seat):
        targets = _opposing_targets(card, state.networks[victim])
        if isinstance(targets, Reason):
            reasons.append(targets)
        else:
            moves += [Move("play", piece.id, target, seat=victim) for target in targets]
    return moves or reasons[0]


def _own_targets(card: DefenderCard, mine: Network) -> Targets | Reason:
    if isinstance(card, Defense) and any(each.card is card for each in mine.placed):
        return Reason("already-in-play", (card.slug,))
    if card.needs and not mine.having(card.needs):
        return Reason("you-need", _EXAMPLES[card.needs])
    if card.remedy is Remedy.CURE:
        cured: Targets = [threat.piece.id for threat in mine.threats_stopped_by(card)]
        curable = tuple(each.slug for each in CARDS.values() if card in each.countered_by)
        return cured or Reason("nothing-to-cure", curable)
    if card.aim is None and card.takes_slot and mine.free_slots < 1:
        return Reason("no-slot")
    if card.aim is None:
        return [None]

    hosts = mine.having(*card.aim.subtypes)
    if not hosts:
        return Reason("you-need", _EXAMPLES[card.aim.subtypes[0]])
    if card.takes_slot:  # the System that it replaces may free one
        hosts = [each for each in hosts if mine.free_slots + each.card.takes_slot >= 1]
    return [each.piece.id for each in hosts] or Reason("no-slot")


def _opposing_targets(card: DefenderCard, theirs: Network) -> Targets | Reason:
    if card.needs and not theirs.having(card.needs):
        return Reason("they-must-suffer", _EXAMPLES[card.needs])
    has_assets = any(isinstance(each.card, Asset) for each in theirs.placed)
    if card.effect is Effect.GIVE_UP_ASSET and not has_assets:
        return Reason("they-have-no-asset")

    targets: Targets = [None]
    if card.aim:
        targets = [each.piece.id for each in theirs.having(*card.aim.subtypes)]
        if not targets:
            return Reason("they-need", _EXAMPLES[card.aim.subtypes[0]])
    if not isinstance(card, Attack):
        return targets
    guards = [theirs.guard(card, target, Remedy.WALL, Remedy.GATE) for target in targets]
    exposed = [target for target, guard in zip(targets, guards, strict=True) if guard is None]
    return exposed or Reason("barred", tuple(guard.piece.card for guard in guards if guard))
