"""Who is asked what, and the moves that answer."""

from games.engine import Ask, Move, Prompt, Reason
from games.rulesets.realm import legality
from games.rulesets.realm.card_types import Realm
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.state import Action, RealmState, Stage, Step, opponent

MULLIGAN, RESOURCES, MAIN, DISCARD = "mulligan", "resources", "main", "discard"
REACT, BLOCK = "react", "block"

KEEP, REDRAW, SKIP, END_TURN = Move("keep"), Move("redraw"), Move("skip"), Move("end-turn")
PASS, PASS_FOR_TURN, NO_BLOCK = Move("pass"), Move("pass-for-turn"), Move("no-block")

_REACTIONS = [card for card in CARDS.values() if card.is_reaction]


def owed_prompts(state: RealmState) -> list[Ask]:
    """They follow from public facts alone, so no pause gives a hand away."""
    if state.step is Step.MULLIGAN:
        return [Ask(seat, MULLIGAN) for seat in state.deciding]
    if state.actions:
        action = state.actions[0]
        return [Ask(opponent(action.seat), REACT if action.stage is Stage.REACTING else BLOCK)]
    return [Ask(state.turn, DISCARD if state.step is Step.END else state.step.value)]


def opens_window(state: RealmState, action: Action) -> bool:
    """Whether, for all that the acting team knows, the other might have a reaction to pay for."""
    seat = opponent(action.seat)
    if state.is_passing or not state.supplies[seat].hand or not any(state.sides[seat].free):
        return False
    theirs = (card for card in _REACTIONS if card.suit != action.card.suit)
    return any(legality.can_react(card, action) for card in theirs)


def legal_moves(state: RealmState, prompt: Prompt) -> list[Move]:
    hand = state.supplies[prompt.seat].hand
    realms = [piece for piece in hand if isinstance(CARDS[piece.card], Realm)]
    if prompt.kind == MULLIGAN:
        return [KEEP] if realms else [REDRAW, KEEP]
    if prompt.kind == RESOURCES:
        return [*(Move("play", piece.id) for piece in realms), SKIP]
    if prompt.kind == DISCARD:
        return [Move("discard", piece.id) for piece in hand]
    if prompt.kind == BLOCK:
        blockers = legality.blockers(state, state.actions[0])
        return [*(Move("block", each.piece.id) for each in blockers), NO_BLOCK]

    ways = _ways_by_piece(state, prompt).values()
    moves = [move for each in ways if not isinstance(each, Reason) for move in each]
    if prompt.kind == REACT:
        return [*moves, PASS, PASS_FOR_TURN]
    return [*moves, *legality.attacks(state, prompt.seat), END_TURN]


def refusals(state: RealmState, prompt: Prompt) -> dict[int, Reason]:
    if prompt.kind == RESOURCES:
        hand = state.supplies[prompt.seat].hand
        return {p.id: Reason("realm-first") for p in hand if not isinstance(CARDS[p.card], Realm)}
    if prompt.kind not in (MAIN, REACT):
        return {}
    ways = _ways_by_piece(state, prompt)
    return {piece: reason for piece, reason in ways.items() if isinstance(reason, Reason)}


def _ways_by_piece(state: RealmState, prompt: Prompt) -> dict[int, list[Move] | Reason]:
    hand, free = state.supplies[prompt.seat].hand, state.sides[prompt.seat].free
    if prompt.kind == REACT:
        return {p.id: legality.reactions(state, state.actions[0], p, free) for p in hand}
    return {piece.id: legality.main_plays(state, prompt.seat, piece, free) for piece in hand}
