"""Set out a position by card, and play from it through prompts, as a browser would."""

from collections import Counter
from typing import NamedTuple

from games.engine import Card, Log, Match
from games.rulesets.cyberuno import RULESET
from games.rulesets.cyberuno.cards import CARDS
from games.rulesets.cyberuno.legality import owed_prompts
from games.rulesets.cyberuno.state import Deal
from tests.rules.seated import Seated

NAMES = ("ana", "ben", "cam", "dee", "eli", "fay", "gus", "hal")
COLOURS = ("red", "yellow", "green", "blue")
RED, YELLOW, GREEN, BLUE = (
    [CARDS[f"{colour}-number-{number}"] for number in range(10)] for colour in COLOURS
)
SPARE = [YELLOW[7], YELLOW[8], YELLOW[9]]
"""No match for the usual red 5, too many to need a call, and worth 24 points."""


class Play(NamedTuple):
    """A move that plays a card. Any other move is written as its verb."""

    card: Card
    colour: str | None = None
    on: str | None = None
    calling: bool = False


def in_any_colour(card):
    return {Play(card, colour) for colour in COLOURS}


def start(seats=2, *, seed=1, **options):
    """A real deal."""
    log = Log()
    match = Match.start(RULESET, seats=seats, options=options, seed=seed, log=log)
    return [Player(match, seat, log) for seat in range(seats)]


def scenario(*, top=RED[5], deck=None, discards=(), points=None, options=None, **hands):
    """Hands go by name, and Ana is to play. `deck` is listed from the top, or holds the rest."""
    players = start(len(hands), **options or {})
    state = players[0].match.state
    spare = Counter({card.slug: card.copies for card in CARDS.values()})

    def place(cards):
        spare.subtract(card.slug for card in cards)
        return [state.new_piece(card.slug) for card in cards]

    state.deal = Deal(
        number=1,
        deck=[],
        discards=place([*discards, top]),
        hands=[place(hands[player.name]) for player in players],
        seen=[[] for _ in players],
        colour=top.suit,
    )
    state.deal.deck = list(spare.elements()) if deck is None else [c.slug for c in deck[::-1]]
    state.points = list(points or state.points)
    state.ask_only(owed_prompts(state.deal))
    players[0].log.events.clear()
    return players


def table(seats, **position):
    """A scenario in which everyone whose hand is not given holds the spare cards."""
    return scenario(**dict.fromkeys(NAMES[:seats], SPARE) | position)


class Player(Seated):
    @property
    def name(self):
        return NAMES[self.seat]

    @property
    def hand(self):
        return cards_of(self.board.hand)

    @property
    def top(self):
        return CARDS[self.board.top.card]

    @property
    def everyone_asked(self):
        """The kind of prompt that each player must answer, by name."""
        prompts = self.match.state.prompts
        return {NAMES[prompt.seat]: prompt.kind for prompt in prompts if not prompt.optional}

    @property
    def moves(self):
        return set(self._moves())

    @property
    def playable(self):
        return {move.card for move in self.moves if isinstance(move, Play)}

    @property
    def catchable(self):
        offers = [offer for offer in self.view.prompts if offer.kind == "catch"]
        return {NAMES[m.seat] for offer in offers for m in offer.moves if m.verb == "catch"}

    @property
    def sees(self):
        """The cards that lie face up for this player in other hands, by their holder."""
        return {
            NAMES[seat]: cards_of(hand.seen)
            for seat, hand in enumerate(self.board.hands)
            if hand.seen and seat != self.seat
        }

    @property
    def was_told_of(self):
        """Every card named by an event that this player may know of."""
        known = [event for event in self.log.events if event.is_known_to(self.seat)]
        return {CARDS[p.card] for event in known for p in (event.piece, *event.targets) if p}

    def events(self, kind):
        return [e for e in self.log.events if e.kind == kind and e.is_known_to(self.seat)]

    def reason(self, card):
        piece = next(piece for piece in self.board.hand if piece.card == card.slug)
        reason = self._offer().unplayable[piece.id]
        return reason.code, *(CARDS[slug] for slug in reason.cards)

    def play(self, card, colour=None, *, on=None, calling=False):
        self.choose(Play(card, colour, on, calling))

    def choose(self, move):
        moves = self._moves()
        assert move in moves, f"The open prompt offers {list(moves)} from {self.board.hand}"
        self.answer(self._offer(), moves[move])

    def catch(self, name):
        """With no name, let the chance go."""
        offer = self._offer(optional=True)
        seat = NAMES.index(name) if name else None
        self.answer(offer, {move.seat: move for move in offer.moves}[seat])

    def _offer(self, *, optional=False):
        offers = [offer for offer in self.view.prompts if offer.optional == optional]
        assert len(offers) == 1, f"The open prompts are {self.match.state.prompts}"
        return offers[0]

    def _moves(self):
        cards = {piece.id: CARDS[piece.card] for piece in self.board.hand}

        def describe(move):
            if move.piece is None:
                return move.verb
            on = None if move.seat is None else NAMES[move.seat]
            return Play(cards[move.piece], move.choice, on, move.verb == "play-and-call")

        return {describe(move): move for move in self._offer().moves}


def cards_of(pieces):
    return [CARDS[piece.card] for piece in pieces]
