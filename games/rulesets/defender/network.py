"""One player's side of the table, all of it public, and what it scores."""

from functools import cache

from msgspec import Struct

from games.engine import Card, Piece
from games.rulesets.defender.card_types import (
    DefenderCard,
    Defense,
    Effect,
    Remedy,
    Scoring,
    Subtype,
)
from games.rulesets.defender.cards import CARDS

MOST_DEFENSES_COUNTED = 3

_OUTAGES = {slug for slug, card in CARDS.items() if card.effect is Effect.SKIP_TURN}


@cache
def _slugs_with(subtypes: tuple[Subtype, ...]) -> set[str]:
    return {slug for slug, card in CARDS.items() if set(subtypes) & set(card.subtypes)}


class Placed(Struct):
    """A card in play. It lies in the network that it affects, whoever owns it."""

    piece: Piece
    owner: int
    host: int | None = None
    rounds_left: int = 0
    """0 while no countdown runs."""

    @property
    def card(self) -> DefenderCard:
        return CARDS[self.piece.card]

    def covers(self, threat: Card, host: int | None) -> bool:
        """Whether it counters that threat. An attached defense looks after its own host alone."""
        return self.card in threat.countered_by and self.host in (None, host)


class Network(Struct):
    placed: list[Placed] = []
    score: int = 0
    rounds_won: int = 0
    is_out: bool = False

    def find(self, piece_id: int | None) -> Placed:
        return next(each for each in self.placed if each.piece.id == piece_id)

    def having(self, *subtypes: Subtype) -> list[Placed]:
        wanted = _slugs_with(subtypes)
        return [each for each in self.placed if each.piece.card in wanted]

    def attached_to(self, piece_id: int | None) -> list[Placed]:
        return [each for each in self.placed if each.host == piece_id]

    def guard(self, threat: Card, host: int | None, *remedies: Remedy) -> Placed | None:
        for each in self.placed:
            if each.card.remedy in remedies and each.covers(threat, host):
                return each
        return None

    def threats_stopped_by(self, counter: Card, host: int | None = None) -> list[Placed]:
        return [
            each
            for each in self.placed
            if counter in each.card.countered_by and host in (None, each.host)
        ]

    @property
    def free_slots(self) -> int:
        return sum(each.card.slots - each.card.takes_slot for each in self.placed)

    @property
    def outages(self) -> list[Placed]:
        """An outage's countdown starts with the turn that it skips."""
        return [each for each in self.placed if each.piece.card in _OUTAGES]

    @property
    def is_dark(self) -> bool:
        return any(outage.rounds_left for outage in self.outages)

    @property
    def is_offline(self) -> bool:
        return not self.having(Subtype.SERVICE_PROVIDER)

    @property
    def gains(self) -> int:
        if self.is_dark or self.is_offline:
            return 0
        return sum(self.points_of(each) for each in self.placed if not each.card.is_hostile)

    @property
    def losses(self) -> int:
        return -sum(self.points_of(each) for each in self.placed if each.card.is_hostile)

    def points_of(self, placed: Placed) -> int:
        card = placed.card
        if card.points_per_round == 0:
            return 0
        if card.points_per_round > 0 and self._is_silenced(placed.host or placed.piece.id):
            return 0
        match card.scoring:
            case Scoring.FLAT:
                times = 1
            case Scoring.DOUBLED_BY_PERSONNEL:
                times = 2 if self.having(Subtype.PERSONNEL) else 1
            case Scoring.PER_DEFENSE:
                others = sum(isinstance(e.card, Defense) for e in self.placed if e is not placed)
                times = min(others, MOST_DEFENSES_COUNTED)
            case Scoring.PER_DATA_CARD:
                times = sum(each.host == placed.host for each in self.having(Subtype.DATA))
        return card.points_per_round * times

    def _is_silenced(self, piece_id: int) -> bool:
        for each in self.placed:  # noqa: SIM110 (`any` is three times slower, and search lives here)
            if each.host == piece_id and each.card.silences:
                return True
        return False
