"""Where a drawn card may go, and what it does there."""

from games.engine import Card, Log, Move, Piece, Reason
from games.rulesets.guardian.cards import CARDS, EVERY_ICON, Asset, Attack, Defense
from games.rulesets.guardian.state import GuardianState, Stack, opponent

LANDING_ORDER = (Asset.kind, Defense.kind, Attack.kind)


def due_pieces(state: GuardianState, seat: int) -> list[Piece]:
    """The seat's drawn cards of the first kind that either player has yet to land."""
    drawn = {CARDS[piece.card].kind for side in state.sides for piece in side.drawn}
    due = min(drawn, key=LANDING_ORDER.index, default=None)
    return [piece for piece in state.sides[seat].drawn if CARDS[piece.card].kind == due]


def legal_moves(state: GuardianState, seat: int) -> list[Move]:
    """A card must be played if it can be. Discards come last, as a play may open a target."""
    due = due_pieces(state, seat)
    plays = [
        Move("play", piece.id, target)
        for piece in due
        for target in _targets(state, seat, CARDS[piece.card])
    ]
    return plays or [Move("discard", piece.id) for piece in due]


def refusals(state: GuardianState, seat: int) -> dict[int, Reason]:
    movable = {move.piece for move in legal_moves(state, seat)}
    return {
        piece.id: Reason("other-card-first")
        for piece in state.sides[seat].drawn
        if piece.id not in movable
    }


def land(state: GuardianState, seat: int, move: Move, log: Log) -> None:
    side = state.sides[seat]
    piece = next(each for each in side.drawn if each.id == move.piece)
    side.drawn.remove(piece)
    card = CARDS[piece.card]
    if move.verb == "discard":
        state.discards.append(piece)
        log.tell("unused-defense" if isinstance(card, Defense) else "unused-attack", seat, piece)
    elif isinstance(card, Asset):
        side.stacks.append(Stack(piece))
        log.tell("built", seat, piece)
    elif isinstance(card, Defense):
        stack = next(each for each in side.stacks if each.asset.id == move.target)
        stack.defense = piece
        log.tell("protected", seat, piece, [stack.asset])
    else:
        _attack(state, seat, piece, move.target, log)


def _attack(state: GuardianState, seat: int, piece: Piece, target: int | None, log: Log) -> None:
    stacks = state.sides[opponent(seat)].stacks
    stack = next(each for each in stacks if each.front.id == target)
    removed = stack.front
    if stack.defense:
        stack.defense = None
    else:
        stacks.remove(stack)
    state.discards += [removed, piece]
    log.tell("removed", seat, piece, [removed], aimed_at=opponent(seat))


def _targets(state: GuardianState, seat: int, card: Card) -> list[int | None]:
    if isinstance(card, Asset):
        return [None]
    is_attack = isinstance(card, Attack)
    reaches_defenses = is_attack and state.level.attacks_remove_defenses
    return [
        stack.front.id
        for stack in state.sides[opponent(seat) if is_attack else seat].stacks
        if (stack.defense is None or reaches_defenses)
        and (
            not state.level.matches_icons or card.suit in (EVERY_ICON, CARDS[stack.front.card].suit)
        )
    ]
