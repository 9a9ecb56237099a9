"""What each verb does."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine import Log, Piece
from games.rulesets.realm import zones
from games.rulesets.realm.card_types import Asset
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.side import Placed, Side
from games.rulesets.realm.state import RealmState, opponent
from games.rulesets.realm.vocabulary import Verb, Zone


@dataclass
class Effect:
    """One card's verbs being carried out."""

    state: RealmState
    seat: int
    piece: Piece
    target: Placed | None
    log: Log

    def do(self, verb: Verb, amount: int) -> None:
        _VERBS[verb](self, amount)

    @property
    def mine(self) -> Side:
        return self.state.sides[self.seat]

    @property
    def theirs(self) -> Side:
        return self.state.sides[opponent(self.seat)]

    def hit(self, victims: list[Placed], amount: int) -> None:
        if victims and amount > 0:
            for victim in victims:
                victim.damage += amount
            pieces = [victim.piece for victim in victims]
            self.log.tell("damaged", self.seat, self.piece, pieces, amount=amount)

    def damage(self, amount: int) -> None:
        self.hit([self.target] if self.target else [], amount)

    def damage_all(self, amount: int) -> None:
        self.hit([each for each in self.theirs.assets if each.card.zone is Zone.CONTROL], amount)

    def drain(self, amount: int) -> None:
        zones.lose_scp(self.state, amount, self.piece, self.log)

    def disable(self, _amount: int) -> None:
        if self.target:
            self.target.is_disabled = True
            self.log.tell("disabled", self.seat, self.piece, [self.target.piece])

    def remove(self, _amount: int) -> None:
        if self.target:
            zones.discard(self.state, opponent(self.seat), self.target)
            self.log.tell("removed", self.seat, self.piece, [self.target.piece])

    def prime(self, amount: int) -> None:
        self.mine.payload += amount
        self.log.tell("primed", self.seat, self.piece, amount=self.mine.payload)

    def force_discard(self, amount: int) -> None:
        supply = self.state.supplies[opponent(self.seat)]
        for _ in range(min(amount, len(supply.hand))):
            supply.discards.append(supply.take(self.state.rng.choice(supply.hand).id))
            self.log.tell("raided", opponent(self.seat), self.piece, supply.discards[-1:])

    def reveal_hand(self, _amount: int) -> None:
        supply = self.state.supplies[opponent(self.seat)]
        supply.seen = [piece.id for piece in supply.hand]
        self.log.tell("hand-revealed", opponent(self.seat), self.piece)

    def reveal_deck(self, amount: int) -> None:
        supply = self.state.supplies[opponent(self.seat)]
        supply.deck_seen = min(len(supply.deck), max(amount, supply.deck_seen))
        self.log.tell("deck-revealed", self.seat, self.piece, aimed_at=opponent(self.seat))

    def draw(self, amount: int) -> None:
        zones.draw(self.state, self.seat, amount, self.log)

    def fetch_realm(self, _amount: int) -> None:
        zones.fetch_realm(self.state, self.seat, self.log)

    def surge(self, amount: int) -> None:
        self.mine.surge += amount
        self.log.tell("surged", self.seat, self.piece, amount=amount)

    def restore(self, amount: int) -> None:
        zones.restore_scp(self.state, amount, self.piece, self.log)

    def mend(self, assets: list[Placed], amount: int) -> None:
        ailing = [each for each in assets if each.damage or each.is_compromised or each.is_disabled]
        for asset in ailing:
            asset.damage = max(0, asset.damage - amount)
            asset.is_compromised = asset.is_disabled = False
        if ailing:
            self.log.tell("repaired", self.seat, self.piece, [each.piece for each in ailing])

    def repair(self, amount: int) -> None:
        self.mend([self.target] if self.target else [], amount)

    def repair_all(self, amount: int) -> None:
        self.mend(self.mine.assets, amount)

    def rebuild(self, _amount: int) -> None:
        supply = self.state.supplies[self.seat]
        if lost := [piece for piece in supply.discards if isinstance(CARDS[piece.card], Asset)]:
            supply.discards.remove(lost[-1])
            supply.hand.append(lost[-1])
            supply.seen.append(lost[-1].id)
            self.log.tell("rebuilt", self.seat, self.piece, lost[-1:])

    def break_chain(self, _amount: int) -> None:
        if self.state.chain is not None:
            self.state.chain = None
            self.log.tell("chain-broken", self.seat, self.piece)


_VERBS: dict[Verb, Callable[[Effect, int], None]] = {
    Verb.DAMAGE: Effect.damage,
    Verb.DAMAGE_ALL: Effect.damage_all,
    Verb.DRAIN: Effect.drain,
    Verb.DISABLE: Effect.disable,
    Verb.REMOVE: Effect.remove,
    Verb.PRIME: Effect.prime,
    Verb.DISCARD: Effect.force_discard,
    Verb.REVEAL_HAND: Effect.reveal_hand,
    Verb.REVEAL_DECK: Effect.reveal_deck,
    Verb.DRAW: Effect.draw,
    Verb.FETCH_REALM: Effect.fetch_realm,
    Verb.SURGE: Effect.surge,
    Verb.RESTORE: Effect.restore,
    Verb.REPAIR: Effect.repair,
    Verb.REPAIR_ALL: Effect.repair_all,
    Verb.REBUILD: Effect.rebuild,
    Verb.BREAK_CHAIN: Effect.break_chain,
}
