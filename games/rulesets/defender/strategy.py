"""Rules of thumb for the bots. The unit is one point on the final score."""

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
ATTACK_SURVIVES = 0.6  # the share of the game that an attack with no time limit tends to last
SHIELD = 0.3  # a round, for a defense with nothing to clear yet
LOST_TURN = 2.0
RAID = 0.8
CARD_DRAWN = 0.8
LEADER_BIAS = 0.02
DECK_RESERVE = 12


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
            return gain - self._worth(mine, mine.find(target))
        if isinstance(card, Defense):
            clears = card.remedy in (Remedy.WALL, Remedy.SWEEP)
            cleared = mine.threats_stopped_by(card, target) if clears else []
            return gain + sum(map(self._bane, cleared)) + SHIELD * self.rounds_left
        return gain + self.rounds_left * self._assets_let_in(card)

    def _assets_let_in(self, card: DefenderCard) -> float:
        """A router that no laptop needs only invites sniffing, which counts against it."""
        mine, waiting = self.board.mine, self.held.values()
        if card.slots and mine.is_offline:
            return POINTS_A_ROUND
        if card.slots and mine.free_slots < 1:
            return sum(each.takes_slot for each in waiting)
        if Subtype.WIRELESS_NETWORK not in card.subtypes:
            return 0
        if mine.having(Subtype.WIRELESS_NETWORK):
            return -SHIELD
        return sum(each.needs is Subtype.WIRELESS_NETWORK for each in waiting) - SHIELD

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
                return theirs.gains + LOST_TURN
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
        copies = sum(each is card for each in self.held.values())
        in_play = any(each.card is card for each in self.board.mine.placed)
        spare = copies + (in_play and isinstance(card, Defense))
        return (1 + abs(card.points_per_round) * self._lifetime(card, card.rounds)) / spare

    @property
    def _deck_size(self) -> int:
        return self.board.players[self.board.seat].deck_size
