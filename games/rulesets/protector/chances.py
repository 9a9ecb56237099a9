"""The chances to counter an attack that a turn offers, and what became of them."""

from msgspec.structs import replace

from games.engine import Chance, blind_luck
from games.rulesets.protector.card_types import Defense
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.legality import refusal
from games.rulesets.protector.state import ProtectorState, Turn, opponent


def open_chances(state: ProtectorState) -> list[Chance]:
    """Neither the hand nor the attacks can grow during a turn, so its start shows them all."""
    seat = state.turn.seat
    mine, theirs = state.networks[seat], state.networks[opponent(seat)]
    playable = [p.card for p in state.hands[seat] if not refusal(CARDS[p.card], mine, theirs)]
    chances = []
    for threat in dict.fromkeys(piece.card for piece in mine.attacks):
        for defense in CARDS[threat].countered_by:
            if copies := playable.count(defense.slug):
                others = _other_plays(playable, defense.slug)
                luck = blind_luck(copies, len(others), state.turn.plays)
                chances.append(Chance(seat, threat, defense.slug, others, luck))
    return chances


def settle_chances(turn: Turn, *, winning: bool) -> list[Chance]:
    """A counter passed up is no miss if the turn wins, or if every play went to another counter."""
    counters = {chance.defense for chance in turn.chances}
    excused = winning or (turn.plays_left == 0 and counters.issuperset(turn.played))
    settled = [replace(chance, taken=chance.defense in turn.played) for chance in turn.chances]
    return [chance for chance in settled if chance.taken or not excused]


def _other_plays(playable: list[str], counter: str) -> tuple[str, ...]:
    others: list[str] = []
    for slug in playable:
        spare_defense = isinstance(CARDS[slug], Defense) and slug in others
        if slug != counter and not spare_defense:
            others.append(slug)
    return tuple(others)
