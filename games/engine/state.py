from collections.abc import Sequence

from msgspec import Struct

from games.engine.cards import Piece
from games.engine.moves import Ask, Prompt
from games.engine.rng import Rng


class Outcome(Struct, frozen=True):
    """How a game ended. Every seat of the winning side is a winner; a draw has none."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    bytes_earned: tuple[int, ...] = ()
    """By seat, in a game whose cards can be collected."""
    result: str = ""
    """A key of the ruleset's `results`, in a game that names its endings."""


class State(Struct, kw_only=True):
    """What every game keeps. A ruleset adds its own fields, all of them plain data."""

    rng: Rng
    round: int = 1
    round_cap: int = 0
    """The game is scored as this round ends, however it stands. 0 is no limit."""
    prompts: list[Prompt] = []
    outcome: Outcome | None = None
    retired: dict[int, int] = {}
    """The seats that are out while the others play on, and the bytes that each has earned."""
    prompts_opened: int = 0
    pieces_made: int = 0

    def ask(self, seat: int, kind: str, *, optional: bool = False) -> None:
        self.prompts_opened += 1
        self.prompts.append(Prompt(self.prompts_opened, seat, kind, optional))

    def ask_only(self, wanted: Sequence[Ask]) -> None:
        """Open these prompts and no others. One that is already open keeps its id."""
        already, self.prompts = self.prompts, []
        for ask in wanted:
            for prompt in already:
                if prompt.seat == ask.seat and prompt.kind == ask.kind:
                    break
            else:
                self.prompts_opened += 1
                prompt = Prompt(
                    self.prompts_opened, ask.seat, ask.kind, ask.optional, ask.holds_bots
                )
            self.prompts.append(prompt)

    def new_piece(self, card: str) -> Piece:
        self.pieces_made += 1
        return Piece(self.pieces_made, card)

    def finish(self, outcome: Outcome) -> None:
        self.prompts.clear()
        self.outcome = outcome
