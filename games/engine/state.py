from msgspec import Struct

from games.engine.cards import Piece
from games.engine.moves import Prompt
from games.engine.rng import Rng


class Outcome(Struct, frozen=True):
    """How a game ended. Every seat of the winning side is a winner; a draw has none."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


class State(Struct, kw_only=True):
    """What every game keeps. A ruleset adds its own fields, all of them plain data."""

    rng: Rng
    round: int = 1
    prompts: list[Prompt] = []
    outcome: Outcome | None = None
    prompts_opened: int = 0
    pieces_made: int = 0

    def ask(self, seat: int, kind: str, *, optional: bool = False) -> None:
        self.prompts_opened += 1
        self.prompts.append(Prompt(self.prompts_opened, seat, kind, optional))

    def withdraw(self, kind: str) -> None:
        self.prompts = [prompt for prompt in self.prompts if prompt.kind != kind]

    def new_piece(self, card: str) -> Piece:
        self.pieces_made += 1
        return Piece(self.pieces_made, card)

    def finish(self, outcome: Outcome) -> None:
        self.prompts.clear()
        self.outcome = outcome
