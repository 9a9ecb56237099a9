"""Rules of thumb for the bots. Nearly every move is forced, so they are few."""

from games.engine import Move, Rating
from games.rulesets.guardian.board import Board

UNPROTECTED_ASSET = 1.2  # a little more than a defense: it leaves their next defense with no home
DEFENSE = 1.0


def rate(board: Board, move: Move) -> Rating:
    if move.verb != "play":
        return Rating()
    for stack in board.theirs.stacks:
        if stack.front.id == move.target:
            return Rating(harm=DEFENSE if stack.defense else UNPROTECTED_ASSET)
    return Rating(gain=1.0)
