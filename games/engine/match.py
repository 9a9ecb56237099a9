from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

import msgspec

from games.engine.decks import Deck
from games.engine.events import Log
from games.engine.moves import Move, Offer, Prompt, Reason
from games.engine.rng import Rng
from games.engine.ruleset import BoardT, Ruleset, Setup, StateT, View


class StaleMove(Exception):
    """The game moved on before this move arrived."""


class IllegalMove(Exception):
    """The move was never on offer. `reason` is set when the rules can say why."""

    def __init__(self, reason: Reason | None = None) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(slots=True)
class Match(Generic[StateT, BoardT]):
    """A ruleset and a state: one game in progress."""

    ruleset: Ruleset[StateT, BoardT]
    state: StateT

    @classmethod
    def start(
        cls,
        ruleset: Ruleset[StateT, BoardT],
        *,
        seats: int,
        options: Mapping[str, object],
        seed: int,
        log: Log,
        decks: Sequence[Deck | None] = (),
    ) -> Self:
        """`decks` are those that the seats bring; they count only if the options allow them."""
        resolved = ruleset.resolve_options(options, seats)
        if not decks or not ruleset.takes_decks(resolved):
            decks = [None] * seats
        return cls(ruleset, ruleset.setup(Setup(seats, resolved, Rng.seeded(seed), decks), log))

    @classmethod
    def load(cls, ruleset: Ruleset[StateT, BoardT], saved: Mapping[str, Any]) -> Self:
        state = saved["state"]
        if saved["format"] != ruleset.format:
            state = ruleset.upgrade(state, saved["format"])
        return cls(ruleset, msgspec.convert(state, ruleset.state_type, str_keys=True))

    def dump(self) -> dict[str, Any]:
        return {
            "format": self.ruleset.format,
            "state": msgspec.to_builtins(self.state, str_keys=True),
        }

    def view(self, seat: int) -> View[BoardT]:
        ruleset, state = self.ruleset, self.state
        offers = [
            Offer(p.id, p.kind, p.optional, ruleset.moves(state, p), ruleset.unplayable(state, p))
            for p in state.prompts
            if p.seat == seat
        ]
        waiting_for = sorted({prompt.seat for prompt in state.prompts if not prompt.optional})
        board = ruleset.board(state, seat)
        return View(seat, state.round, board, offers, waiting_for, state.outcome)

    def play(self, seat: int, prompt_id: int, move_id: str, log: Log) -> None:
        """Make a move that came from outside. A refused move changes nothing."""
        prompt = self._open_prompt(seat, prompt_id)
        move = self._offered_move(prompt, move_id)
        others = [(p, self._move_ids(p)) for p in self.state.prompts if p is not prompt]
        self.apply(prompt, move, log)
        for other, offered in others:
            if other in self.state.prompts:
                other.overtaken += tuple(sorted(offered - self._move_ids(other)))

    def apply(self, prompt: Prompt, move: Move, log: Log) -> None:
        """Make a move taken from the ruleset's own list, unchecked: the path for playouts."""
        self.state.prompts.remove(prompt)
        self.ruleset.apply(self.state, prompt, move, log)

    def _open_prompt(self, seat: int, prompt_id: int) -> Prompt:
        for prompt in self.state.prompts:
            if prompt.id == prompt_id:
                if prompt.seat != seat:
                    raise IllegalMove
                return prompt
        raise StaleMove if 0 < prompt_id <= self.state.prompts_opened else IllegalMove

    def _offered_move(self, prompt: Prompt, move_id: str) -> Move:
        for move in self.ruleset.moves(self.state, prompt):
            if move.id == move_id:
                return move
        if move_id in prompt.overtaken:
            raise StaleMove
        for piece, reason in self.ruleset.unplayable(self.state, prompt).items():
            if move_id.split(":")[1:2] == [str(piece)]:
                raise IllegalMove(reason)
        raise IllegalMove

    def _move_ids(self, prompt: Prompt) -> set[str]:
        return {move.id for move in self.ruleset.moves(self.state, prompt)}
