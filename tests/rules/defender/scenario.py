"""Set out a position by card, and play from it through prompts, as a browser would."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine import Card, Log, Match, Rng
from games.rulesets.defender import RULESET
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.cards.assets import DESKTOP_COMPUTER, ISP_CONNECTION, WIRELESS_ROUTER
from games.rulesets.defender.network import Network, Placed
from games.rulesets.defender.state import DefenderState, Phase, Supply, Turn
from games.rulesets.defender.turns import advance
from games.wording import word_reason
from tests.rules.seated import Seated

NAMES = ("ana", "ben", "cam", "dee")
START = (DESKTOP_COMPUTER, ISP_CONNECTION)
FILLER = WIRELESS_ROUTER
"""It scores nothing and needs nothing, so decks and spare hands are made of it."""


class On(NamedTuple):
    """A card that is attached to, or aimed at, another in the same network."""

    card: Card
    host: "Card | Second"


class Second(NamedTuple):
    """The later of two copies in one network."""

    card: Card


@dataclass
class Seat:
    hand: list = field(default_factory=list)
    in_play: list = field(default_factory=lambda: list(START))
    attacked_by: list = field(default_factory=list)
    """They belong to the next seat."""
    deck: list = field(default_factory=lambda: [FILLER] * 20)
    """From the top down."""
    score: int = 0


def scenario(*, turn="ana", round_cap=0, **named):
    """Round 1, which Ana opens. Cam and Dee join only if they are given a seat."""
    seats = [named.get(name, Seat()) for name in NAMES if name in {"ana", "ben", *named}]
    state = DefenderState(
        rng=Rng(7),
        supplies=[Supply([card.slug for card in reversed(seat.deck)]) for seat in seats],
        networks=[Network(score=seat.score) for seat in seats],
        starter=0,
        round_cap=round_cap,
        phase=Phase.PLAYING,
        turn=Turn(NAMES.index(turn)),
        turns_begun=NAMES.index(turn) + 1,
    )
    for number, seat in enumerate(seats):
        state.supplies[number].hand = [state.new_piece(card.slug) for card in seat.hand]
        _place(state, number, seat.in_play, owner=number)
        _place(state, number, seat.attacked_by, owner=(number + 1) % len(seats))
    log = Log()
    advance(state, log)
    return _sit(Match(RULESET, state), log)


def deal(seats=2, *, seed=1, own_decks=(), **options):
    """A real start. The players come back by seat, whoever goes first."""
    log = Log()
    match = Match.start(RULESET, seats=seats, options=options, seed=seed, log=log, decks=own_decks)
    return _sit(match, log)


def play_out_round(players):
    """End each turn, discard the newest cards and pass the last call. Returns the net points."""
    match, before = players[0].match, [player.score for player in players]
    this_round = match.state.round
    while match.state.round == this_round and match.state.outcome is None:
        player = players[players[0].view.waiting_for[0]]
        if player.asked == ["discard"]:
            player.discard(player.hand[-1])
        else:
            player.do("end-turn" if player.asked == ["play"] else "pass")
    return tuple(player.score - score for player, score in zip(players, before, strict=True))


def _place(state, seat, entries, owner):
    placed = state.networks[seat].placed
    for entry in entries:
        card, host = entry if isinstance(entry, On) else (entry, None)
        hosts = {label: piece for piece, label in _labels(placed).items()}
        placed.append(Placed(state.new_piece(card.slug), owner, host and hosts[host], card.rounds))


def _sit(match, log):
    return [Hand(match, seat, log) for seat in range(len(match.state.networks))]


def _labels(placed):
    labels, seen = {}, set()
    for each in placed:
        labels[each.piece.id] = Second(each.card) if each.card in seen else each.card
        seen.add(each.card)
    return labels


class Hand(Seated):
    @property
    def hand(self):
        return [CARDS[piece.card] for piece in self.board.hand]

    @property
    def in_play(self):
        return [each.card for each in self.board.mine.placed if each.owner == self.seat]

    @property
    def attacked_by(self):
        return [each.card for each in self.board.mine.placed if each.owner != self.seat]

    @property
    def deck(self):
        return [CARDS[slug] for slug in reversed(self.match.state.supplies[self.seat].deck)]

    @property
    def discards(self):
        return Counter(CARDS[piece.card] for piece in self.match.state.supplies[self.seat].discards)

    @property
    def score(self):
        return self.board.mine.score

    @property
    def chances(self):
        """Each as (threat, counter, taken), with repeats kept, so that a double entry shows."""
        mine = (chance for chance in self.log.chances if chance.seat == self.seat)
        return Counter((CARDS[each.threat], CARDS[each.defense], each.taken) for each in mine)

    @property
    def moves(self):
        """Each as a tuple: the verb, then whichever it has of card, target and victim's name."""
        return set(self._moves())

    @property
    def playable(self):
        return {move[1] for move in self.moves if move[0] == "play"}

    def targets(self, card):
        return {move[2] for move in self.moves if move[:2] == ("play", card)}

    def refusal(self, card):
        piece = next(piece for piece in self.board.hand if piece.card == card.slug)
        return word_reason(RULESET, self.view.prompts[0].unplayable[piece.id])

    def play(self, card, on=None, at=None):
        """`at` may be left out when there is just one opponent."""
        if card.is_hostile and at is None:
            (at,) = (NAMES[seat] for seat in self.match.state.opponents(self.seat))
        self.do("play", *filter(None, (card, on, at)))

    def end_turn(self):
        self.do("end-turn")

    def discard(self, card):
        self.do("discard", card)

    def do(self, *move):
        moves = self._moves()
        assert move in moves, f"The open prompt offers {list(moves)}"
        self.answer(self.view.prompts[0], moves[move])

    def _moves(self):
        view = self.view
        assert view.prompts, f"The open prompts are {self.match.state.prompts}"
        labels = {piece.id: CARDS[piece.card] for piece in view.board.hand}
        for player in view.board.players:
            labels |= _labels(player.network.placed)
        moves = {}
        for move in view.prompts[0].moves:
            victim = None if move.seat is None else NAMES[move.seat]
            cards = labels.get(move.piece), labels.get(move.target), CARDS.get(move.choice)
            moves[move.verb, *filter(None, (*cards, victim))] = move
        return moves
