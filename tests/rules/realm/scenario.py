"""Set out a position by card, and play from it through prompts, as a browser would."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from games.bots import BOTS, arena
from games.engine import Log, Match, Rng
from games.rulesets.realm import RULESET
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.cards.realms import realms_of
from games.rulesets.realm.legality import CHAIN, Terms
from games.rulesets.realm.resources import spell
from games.rulesets.realm.side import Placed, Side
from games.rulesets.realm.state import RealmState, Step, Supply
from games.rulesets.realm.turns import advance
from games.rulesets.realm.vocabulary import Verb
from tests.rules.seated import Seated

TEAMS = ("blue", "red")
REALMS = {team: {key: card.slug for key, card in realms_of(team).items()} for team in TEAMS}
FILLER = {team: REALMS[team]["C"] for team in TEAMS}
"""A Realm does nothing in the Main step, so decks and spare hands are made of it."""
STURDY = 50


class Laid(NamedTuple):
    """A card in play. `left` is its Defense before bonuses, whatever figure is printed on it."""

    card: str
    left: int | None = None
    compromised: bool = False
    disabled: bool = False


def sturdy(card, **marks):
    return Laid(card, STURDY, **marks)


@dataclass
class Seat:
    hand: list = field(default_factory=list)
    in_play: list = field(default_factory=list)
    realms: str = "EEAANNIICCFF"
    """A letter for each Realm card in play."""
    deck: list | None = None
    """From the top down."""
    discards: list = field(default_factory=list)


def scenario(*, turn="red", step=Step.MAIN, scp=20, chain=None, last_round=False, **named):
    """Blue and Red, in round 2 of 10 unless it is the last."""
    seats = [named.get(team, Seat()) for team in TEAMS]
    decks = [
        [FILLER[team]] * 12 if seat.deck is None else seat.deck[::-1]
        for team, seat in zip(TEAMS, seats, strict=True)
    ]
    state = RealmState(
        rng=Rng(7),
        supplies=[Supply(deck) for deck in decks],
        sides=[Side(), Side()],
        round=10 if last_round else 2,
        round_cap=10,
        blue_cards=[*decks[0], *seats[0].hand],
        scp=scp,
        turn=TEAMS.index(turn),
        step=step,
        chain=chain and CHAIN.index(chain),
    )
    for team, seat, supply, side in zip(TEAMS, seats, state.supplies, state.sides, strict=True):
        supply.hand = [state.new_piece(card) for card in seat.hand]
        supply.discards = [state.new_piece(card) for card in seat.discards]
        entries = [*(REALMS[team][letter] for letter in seat.realms), *seat.in_play]
        side.placed = [_placed(state, entry) for entry in entries]
    log = Log()
    advance(state, log)
    return _sit(Match(RULESET, state), log)


def deal(seed=1, **options):
    log = Log()
    return _sit(Match.start(RULESET, seats=2, options=options, seed=seed, log=log), log)


def amount(card, verb=Verb.DRAIN):
    return {**CARDS[card].each_turn, **CARDS[card].effects}.get(verb, 0)


def price(card):
    return CARDS[card].cost.total


def relief(card):
    """What it takes off the harm that it answers."""
    return CARDS[card].answer.amount


def wave_through(teams):
    """Pass in every window and block nothing, until no action is waiting."""
    while teams[0].board.action:
        (team,) = (team for team in teams if team.asked)
        team.do("pass" if team.asked == ["react"] else "no-block")


def next_turn(teams):
    """End the turn, discard the newest cards, and play no Realm in the next."""
    state = teams[0].match.state
    ending, starting = teams[state.turn], teams[1 - state.turn]
    ending.do("end-turn")
    wave_through(teams)
    while ending.asked == ["discard"]:
        ending.do("discard", ending.hand[-1])
    if starting.asked:
        starting.do("skip")


def _placed(state, entry):
    card, left, compromised, disabled = Laid(entry) if isinstance(entry, str) else entry
    damage = 0 if left is None else CARDS[card].defense - left
    return Placed(
        state.new_piece(card), damage=damage, is_compromised=compromised, is_disabled=disabled
    )


def _sit(match, log):
    return [Team(match, seat, log) for seat in range(len(TEAMS))]


class Team(Seated):
    @property
    def side(self):
        return self.board.teams[self.seat]

    @property
    def rival(self):
        """The other team, as this one sees it."""
        return self.board.teams[1 - self.seat]

    @property
    def scp(self):
        return self.board.scp

    @property
    def hand(self):
        return [piece.card for piece in self.board.hand]

    @property
    def in_play(self):
        return [each.piece.card for each in self.side.cards]

    @property
    def discards(self):
        return [piece.card for piece in self.match.state.supplies[self.seat].discards]

    @property
    def free(self):
        return spell(self.side.free)

    @property
    def chances(self):
        return Counter((e.threat, e.defense, e.taken) for e in self.log.chances)

    @property
    def moves(self):
        """Each as a tuple: the verb, then whichever it has of card and target."""
        return {label for label, _move in self._moves()}

    def shown(self, card):
        return next(each for each in self.side.cards if each.piece.card == card)

    def targets(self, card):
        return {move[2] for move in self.moves if move[1:2] == (card,)}

    def bonuses(self, card):
        return {terms.bonus for terms in self._terms(card)} - {""}

    def payments(self, card):
        return {spell(terms.payment) for terms in self._terms(card)}

    def refusal(self, card):
        piece = next(piece for piece in self.board.hand if piece.card == card)
        reason = self.view.prompts[0].unplayable.get(piece.id)
        return reason and reason.code

    def play(self, card, on=None, **terms):
        self.do("play", *filter(None, (card, on)), **terms)

    def do(self, *label, bonus="", paying=None):
        """`paying` may be left out when there is just one way. Of two copies, it is the first."""
        offered = self._moves()
        ways = [
            move
            for each, move in offered
            if each == label
            and Terms.of(move).bonus == bonus
            and paying in (None, spell(Terms.of(move).payment))
        ]
        assert len({move.choice for move in ways}) == 1, f"The open prompt offers {offered}"
        self.answer(self.view.prompts[0], ways[0])

    def choice_of(self, bot):
        chosen = arena.answer(self.match, self.match.state.prompts[0], BOTS[bot], Rng(1))
        return next(label for label, move in self._moves() if move == chosen), chosen

    def _terms(self, card):
        return [Terms.of(move) for label, move in self._moves() if label[1:2] == (card,)]

    def _moves(self):
        view = self.view
        assert view.prompts, f"The open prompts are {self.match.state.prompts}"
        pieces = [*view.board.hand, *(e.piece for team in view.board.teams for e in team.cards)]
        cards = {piece.id: piece.card for piece in pieces}
        return [
            ((move.verb, *(cards[each] for each in (move.piece, move.target) if each)), move)
            for move in view.prompts[0].moves
        ]
