from msgspec import Struct


class Prompt(Struct, omit_defaults=True):
    """A decision that a seat owes. Several may be open at once, and no id is used twice."""

    id: int
    seat: int
    kind: str
    overtaken: tuple[str, ...] = ()
    """Moves that this prompt offered until an answer to another prompt ruled them out."""


class Move(Struct, frozen=True):
    """An answer to a prompt. A move with no `piece` plays no card."""

    verb: str
    piece: int | None = None
    target: int | None = None

    @property
    def id(self) -> str:
        parts = (self.verb, self.piece, self.target)
        return ":".join(str(part) for part in parts if part is not None)


class Reason(Struct, frozen=True):
    """Why a move is refused: a code that the ruleset can word, and the cards to blame."""

    code: str
    cards: tuple[str, ...] = ()


class Offer(Struct, frozen=True):
    """An open prompt as its seat sees it."""

    id: int
    kind: str
    moves: list[Move]
    unplayable: dict[int, Reason]
