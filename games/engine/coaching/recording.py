"""A finished game as one seat's coach reads it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from games.engine.cards import Piece
from games.engine.coaching.remarks import Remark
from games.engine.events import Chance, Event
from games.engine.state import State

StateT = TypeVar("StateT", bound=State)


class Mover(Enum):
    """Who made a move, from where the person who is being coached sits."""

    SELF = auto()
    TEAMMATE = auto()
    """It earns their seat praise, but never blame."""
    OTHER = auto()
    """Another seat, a bot that stood in, or the turn timer."""


@dataclass(frozen=True, kw_only=True)
class Step(Generic[StateT]):
    """One move, between two positions."""

    revision: int
    seat: int
    prompt: str
    """The kind of prompt that it answered."""
    verb: str
    mover: Mover
    before: StateT
    after: StateT
    events: Sequence[Event]
    chances: Sequence[Chance]

    @property
    def is_own(self) -> bool:
        return self.mover is Mover.SELF

    @property
    def earns_praise(self) -> bool:
        return self.mover is not Mover.OTHER

    def told(self, *kinds: str) -> Event | None:
        return next((event for event in self.events if event.kind in kinds), None)

    def remark(
        self,
        kind: str,
        weight: float,
        *,
        afterwards: bool = False,
        through: "Step[StateT] | None" = None,
        other: int | None = None,
        **facts: Piece | str | int,
    ) -> Remark:
        """It is shown just before this move, and before each one up to `through`."""
        revision = self.revision if afterwards else self.revision - 1
        return Remark(
            kind=kind,
            revision=revision,
            until=through.revision - 1 if through else revision,
            round=self.before.round,
            weight=weight,
            other=other,
            facts=facts,
        )


@dataclass(frozen=True, kw_only=True)
class Recording(Generic[StateT]):
    seat: int
    rivals: Sequence[int]
    """The seats on other sides."""
    steps: Sequence[Step[StateT]]
    positions: Sequence[StateT]
    """By revision."""
    scores: Sequence[Sequence[int]]
    """By revision, and then by seat."""

    @property
    def end(self) -> StateT:
        return self.positions[-1]

    @property
    def is_won(self) -> bool:
        return self.end.outcome is not None and self.seat in self.end.outcome.winners

    def since(self, step: Step[StateT]) -> Sequence[Step[StateT]]:
        """That step and all later ones."""
        return self.steps[step.revision - 1 :]

    def told(self, *kinds: str) -> Iterator[tuple[Step[StateT], Event, Piece]]:
        """Each event of these kinds that a card caused, and that card."""
        for step in self.steps:
            for event in step.events:
                if event.kind in kinds and event.piece:
                    yield step, event, event.piece

    def missed(self) -> Iterator[tuple[Step[StateT], Chance]]:
        """The seat's chances that were passed up, each with the move that settled it."""
        for step in self.steps:
            for chance in step.chances:
                if chance.seat == self.seat and not chance.taken:
                    yield step, chance

    def best_rival_score(self, revision: int) -> int:
        return max(self.scores[revision][seat] for seat in self.rivals)

    def lead(self, revision: int) -> int:
        return self.scores[revision][self.seat] - self.best_rival_score(revision)
