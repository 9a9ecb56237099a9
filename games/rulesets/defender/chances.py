"""The chances to clear a threat that a round offers. An Event can take one until the scoring.

Only a player's own turn can be missed. A reaction's prompt names the card that answers, and the
browser passes the last call by itself.
"""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine import Chance, Log, Prompt, blind_luck
from games.rulesets.defender.card_types import DefenderCard, Defense, Remedy
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.network import Placed
from games.rulesets.defender.prompts import PLAY, legal_moves
from games.rulesets.defender.state import PLAYS, DefenderState, Turn

CLEARING = (Remedy.WALL, Remedy.CURE, Remedy.SWEEP)


def open_chances(state: DefenderState, prompt: Prompt) -> None:
    """Called for every open prompt, since a threat or its counter can turn up in mid-turn."""
    if prompt.kind != PLAY:
        return
    seat, network = prompt.seat, state.networks[prompt.seat]
    movable = {move.piece for move in legal_moves(state, prompt)}
    playable = [piece.card for piece in state.supplies[seat].hand if piece.id in movable]
    usable = [each.piece.card for each in network.placed if each.piece.id in movable]
    for defense in dict.fromkeys(s for s in playable + usable if CARDS[s].remedy in CLEARING):
        others = _other_plays(playable, defense)
        luck = 1.0  # an Event or a sweep uses up no play, so playing blindly never leaves it out
        if state.turn and defense in playable and not CARDS[defense].is_event:
            luck = blind_luck(playable.count(defense), len(others), state.turn.plays_left)
        for threat in network.threats_stopped_by(CARDS[defense]):
            _open(state, Chance(seat, threat.piece.card, defense, others, luck))


def take_chances(
    state: DefenderState, seat: int, defense: str, threats: list[Placed], log: Log
) -> None:
    """Once a threat is cleared, leaving its other counters in hand is no miss."""
    if CARDS[defense].is_event:  # no chance opens out of turn, yet one may be taken
        _open(state, Chance(seat, threats[0].piece.card, defense, (), 1.0))
    cleared = {threat.piece.card for threat in threats}
    settled = [each for each in state.chances if each.seat == seat and each.threat in cleared]
    state.chances = [each for each in state.chances if each not in settled]
    log.chances += [replace(each, taken=True) for each in settled if each.defense == defense]
    withdraw_chances(state, seat, defense)


def withdraw_chances(state: DefenderState, seat: int, defense: str) -> None:
    """A counter that is spent or stolen cannot be missed. Another copy opens its chances anew."""
    state.chances = [e for e in state.chances if (e.seat, e.defense) != (seat, defense)]


def count_play(state: DefenderState, turn: Turn, card: DefenderCard, host: int | None) -> None:
    if card.remedy in CLEARING and state.networks[turn.seat].threats_stopped_by(card, host):
        turn.counters_played += 1


def excuse_busy_turn(state: DefenderState, turn: Turn) -> None:
    """It is no miss if every play went to another counter."""
    if turn.counters_played >= PLAYS:
        state.chances = [
            each for each in state.chances if each.seat != turn.seat or CARDS[each.defense].is_event
        ]


def miss_chances(state: DefenderState, winners: Collection[int], log: Log) -> None:
    """At the scoring. A threat that has gone some other way, or a win, excuses the player."""
    log.chances += [
        chance
        for chance in state.chances
        if chance.seat not in winners
        and any(each.piece.card == chance.threat for each in state.networks[chance.seat].placed)
    ]
    state.chances = []


def _other_plays(playable: list[str], counter: str) -> tuple[str, ...]:
    others: list[str] = []
    for slug in playable:
        spare_defense = isinstance(CARDS[slug], Defense) and slug in others
        if slug != counter and not spare_defense and not CARDS[slug].is_event:
            others.append(slug)
    return tuple(others)


def _open(state: DefenderState, chance: Chance) -> None:
    if not any(_key(each) == _key(chance) for each in state.chances):
        state.chances.append(chance)


def _key(chance: Chance) -> tuple[int, str, str]:
    return chance.seat, chance.threat, chance.defense
