from msgspec import Struct

from games.engine import Piece
from games.rulesets.realm.card_types import Operator, Realm, RealmCard
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.debrief import Debrief, debrief_of
from games.rulesets.realm.legality import has_foothold
from games.rulesets.realm.resources import Pool, add, less, spell
from games.rulesets.realm.side import Placed, Side
from games.rulesets.realm.state import Action, RealmState, Step


class Shown(Struct, frozen=True):
    """A card in play, with all that affects it worked out."""

    piece: Piece
    place: str
    paid: str
    """A letter for each resource that it locks."""
    attack: int
    health: int
    damage: int
    is_compromised: bool
    is_disabled: bool
    has_fought: bool
    partners: list[int]
    """The pieces that it is connected to, while both ends are active."""

    @property
    def card(self) -> RealmCard:
        return CARDS[self.piece.card]


class Team(Struct, frozen=True):
    tier: str
    cards: list[Shown]
    realms: int
    free: Pool
    locked: Pool
    spent: Pool
    payload: int
    last_used: dict[str, str]
    hand_size: int
    deck_size: int
    discards: list[str]
    seen: list[Piece]
    """What the other team has been shown of its hand."""
    next_cards: list[str]
    """What the board's owner has been shown of the top of its deck."""


class Board(Struct, frozen=True):
    """The table from one seat."""

    seat: int
    hand: list[Piece]
    teams: list[Team]
    mode: str
    scp: int
    turn: int
    step: Step
    round_cap: int
    chain: int | None
    has_foothold: bool
    action: Action | None
    consequences: list[Piece]
    debrief: Debrief | None


def board_for(state: RealmState, seat: int) -> Board:
    teams = [
        _team(
            state,
            each,
            seen=[piece for piece in supply.hand if piece.id in supply.seen],
            next_cards=[] if each == seat else supply.deck[::-1][: supply.deck_seen],
        )
        for each, supply in enumerate(state.supplies)
    ]
    return _board(state, seat, hand=state.supplies[seat].hand, teams=teams)


def public_board_for(state: RealmState, seat: int) -> Board:
    teams = [_team(state, each, seen=[], next_cards=[]) for each in range(len(state.sides))]
    return _board(state, seat, hand=[], teams=teams)


def _board(state: RealmState, seat: int, *, hand: list[Piece], teams: list[Team]) -> Board:
    return Board(
        seat=seat,
        hand=hand,
        teams=teams,
        mode=state.mode,
        scp=state.scp,
        turn=state.turn,
        step=state.step,
        round_cap=state.round_cap,
        chain=state.chain,
        has_foothold=has_foothold(state),
        action=state.actions[0] if state.actions else None,
        consequences=state.consequences,
        debrief=debrief_of(state) if state.outcome else None,
    )


def _team(state: RealmState, seat: int, *, seen: list[Piece], next_cards: list[str]) -> Team:
    side, supply = state.sides[seat], state.supplies[seat]
    capacity, locked = side.capacity, side.locked
    free = less(capacity, add(locked, side.spent))
    cards = [_shown(side, each) for each in side.placed if not isinstance(each.card, Realm)]
    return Team(
        tier=state.tiers[seat],
        cards=cards,
        realms=len(side.placed) - len(cards),
        free=free,
        locked=less(capacity, less(capacity, locked)),
        spent=less(less(capacity, locked), free),
        payload=side.payload,
        last_used=side.last_used,
        hand_size=len(supply.hand),
        deck_size=len(supply.deck),
        discards=[piece.card for piece in supply.discards],
        seen=seen,
        next_cards=next_cards,
    )


def _shown(side: Side, placed: Placed) -> Shown:
    card, is_operator = placed.card, isinstance(placed.card, Operator)
    partners = [] if placed.is_disabled else side.partners(placed)
    return Shown(
        piece=placed.piece,
        place="operators" if is_operator else card.zone.name.lower() if card.zone else card.slot,
        paid=spell(placed.paid),
        attack=side.attack_of(placed) if is_operator else 0,
        health=side.health_of(placed) if card.defense else 0,
        damage=placed.damage,
        is_compromised=placed.is_compromised,
        is_disabled=placed.is_disabled,
        has_fought=placed.has_fought,
        partners=[each.piece.id for each in partners if not each.is_disabled],
    )
