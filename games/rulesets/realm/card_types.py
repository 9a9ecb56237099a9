from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from games.engine import Card, Origin
from games.rulesets.realm.resources import Cost, Pool, parse_cost, parse_pool
from games.rulesets.realm.vocabulary import (
    HARMFUL,
    REACTIONS,
    Aim,
    Answer,
    Aura,
    Effects,
    Function,
    Manner,
    Phase,
    Vector,
    Zone,
)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RealmCard(Card):
    """Its `suit` is its team, and its tagline says what it is in a real utility."""

    stays: ClassVar[bool] = True

    origin: Origin = Origin.OWN
    tier: int = 0
    price: str = ""
    """Digits are generic and letters are Realms: "2N" is two of any color and one Network."""
    phase: Phase | None = None
    function: Function | None = None
    vector: Vector | None = None
    technique: str = ""
    """Its id in MITRE ATT&CK."""
    aim: Aim | None = None
    effects: Effects = field(default_factory=dict)
    each_turn: Effects = field(default_factory=dict)
    auras: dict[Aura, int] = field(default_factory=dict)
    answer: Answer | None = None
    provides: str = ""
    attack: int = 0
    defense: int = 0
    zone: Zone | None = None
    loss: int = 0
    """The SCP that go if it is Destroyed."""

    @cached_property
    def cost(self) -> Cost:
        return parse_cost(self.price)

    @cached_property
    def income(self) -> Pool:
        return parse_pool(self.provides)

    @cached_property
    def is_reaction(self) -> bool:
        return self.answer is not None and self.answer.manner in REACTIONS

    @cached_property
    def does_harm(self) -> bool:
        return self.attack > 0 or any(verb in HARMFUL for verb in (*self.effects, *self.each_turn))

    @cached_property
    def slot(self) -> str:
        """Its column on the mat: a phase of the chain, or a function."""
        stage = self.phase or self.function
        return stage.name.lower() if stage else ""

    def answers(self, other: "RealmCard") -> bool:
        """Whether it can make any difference to that card."""
        if self.answer is None:
            return False
        manner, against, _amount = self.answer
        if against and (other.vector or other.function) not in against:
            return False
        if manner is Manner.BARS:
            return True
        if manner is Manner.REMOVES:
            return other.stays
        return not other.is_reaction and (
            other.does_harm or manner not in (Manner.SOFTENS, Manner.REDUCES)
        )


class Realm(RealmCard):
    kind = "realm"


class Asset(RealmCard):
    kind = "asset"


class Operator(RealmCard):
    kind = "operator"


class Hero(Operator):
    kind = "hero"


class Protocol(RealmCard):
    kind = "protocol"


class Tool(RealmCard):
    kind = "tool"
    stays = False


class Attack(RealmCard):
    kind = "attack"
    stays = False


class Incident(RealmCard):
    """An Event card."""

    kind = "event"
    stays = False
