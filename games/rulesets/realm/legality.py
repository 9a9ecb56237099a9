"""What a card from the hand may be played on and paid with, or why it may not be played."""

from typing import NamedTuple, Self

from games.engine import Move, Piece, Reason
from games.rulesets.realm.card_types import Operator, Protocol, Realm, RealmCard
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.resources import Pool, discounted, parse_pool, payments, spell
from games.rulesets.realm.side import Placed, Side
from games.rulesets.realm.state import BLUE, RED, Action, RealmState, opponent
from games.rulesets.realm.vocabulary import HARMFUL, Aim, Aura, Manner, Phase, Zone

CHAIN = list(Phase)
CHEAPER, DAMAGE, ATTACK, DRAW = "cheaper", "damage", "attack", "draw"


class Terms(NamedTuple):
    """A move's `choice`: the Chain Bonus, if one is earned, and the resources that pay."""

    bonus: str
    payment: Pool

    def __str__(self) -> str:
        return f"{self.bonus}/{spell(self.payment)}"

    @classmethod
    def of(cls, move: Move) -> Self:
        bonus, _slash, letters = (move.choice or "").partition("/")
        return cls(bonus, parse_pool(letters))


def earns_bonus(chain: int | None, card: RealmCard) -> bool:
    return chain is not None and card.phase is not None and CHAIN.index(card.phase) == chain + 1


def has_foothold(state: RealmState) -> bool:
    phases = {each.card.phase for each in state.sides[RED].placed}
    is_inside = Phase.C2 in phases or Phase.INSTALL in phases
    return is_inside or any(each.is_compromised for each in state.sides[BLUE].placed)


def main_plays(state: RealmState, seat: int, piece: Piece, free: Pool) -> list[Move] | Reason:
    card = CARDS[piece.card]
    if isinstance(card, Realm):
        return Reason("one-realm-a-turn")
    if card.is_reaction:
        return Reason("is-a-reaction")
    if card.phase is Phase.OBJECTIVES and not has_foothold(state):
        return Reason("no-foothold")
    if barred := _barred(state, seat, card):
        return barred
    targets: list[int | None] = [None]
    if card.aim:
        targets = [each.piece.id for each in targets_of(state, seat, card, card.aim)]
        if not targets:
            return Reason(f"no-{card.aim.name.lower().replace('_', '-')}")
    return [
        Move("play", piece.id, target, str(terms))
        for terms in _terms(state, seat, piece, free, _bonuses(state.chain, card))
        for target in targets
    ] or Reason("cannot-pay")


def reactions(state: RealmState, action: Action, piece: Piece, free: Pool) -> list[Move] | Reason:
    card, seat = CARDS[piece.card], opponent(action.seat)
    if not can_react(card, action):
        return Reason("no-answer", (action.piece.card,))
    if barred := _barred(state, seat, card):
        return barred
    terms = _terms(state, seat, piece, free, [""])
    return [Move("react", piece.id, choice=str(each)) for each in terms] or Reason("cannot-pay")


def can_react(card: RealmCard, action: Action) -> bool:
    if card.answer is None or not card.is_reaction or not card.answers(action.card):
        return False
    return action.does_harm or card.answer.manner is not Manner.REDUCES


def attacks(state: RealmState, seat: int) -> list[Move]:
    """Red strikes at SCP. Blue has to pick a card, since Red has no SCP to lose."""
    theirs = state.sides[opponent(seat)]
    targets: list[int | None] = [None]
    if seat == BLUE:
        targets = [each.piece.id for each in theirs.operators + theirs.assets]
    ready = (each for each in state.sides[seat].operators if not each.has_fought)
    return [Move("attack", each.piece.id, target) for each in ready for target in targets]


def blockers(state: RealmState, action: Action) -> list[Placed]:
    operators = state.sides[opponent(action.seat)].operators
    return [each for each in operators if not each.has_fought and each.piece.id != action.target]


def targets_of(state: RealmState, seat: int, card: RealmCard, aim: Aim) -> list[Placed]:
    theirs = state.sides[opponent(seat)]
    match aim:
        case Aim.OWN_ASSET:
            return state.sides[seat].assets
        case Aim.OPERATOR:
            return theirs.operators
        case Aim.PROTOCOL:
            return [each for each in theirs.placed if isinstance(each.card, Protocol)]
        case Aim.ANSWERED:
            return [each for each in theirs.placed if card in each.card.countered_by]
    return [each for each in theirs.assets if _fits(aim, each, theirs)]


def _fits(aim: Aim, asset: Placed, side: Side) -> bool:
    match aim:
        case Aim.CYBER_ASSET:
            return asset.card.zone is Zone.CONTROL
        case Aim.WATER_ASSET:
            return asset.card.zone is not Zone.CONTROL
        case Aim.COMPROMISED_ASSET:
            return asset.is_compromised
        case Aim.BRIDGED_ASSET:
            return any(partner.is_compromised for partner in side.partners(asset))
    return True


def _barred(state: RealmState, seat: int, card: RealmCard) -> Reason | None:
    walls = state.sides[opponent(seat)].guards(card, Manner.BARS) if card.countered_by else []
    return Reason("barred", (walls[0].piece.card,)) if walls else None


def _bonuses(chain: int | None, card: RealmCard) -> list[str]:
    if not earns_bonus(chain, card):
        return [""]
    fitting = {
        CHEAPER: card.cost.total > 0,
        DAMAGE: any(verb in HARMFUL for verb in card.effects),
        ATTACK: isinstance(card, Operator),
        DRAW: True,
    }
    return [bonus for bonus, fits in fitting.items() if fits]


def _terms(
    state: RealmState, seat: int, piece: Piece, free: Pool, bonuses: list[str]
) -> list[Terms]:
    discount = state.sides[seat].aura(Aura.DISCOUNT)
    hand, cost = state.supplies[seat].hand, CARDS[piece.card].cost
    others = frozenset([CARDS[each.card].cost for each in hand if each.id != piece.id])
    return [
        Terms(bonus, payment)
        for bonus in bonuses
        for payment in payments(free, discounted(cost, discount + (bonus == CHEAPER), free), others)
    ]
