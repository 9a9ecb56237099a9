"""Set out a position by card, and play from it through prompts, as a browser would."""

from collections import Counter
from dataclasses import dataclass, field

from games.engine import Log, Match, Rng
from games.rulesets.protector import RULESET
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.state import Network, ProtectorState, Turn
from games.rulesets.protector.turns import begin_turn
from tests.rules.seated import Seated

SEATS = {"ana": 0, "ben": 1}


@dataclass
class Seat:
    hand: list = field(default_factory=list)
    in_play: list = field(default_factory=list)
    attacked_by: list = field(default_factory=list)
    score: int = 0


def arrange(ana, ben, *, turn="ana", deck=None, discards=(), round_number=2, round_cap=0):
    """Ana opens each round. Unless `deck` is given, it holds every card that is not placed."""
    state = ProtectorState(
        rng=Rng(7),
        deck=[],
        hands=[],
        networks=[],
        starter=0,
        turn=Turn(0, 0),
        round=round_number,
        round_cap=round_cap,
    )
    spare = Counter({card.slug: card.copies for card in CARDS.values()})

    def place(cards):
        spare.subtract(card.slug for card in cards)
        return [state.new_piece(card.slug) for card in cards]

    for seat in (ana, ben):
        state.hands.append(place(seat.hand))
        assets = place([card for card in seat.in_play if card.kind == "asset"])
        defenses = place([card for card in seat.in_play if card.kind == "defense"])
        state.networks.append(Network(assets, defenses, place(seat.attacked_by), seat.score))
    state.discards = place(discards)
    state.deck = list(spare.elements()) if deck is None else [card.slug for card in deck]
    begin_turn(state, SEATS[turn], Log())
    return Match(RULESET, state)


def scenario(*, ana=None, ben=None, **position):
    return sit(arrange(ana or Seat(), ben or Seat(), **position))


def sit(match):
    log = Log()
    return Hand(match, 0, log), Hand(match, 1, log)


class Hand(Seated):
    @property
    def hand(self):
        return cards_of(self.view.board.hand)

    @property
    def in_play(self):
        return cards_of(self.view.board.mine.assets + self.view.board.mine.defenses)

    @property
    def attacked_by(self):
        return cards_of(self.view.board.mine.attacks)

    @property
    def score(self):
        return self.view.board.mine.score

    @property
    def is_asked(self):
        return bool(self.view.prompts)

    @property
    def playable(self):
        return {card for card, _target in self._moves() if card}

    @property
    def chances(self):
        return {
            (CARDS[chance.threat], chance.taken)
            for chance in self.log.chances
            if chance.seat == self.seat
        }

    def targets(self, card):
        return {target for played, target in self._moves() if played is card}

    def reason(self, card):
        piece = next(piece for piece in self.view.board.hand if piece.card == card.slug)
        reason = self.view.prompts[0].unplayable[piece.id]
        return reason.code, *(CARDS[slug] for slug in reason.cards)

    def play(self, card, on=None):
        moves = self._moves()
        assert (card, on) in moves, f"The open prompt offers {list(moves)}"
        self.answer(self.view.prompts[0], moves[card, on])

    def end_turn(self):
        self.play(None)

    def _moves(self):
        assert self.is_asked, f"The open prompts are {self.match.state.prompts}"
        board = self.view.board
        seen = board.hand + board.theirs.assets + board.theirs.defenses
        cards = {piece.id: CARDS[piece.card] for piece in seen}
        return {
            (cards.get(move.piece), cards.get(move.target)): move
            for move in self.view.prompts[0].moves
        }


def cards_of(pieces):
    return [CARDS[piece.card] for piece in pieces]
