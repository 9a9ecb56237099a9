"""Rules of thumb for the bots, tuned by simulation. The unit is one point on the final score."""

from dataclasses import dataclass
from functools import cached_property

from games.engine import Move, Rating, View
from games.rulesets.defender.board import Board
from games.rulesets.defender.card_types import (
    Asset,
    Attack,
    DefenderCard,
    Defense,
    Effect,
    Remedy,
    Subtype,
)
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.network import Network, Placed

POINTS_A_ROUND = 4
LONGEST_VIEW = 6
ATTACK_SURVIVES = 0.8  # the share of the game that an attack with no time limit tends to last
SHIELD = 0.3  # a round, for a defense with nothing to clear yet
STURDINESS = 0.5  # a round, for a Server that no Hardware Failure can hit
LOST_TURN = 2.5
RAID = 0.8
CARD_DRAWN = 0.8
LEADER_BIAS = 0.02
DECK_RESERVE = 12
WALL_IN_HAND = 7.0
TRICK_IN_HAND = 2.5
SPARE_COPY = 0.55
BARRED = 0.45


def rate(view: View[Board], move: Move) -> Rating:
    return Outlook(view.board, view.round).rate(move) if move.piece is not None else Rating()


@dataclass
class Outlook:
    board: Board
    round: int

    @cached_property
    def rounds_left(self) -> float:
        best = max(player.network.score for player in self.board.players)
        likely = min(LONGEST_VIEW, max(1, (self.board.winning_score - best) / POINTS_A_ROUND))
        return (
            min(likely, self.board.round_cap - self.round + 1) if self.board.round_cap else likely
        )

    @cached_property
    def held(self) -> dict[int | None, DefenderCard]:
        return {piece.id: CARDS[piece.card] for piece in self.board.hand}

    def rate(self, move: Move) -> Rating:
        mine = self.board.mine
        if move.verb == "give-up":
            return Rating(gain=-self._worth(mine, mine.find(move.piece)))
        if move.verb == "use":
            is_sweep = move.target is not None
            return Rating(gain=self._bane(mine.find(move.target)) if is_sweep else self.rounds_left)
        card = self.held[move.piece]
        if move.verb == "discard":
            keep = self._worth_in_hand(card)
            return Rating(harm=-keep) if card.is_hostile else Rating(gain=-keep)
        if move.seat is None:
            return Rating(gain=self._gain(card, move.target))
        if self.round == 1 and self.board.turn == move.seat:
            return Rating(harm=-RAID)  # it can wait until they have had a first turn
        theirs = self.board.players[move.seat].network
        bias = 1 + LEADER_BIAS * max(0, theirs.score)
        return Rating(harm=bias * self._harm(card, theirs, move.target))

    def _lifetime(self, card: DefenderCard, rounds: int) -> float:
        lasting = self.rounds_left * (ATTACK_SURVIVES if card.is_hostile else 1)
        return min(rounds, self.rounds_left) if rounds else max(1, lasting)

    def _worth(self, network: Network, placed: Placed) -> float:
        """What a card in play will earn, with its attachments, less the attacks aimed at it."""
        together = [placed, *network.attached_to(placed.piece.id)]
        is_only_line = network.having(Subtype.SERVICE_PROVIDER) == [placed]
        return is_only_line * network.gains * self.rounds_left + sum(
            network.points_of(each) * self._lifetime(each.card, each.rounds_left)
            for each in together
        )

    def _bane(self, threat: Placed) -> float:
        drain = threat.card.silences - self.board.mine.points_of(threat)
        return drain * self._lifetime(threat.card, threat.rounds_left)

    def _gain(self, card: DefenderCard, target: int | None) -> float:
        mine = self.board.mine
        if card.remedy is Remedy.CURE:
            return self._bane(mine.find(target))
        if card.effect is Effect.DRAW:
            return 3 * CARD_DRAWN if self._deck_size > DECK_RESERVE else -1
        gain = card.points_per_round * self._lifetime(card, card.rounds)
        if card.effect is Effect.DISCARD_TARGET:
            return gain + STURDINESS * self.rounds_left - self._worth(mine, mine.find(target))
        if isinstance(card, Defense):
            clears = card.remedy in (Remedy.WALL, Remedy.SWEEP)
            cleared = mine.threats_stopped_by(card, target) if clears else []
            if not cleared and self._is_better_in_hand(card):
                return -SHIELD
            return gain + sum(map(self._bane, cleared)) + SHIELD * self.rounds_left
        return gain + self.rounds_left * self._assets_let_in(card)

    def _is_better_in_hand(self, card: DefenderCard) -> bool:
        """There a wall cannot be knocked out, and it lets opponents waste their attacks."""
        if card.remedy is not Remedy.WALL or card.aim or self._copies_held(card) > 1:
            return False
        is_last_to_play = (self.board.seat + 1) % len(self.board.players) == self.board.starter
        return is_last_to_play or len(self.held) <= self.board.hand_limit

    def _assets_let_in(self, card: DefenderCard) -> float:
        mine, waiting = self.board.mine, self.held.values()
        if card.slots and mine.is_offline:
            return POINTS_A_ROUND
        if card.slots and mine.free_slots < 1:
            return sum(each.takes_slot for each in waiting)
        if Subtype.WIRELESS_NETWORK not in card.subtypes:
            return 0
        if mine.having(Subtype.WIRELESS_NETWORK):
            return -SHIELD
        laptops = sum(each.needs is Subtype.WIRELESS_NETWORK for each in waiting)
        can_encrypt = any(Subtype.ENCRYPTION in each.subtypes for each in waiting)
        return laptops + (SHIELD if can_encrypt else -SHIELD)  # a bare router invites sniffing

    def _harm(self, card: DefenderCard, theirs: Network, target: int | None) -> float:
        harm = -card.points_per_round * self._lifetime(card, card.rounds)
        if card.silences:
            earning = self._worth(theirs, theirs.find(target)) / self.rounds_left
            return earning * self._lifetime(card, card.rounds)
        match card.effect:
            case Effect.DISCARD_TARGET if isinstance(theirs.find(target).card, Defense):
                return harm + self._opening(theirs.find(target).card)
            case Effect.DISCARD_TARGET:
                return self._worth(theirs, theirs.find(target))
            case Effect.GIVE_UP_ASSET:
                assets = [each for each in theirs.placed if isinstance(each.card, Asset)]
                return RAID + min(self._worth(theirs, each) for each in assets)
            case Effect.SKIP_TURN:
                return theirs.gains + theirs.losses + LOST_TURN
            case Effect.RAID_HAND:
                return RAID
        return harm

    def _opening(self, defense: DefenderCard) -> float:
        """Removing a defense pays when the attacks that it bars can follow at once."""
        board = self.board
        ready = [each for each in self.held.values() if isinstance(each, Attack)]
        ready = [each for each in ready if defense in each.countered_by]
        if ready and board.turn == board.seat and board.plays_left:
            return self.rounds_left * len(ready)
        return -LOST_TURN if ready else SHIELD * self.rounds_left

    def _worth_in_hand(self, card: DefenderCard) -> float:
        mine = self.board.mine
        worth = SHIELD + abs(card.points_per_round) * self._lifetime(card, card.rounds)
        if card.remedy is Remedy.WALL and not card.aim:
            worth += WALL_IN_HAND
        is_first_router = Subtype.WIRELESS_NETWORK in card.subtypes and not mine.having(
            *card.subtypes
        )
        if is_first_router or (card.is_hostile and card.is_event):
            worth += TRICK_IN_HAND
        if self._is_barred(card):
            worth *= BARRED
        in_play = isinstance(card, Defense) and any(each.card is card for each in mine.placed)
        return worth * SPARE_COPY ** (self._copies_held(card) + in_play - 1)

    def _is_barred(self, card: DefenderCard) -> bool:
        """Whether every opponent has a wall against it that nothing in hand can knock out."""
        breakable = {s for each in self.held.values() if each.aim for s in each.aim.subtypes}
        others = (each for seat, each in enumerate(self.board.players) if seat != self.board.seat)
        walls = (each.network.guard(card, None, Remedy.WALL) for each in others)
        return all(wall and breakable.isdisjoint(wall.card.subtypes) for wall in walls)

    def _copies_held(self, card: DefenderCard) -> int:
        return sum(each is card for each in self.held.values())

    @property
    def _deck_size(self) -> int:
        return self.board.players[self.board.seat].deck_size
