"""What mattered in a game of Protector. The unit is a point."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from games.engine import Piece
from games.engine import gettext_noop as _
from games.engine.coaching import Advice, RaceCoach, Recording, Remark, Step, Tally, Tone
from games.rulesets.protector.card_types import Asset, Attack
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.state import ProtectorState

Game = Recording[ProtectorState]
Turn = Sequence[Step[ProtectorState]]

PER_ATTACK_KEPT_OUT = 1.5

KEPT_OUT = Advice(
    Tone.GOOD,
    _("Locked out"),
    _("Your {counter} kept {card} out! In all, it blocked {cards} in {other}'s hand."),
    _("{player}'s {counter} kept {card} out. In all, it blocked {cards} in {other}'s hand."),
)
HELD_AT_ZERO = Advice(
    Tone.TIP,
    _("The answer was in hand"),
    _("Attacks kept your score stuck at 0. You held {counter}, which stops {card}."),
    _("Attacks kept {player}'s score stuck at 0. {player} held {counter}, which stops {card}."),
)


class ProtectorCoach(RaceCoach[ProtectorState]):
    advice = {**RaceCoach.advice, "kept-out": KEPT_OUT, "held-at-zero": HELD_AT_ZERO}
    cards = CARDS

    def points_by_piece(
        self, step: Step[ProtectorState], seat: int, gained: int, lost: int
    ) -> Mapping[int, int]:
        """All assets are worth the same, and so are all attacks."""
        network = step.after.networks[seat]
        return {
            piece.id: total // len(pieces)
            for pieces, total in ((network.assets, gained), (network.attacks, -lost))
            for piece in pieces
        }

    def hand(self, state: ProtectorState, seat: int) -> Sequence[Piece]:
        return state.hands[seat]

    def own_remarks(self, game: Game, tally: Tally) -> Iterator[Remark]:
        turns = [list(turn) for _key, turn in groupby(game.steps, key=lambda step: step.seat)]
        for turn in turns:
            if all(step.is_own for step in turn):
                yield from _counters_held(game, turn, tally)
                yield from _assets_unplayed(game, turn, tally)
        yield from _attacks_kept_out(game, [turn for turn in turns if turn[0].seat != game.seat])


def _counters_held(game: Game, turn: Turn, tally: Tally) -> Iterator[Remark]:
    """It is no slip if each play went to a card that did at least as well."""
    first, last = turn[0], turn[-1]
    rounds = tally.rounds_between(game.seat, last.revision)
    worths = [
        # An asset that was later knocked out was no worse a choice for that.
        rounds if isinstance(CARDS[play.piece.card], Asset) else max(1, tally.taken([play.piece]))
        for step in turn
        if (play := step.told("played")) and play.piece
        if not step.told("stopped", "knocked-out", "raided")  # what those are worth is not known
    ]
    for chance in last.chances:
        threats = [p for p in first.before.networks[game.seat].attacks if p.card == chance.threat]
        cost = tally.taken(threats, since=last.revision)
        was_better = _has_play_to_spare(turn) or any(worth < cost for worth in worths)
        if chance.taken or not was_better:
            continue
        counter = next(p for p in first.before.hands[game.seat] if p.card == chance.defense)
        scorings = [each for threat in threats for each in tally.scorings_of(threat)]
        # With what a score of 0 forgave, or whoever is losing worst would hear of it least.
        drag = sum(each.revision >= last.revision for each in scorings)
        if cost:
            yield first.remark(
                "held", drag, through=last, card=threats[0], counter=counter, points=cost
            )
        elif drag:
            yield first.remark("held-at-zero", drag, through=last, card=threats[0], counter=counter)


def _assets_unplayed(game: Game, turn: Turn, tally: Tally) -> Iterator[Remark]:
    last = turn[-1]
    assets = [p for p in last.before.hands[game.seat] if isinstance(CARDS[p.card], Asset)]
    rounds = tally.rounds_between(game.seat, last.revision)
    if assets and _has_play_to_spare(turn) and (rounds > 1 or not game.is_won):
        points = rounds * CARDS[assets[0].card].points_per_round
        yield last.remark("asset-unplayed", points / 2, card=assets[0], points=points)


def _has_play_to_spare(turn: Turn) -> bool:
    """A turn ends by itself with its last play."""
    return turn[-1].verb == "end-turn"


def _attacks_kept_out(game: Game, their_turns: Sequence[Turn]) -> Iterator[Remark]:
    """Those that were thrown away at the end of a turn in which a defense barred them."""
    for step, _event, defense in game.told("played"):
        barred = [
            attack
            for turn in their_turns
            if defense in turn[-1].after.networks[game.seat].defenses
            and (ended := turn[-1].told("turn-ended"))
            for attack in ended.targets
            if isinstance(card := CARDS[attack.card], Attack)
            and not card.breaks
            and CARDS[defense.card] in card.countered_by
        ]
        if barred and step.earns_praise:
            yield step.remark(
                "kept-out",
                PER_ATTACK_KEPT_OUT * len(barred),
                other=game.rivals[0],
                counter=defense,
                card=barred[0].card,
                cards=len(barred),
            )
