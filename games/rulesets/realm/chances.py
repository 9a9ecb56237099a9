"""Blue's chances to answer a Red card: in a reaction window, or by removing it."""

from games.engine import Chance, Move, Prompt, blind_luck
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.prompts import END_TURN, MAIN, REACT, legal_moves
from games.rulesets.realm.state import BLUE, RED, RealmState


def chances_in(state: RealmState, prompt: Prompt, move: Move) -> list[Chance]:
    """Call it before the move is made. Using any other card on the same threat is no miss."""
    if prompt.seat != BLUE or prompt.kind not in (MAIN, REACT):
        return []
    held = {piece.id: piece.card for piece in state.supplies[BLUE].hand}
    plays = [each for each in legal_moves(state, prompt) if each.piece in held]
    counters = {each: pair for each in plays if (pair := _pair(state, held, each))}
    others = tuple(
        {e.piece: held[e.piece] for e in plays if e.piece and e not in counters}.values()
    )
    luck = 1.0  # in the Main step, playing blindly gets round to every card
    if prompt.kind == REACT:
        luck = blind_luck(len({each.piece for each in counters}), len(others), plays=1)
    if move in counters:
        return [Chance(BLUE, *counters[move], others, luck, taken=True)]
    if move.piece is None and (prompt.kind == REACT or move == END_TURN):
        return [Chance(BLUE, *pair, others, luck) for pair in dict.fromkeys(counters.values())]
    return []


def _pair(state: RealmState, held: dict[int, str], move: Move) -> tuple[str, str] | None:
    target = state.sides[RED].find(move.target)
    threat = state.actions[0].card if state.actions else target and target.card
    defense = held[move.piece or 0]
    return (threat.slug, defense) if threat and CARDS[defense] in threat.countered_by else None
