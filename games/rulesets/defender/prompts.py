"""Who is asked what, and the moves that answer."""

from games.engine import Ask, Move, Prompt, Reason
from games.rulesets.defender.card_types import Asset, Effect, Remedy, Subtype
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.decks import cards_with
from games.rulesets.defender.legality import ways_to_play
from games.rulesets.defender.state import DefenderState, Hit, Phase

CHOOSE_SYSTEM, PLAY, DISCARD = "choose-system", "play", "discard"
INTERJECT, LAST_CALL = "interject", "last-call"
GIVE_UP, REACT = "give-up", "react"

END_TURN, PASS, ACCEPT = Move("end-turn"), Move("pass"), Move("accept")


def owed_prompts(state: DefenderState) -> list[Ask]:
    """They follow from public facts alone, so no pause gives a hand away."""
    if state.phase is Phase.SETTING_UP:
        return [Ask(seat, CHOOSE_SYSTEM) for seat in state.owing]
    if state.hit:
        return [Ask(state.hit.victim, GIVE_UP if awaits_target(state.hit) else REACT)]
    if state.phase is Phase.LAST_CALL or state.turn is None:
        owed = [Ask(seat, LAST_CALL) for seat in state.owing]
    else:
        owed = [Ask(state.turn.seat, PLAY if state.phase is Phase.PLAYING else DISCARD)]
    busy = {*state.passed, *(ask.seat for ask in owed)}
    waiting = [seat for seat in state.seats_in if seat not in busy and state.supplies[seat].hand]
    return [*(Ask(seat, INTERJECT, optional=True) for seat in waiting), *owed]


def awaits_target(hit: Hit) -> bool:
    return hit.target is None and CARDS[hit.piece.card].effect is Effect.GIVE_UP_ASSET


def legal_moves(state: DefenderState, prompt: Prompt) -> list[Move]:
    seat, supply = prompt.seat, state.supplies[prompt.seat]
    if prompt.kind == CHOOSE_SYSTEM:
        systems = cards_with(Subtype.SYSTEM, dict.fromkeys(supply.deck, 1))
        return [Move("choose", choice=slug) for slug in systems]
    if prompt.kind == DISCARD:
        return [Move("discard", piece.id) for piece in supply.hand]
    if state.hit:
        return _answers(state, state.hit)

    moves = [
        move
        for ways in _ways_by_piece(state, prompt).values()
        if not isinstance(ways, Reason)
        for move in ways
    ]
    return [*moves, *_sweeps(state, seat), END_TURN] if prompt.kind == PLAY else [*moves, PASS]


def refusals(state: DefenderState, prompt: Prompt) -> dict[int, Reason]:
    if prompt.kind not in (PLAY, INTERJECT, LAST_CALL):
        return {}
    ways = _ways_by_piece(state, prompt)
    return {piece: reason for piece, reason in ways.items() if isinstance(reason, Reason)}


def _ways_by_piece(state: DefenderState, prompt: Prompt) -> dict[int, list[Move] | Reason]:
    events_only = None
    if prompt.kind != PLAY:
        events_only = Reason("not-your-turn")
    elif state.turn and state.turn.plays_left == 0:
        events_only = Reason("no-plays-left")
    return {
        piece.id: events_only
        if events_only and not CARDS[piece.card].is_event
        else ways_to_play(state, prompt.seat, piece)
        for piece in state.supplies[prompt.seat].hand
    }


def _sweeps(state: DefenderState, seat: int) -> list[Move]:
    network = state.networks[seat]
    if state.turn is None or state.turn.has_swept:
        return []
    return [
        Move("use", sweeper.piece.id, threat.piece.id)
        for sweeper in network.placed
        if sweeper.card.remedy is Remedy.SWEEP
        for threat in network.threats_stopped_by(sweeper.card)
    ]


def _answers(state: DefenderState, hit: Hit) -> list[Move]:
    network = state.networks[hit.victim]
    if awaits_target(hit):
        return [Move("give-up", e.piece.id) for e in network.placed if isinstance(e.card, Asset)]
    guard = network.guard(CARDS[hit.piece.card], hit.target, Remedy.OFFER)
    return [Move("use", guard.piece.id), ACCEPT] if guard else [ACCEPT]
