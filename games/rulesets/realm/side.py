"""One team's cards in play and its resources. All of it is public."""

from msgspec import Struct

from games.engine import Piece
from games.rulesets.realm.card_types import Asset, Operator, RealmCard
from games.rulesets.realm.cards import CARDS, CONNECTIONS
from games.rulesets.realm.resources import NOTHING, Pool, add, less, parse_pool
from games.rulesets.realm.vocabulary import Aura, Manner

CONNECTION_BONUS = 1

_HAVE_AURAS = {slug for slug, card in CARDS.items() if card.auras}


class Placed(Struct):
    piece: Piece
    paid: Pool = NOTHING
    """Locked for as long as it stays."""
    damage: int = 0
    is_compromised: bool = False
    is_disabled: bool = False
    has_fought: bool = False
    """It has attacked in its team's turn, or blocked in the other's."""
    extra_attack: int = 0

    @property
    def card(self) -> RealmCard:
        return CARDS[self.piece.card]


class Side(Struct):
    placed: list[Placed] = []
    spent: Pool = NOTHING
    surge: int = 0
    """Wild resources that last until the next Resources step."""
    payload: int = 0
    """What the next card that does harm adds to it."""
    last_used: dict[str, str] = {}
    """The latest one-shot card in each phase or function."""

    def find(self, piece_id: int | None) -> Placed | None:
        return next((each for each in self.placed if each.piece.id == piece_id), None)

    @property
    def active(self) -> list[Placed]:
        return [each for each in self.placed if not each.is_disabled]

    @property
    def assets(self) -> list[Placed]:
        return [each for each in self.placed if isinstance(each.card, Asset)]

    @property
    def operators(self) -> list[Placed]:
        return [each for each in self.placed if isinstance(each.card, Operator)]

    @property
    def capacity(self) -> Pool:
        letters = [each.card.provides for each in self.placed if not each.is_disabled]
        return parse_pool("".join(letters) + "*" * self.surge)

    @property
    def locked(self) -> Pool:
        return add(*[each.paid for each in self.placed if each.paid != NOTHING])

    @property
    def free(self) -> Pool:
        return less(self.capacity, add(self.locked, self.spent))

    def aura(self, aura: Aura) -> int:
        sources = [each for each in self.placed if each.piece.card in _HAVE_AURAS]
        return sum(e.card.auras.get(aura, 0) for e in sources if not e.is_disabled)

    def guards(self, threat: RealmCard, manner: Manner) -> list[Placed]:
        """Copies of one card do not add up."""
        found = {
            each.piece.card: each
            for each in self.active
            if each.card in threat.countered_by
            and each.card.answer
            and each.card.answer.manner is manner
        }
        return list(found.values())

    def partners(self, placed: Placed) -> list[Placed]:
        listed = CONNECTIONS[placed.piece.card]
        return [each for each in self.placed if each.piece.card in listed] if listed else []

    def is_connected(self, placed: Placed) -> bool:
        return not placed.is_disabled and any(not e.is_disabled for e in self.partners(placed))

    def attack_of(self, placed: Placed) -> int:
        return placed.card.attack + placed.extra_attack + self.aura(Aura.ATTACK)

    def health_of(self, placed: Placed) -> int:
        health = placed.card.defense - placed.damage
        if isinstance(placed.card, Asset):
            health += CONNECTION_BONUS * self.is_connected(placed) + self.aura(Aura.ASSET_DEFENSE)
        return health
