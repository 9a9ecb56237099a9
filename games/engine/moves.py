from msgspec import Struct


class Ask(Struct, frozen=True, gc=False):
    """A prompt that should be open, before it has an id."""

    seat: int
    kind: str
    optional: bool = False
    holds_bots: bool = False


class Prompt(Struct, omit_defaults=True, gc=False):
    """A decision that a seat owes. Several may be open at once, and no id is used twice."""

    id: int
    seat: int
    kind: str
    optional: bool = False
    """Nobody waits for it: an out-of-turn play, which lapses if the game moves on."""
    holds_bots: bool = False
    """Bots wait for a person to answer this optional prompt, which they would else outrun."""
    overtaken: tuple[str, ...] = ()
    """Moves that this prompt offered until an answer to another prompt ruled them out."""


class Move(Struct, frozen=True, gc=False):
    """An answer to a prompt. A move with no `piece` plays no card."""

    verb: str
    piece: int | None = None
    target: int | None = None
    choice: str | None = None
    """Anything else that is picked with it, such as a colour."""
    seat: int | None = None
    """The player at whom it is aimed."""

    @property
    def id(self) -> str:
        parts = (self.verb, self.piece, self.target, self.choice, self.seat)
        return ":".join("" if part is None else str(part) for part in parts).rstrip(":")


class Reason(Struct, frozen=True):
    """Why a move is refused: a code that the ruleset can word, and the cards to blame."""

    code: str
    cards: tuple[str, ...] = ()


class Offer(Struct, frozen=True):
    """An open prompt as its seat sees it."""

    id: int
    kind: str
    optional: bool
    moves: list[Move]
    unplayable: dict[int, Reason]
