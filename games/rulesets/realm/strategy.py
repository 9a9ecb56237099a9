"""Rules of thumb for the bots. The unit is one SCP."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from games.engine import Move, Rating, View
from games.rulesets.realm import legality, prompts
from games.rulesets.realm.board import Board, Shown, Team
from games.rulesets.realm.card_types import Operator, Realm, RealmCard
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.legality import CHAIN, Terms
from games.rulesets.realm.resources import add, can_pay, less
from games.rulesets.realm.state import (
    BLUE,
    DISRUPTION_FROM,
    FULL_SCP,
    MOST_SCP_PER_ATTACK,
    RED,
    Action,
    Deed,
    opponent,
)
from games.rulesets.realm.vocabulary import HARMFUL, Effects, Manner, Phase, Verb

LONGEST_VIEW = 5
CARD = 1.6
DAMAGE = 0.35
FOOTHOLD = 1.5
GUARD = 0.3  # a round, for each kind of attack that it answers
LOCK = 0.2  # a round, for each resource
RESERVE = 4.0
PATIENCE = 1.5  # what a reaction is worth if it is kept for a later round
CHAIN_LINK = 3.0
WINNING = 50.0
BONUSES = {"": 0.0, legality.CHEAPER: 0.3, legality.DAMAGE: 0.9, legality.ATTACK: 0.5}


def rate(view: View[Board], move: Move) -> Rating:
    if move.piece is None:
        return Rating(gain={prompts.REDRAW: 1.0, prompts.PASS_FOR_TURN: -1.0}.get(move, 0.0))
    return Outlook(view.board, view.round).rate(move)


@dataclass
class Outlook:
    board: Board
    round: int

    @cached_property
    def mine(self) -> Team:
        return self.board.teams[self.board.seat]

    @cached_property
    def theirs(self) -> Team:
        return self.board.teams[opponent(self.board.seat)]

    @cached_property
    def rounds_left(self) -> int:
        return min(LONGEST_VIEW, self.board.round_cap - self.round + 1)

    @cached_property
    def held(self) -> dict[int | None, RealmCard]:
        return {piece.id: CARDS[piece.card] for piece in self.board.hand}

    def shown(self, piece_id: int | None) -> Shown | None:
        cards = (each for team in self.board.teams for each in team.cards)
        return next((each for each in cards if each.piece.id == piece_id), None)

    def rate(self, move: Move) -> Rating:
        fighter, action = self.shown(move.piece), self.board.action
        if fighter and action:
            return Rating(gain=self._block(fighter, action))
        if fighter:
            return Rating(harm=self._attack(fighter, self.shown(move.target)))
        card = self.held[move.piece]
        if move.verb == "discard":
            return Rating(gain=-self._worth_in_hand(card))
        if isinstance(card, Realm):
            return Rating(gain=self._realm(card))
        if action:
            return Rating(gain=self._reaction(card, action))
        worth = self._play(card, move)
        is_hostile = self.board.seat == RED and card.does_harm
        return Rating(harm=worth) if is_hostile else Rating(gain=worth)

    def _realm(self, card: RealmCard) -> float:
        before = add(self.mine.free, self.mine.spent)
        after = add(before, card.income)
        costs = [each.cost for each in self.held.values()]
        opened = sum(can_pay(after, cost) - can_pay(before, cost) for cost in costs)
        return 1 + opened + (less(card.income, before) == card.income) / 2

    def _play(self, card: RealmCard, move: Move) -> float:
        bonus, payment = Terms.of(move)
        target = self.shown(move.target)
        boost = self.mine.payload + (bonus == legality.DAMAGE)
        worth = self._effects(card, card.effects, target, boost) + BONUSES.get(bonus, CARD)
        if card.stays:
            worth += self._presence(card) - LOCK * sum(payment) * self.rounds_left
        if self.board.seat == RED:
            return worth if worth <= 0 else self._in_chain_order(card, worth)
        return worth - RESERVE * self._spoils_reserve(less(self.mine.free, payment))

    def _in_chain_order(self, card: RealmCard, worth: float) -> float:
        """The next phase comes first, and then whichever starts the longest run in hand."""
        if card.phase is None or worth > WINNING:
            return worth
        phases, index = {each.phase for each in self.held.values()}, CHAIN.index(card.phase)
        run = len(list(takewhile(phases.__contains__, CHAIN[index + 1 :])))
        return worth + CHAIN_LINK * (2 * legality.earns_bonus(self.board.chain, card) + run)

    def _spoils_reserve(self, left: tuple[int, ...]) -> bool:
        costs = [each.cost for each in self.held.values() if each.is_reaction]
        had_one = any(can_pay(self.mine.free, cost) for cost in costs)
        return had_one and not any(can_pay(left, cost) for cost in costs)

    def _presence(self, card: RealmCard) -> float:
        """What a card is worth for staying in play."""
        a_round = len(card.provides) * LOCK + sum(card.auras.values()) / 2
        a_round += self._effects(card, card.each_turn, None, 0, is_recurring=True)
        if card.answer and all(each.card is not card for each in self.mine.cards):
            a_round += GUARD * len(card.answer.against)
        a_round += min(card.attack, MOST_SCP_PER_ATTACK) / 2
        is_foothold = card.phase in (Phase.INSTALL, Phase.C2) and not self.board.has_foothold
        return a_round * self.rounds_left + FOOTHOLD * is_foothold - card.loss / 8

    def _effects(
        self,
        card: RealmCard,
        effects: Effects,
        target: Shown | None,
        boost: int,
        *,
        is_recurring: bool = False,
    ) -> float:
        worth = 0.0
        for verb, printed in effects.items():
            amount = printed
            if verb in HARMFUL:
                amount, boost = max(0, printed + boost - self._softening(card)), 0
            if verb is Verb.RESTORE and is_recurring:
                worth += amount * 0.7
            else:
                worth += self._effect(verb, amount, target)
        if card.phase is Phase.EXPLOIT and target and not target.is_compromised:
            worth += FOOTHOLD / (3 if self.board.has_foothold else 1)
        return worth

    def _effect(self, verb: Verb, amount: int, target: Shown | None) -> float:
        match verb:
            case Verb.DRAIN:
                return amount + WINNING * (self.board.scp - amount <= DISRUPTION_FROM)
            case Verb.RESTORE:
                wasted = max(0, amount - (FULL_SCP - self.board.scp))
                return amount - 1.5 * wasted
            case Verb.DAMAGE if target:
                return self._striking(target, amount)
            case Verb.REMOVE if target:
                return self._value(target) - CARD
            case Verb.REPAIR if target:
                return DAMAGE * min(amount, target.damage) + target.is_compromised
            case Verb.DRAW | Verb.FETCH_REALM | Verb.DISCARD | Verb.PRIME:
                return CARD * amount
        return DAMAGE

    def _softening(self, card: RealmCard) -> int:
        guards = {each.card for each in self.board.teams[BLUE].cards if not each.is_disabled}
        answers = (each.answer for each in guards if each in card.countered_by and each.answer)
        return sum(answer.amount for answer in answers if answer.manner is Manner.SOFTENS)

    def _value(self, shown: Shown) -> float:
        """What its owner would lose with it."""
        card = shown.card
        a_round = sum(card.each_turn.values()) + (len(card.provides) + sum(card.auras.values())) / 4
        a_round += min(shown.attack, MOST_SCP_PER_ATTACK) / 2 + GUARD * (card.answer is not None)
        barred = sum(card in each.countered_by for each in self.held.values())
        return CARD + a_round * self.rounds_left + card.loss + 2 * barred

    def _striking(self, target: Shown, amount: int) -> float:
        value = self._value(target)
        return value if amount >= target.health else value * max(0, amount) / target.health / 2

    def _duel(self, mine: Shown, theirs: Shown) -> float:
        dealt = mine.attack - (self._softening(mine.card) if self.board.seat == RED else 0)
        taken = theirs.attack - (self._softening(theirs.card) if self.board.seat == BLUE else 0)
        return self._striking(theirs, dealt) - self._striking(mine, taken)

    def _attack(self, attacker: Shown, target: Shown | None) -> float:
        """It is worth the least of what the other team can make of it."""
        if target:
            unblocked = self._duel(attacker, target)
        else:
            strength = min(attacker.attack, MOST_SCP_PER_ATTACK) - self._softening(attacker.card)
            unblocked = self._effect(Verb.DRAIN, max(0, strength), None)
        blockers = [
            e for e in self.theirs.cards if isinstance(e.card, Operator) and not e.has_fought
        ]
        worst = min([unblocked, *(self._duel(attacker, each) for each in blockers)])
        return (worst + unblocked) / 2 if worst < unblocked else worst

    def _block(self, blocker: Shown, action: Action) -> float:
        attacker = self.shown(action.piece.id)
        return self._duel(blocker, attacker) + self._threat(action) if attacker else 0

    def _threat(self, action: Action, reduced: int = 0) -> float:
        """What the waiting action will cost the board's owner."""
        card, target = action.card, self.shown(action.target)
        reduced += action.reduced
        if action.deed is Deed.ATTACK and (attacker := self.shown(action.piece.id)):
            reduced += self._softening(card)
            if target:
                return self._striking(target, attacker.attack - reduced)
            strength = min(attacker.attack, MOST_SCP_PER_ATTACK) - reduced
            return self._effect(Verb.DRAIN, max(0, strength), None)
        threat = self._effects(card, action.effects, target, action.boost - reduced)
        return threat + (self._presence(card) if action.deed is Deed.PLAY and card.stays else 0)

    def _reaction(self, card: RealmCard, action: Action) -> float:
        saved = self._threat(action)
        if card.answer and card.answer.manner is not Manner.CANCELS:
            saved -= self._threat(action, card.answer.amount)
        patience = PATIENCE if self.rounds_left > 1 else 0
        return saved + self._effects(card, card.effects, None, 0) - patience

    def _worth_in_hand(self, card: RealmCard) -> float:
        if isinstance(card, Realm):
            return 6 / (1 + self.mine.realms)
        is_barred = any(each.card in card.countered_by for each in self.theirs.cards)
        worth = CARD + sum(card.effects.values()) + card.attack + 2 * (card.answer is not None)
        return worth / (4 if is_barred else 1)
