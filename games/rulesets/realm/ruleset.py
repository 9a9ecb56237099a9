from collections.abc import Collection, Mapping

from msgspec.structs import replace

from games.engine import (
    Card,
    Deck,
    Log,
    Move,
    Options,
    Phrase,
    Piece,
    Prompt,
    Rating,
    Reason,
    Rng,
    Ruleset,
    Scoreboard,
    Setup,
    View,
    gettext_noop,
)
from games.rulesets.realm import card_text, decks, imagining, prompts, strategy, turns, wording
from games.rulesets.realm.board import Board, board_for, public_board_for
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.chances import chances_in
from games.rulesets.realm.coaching import RealmCoach
from games.rulesets.realm.judging import RealmJudge
from games.rulesets.realm.options import MODE, OPTIONS, PRESETS
from games.rulesets.realm.state import BLUE, FULL_SCP, RED, RealmState
from games.rulesets.realm.tutorial import TUTORIAL
from games.rulesets.realm.vocabulary import Manner


class CyberRealm(Ruleset[RealmState, Board]):
    slug = "realm"
    name = gettext_noop("Cyber Realm")
    summary = gettext_noop("Red attacks a water utility, and Blue keeps it running. In teams.")
    youngest_age = 13
    seat_counts = (2,)
    seat_names = tuple(wording.TEAMS.values())
    people_per_seat = 3
    cards = CARDS
    kinds = wording.KINDS
    suits = wording.TEAMS
    results = wording.RESULTS
    options = OPTIONS
    presets = PRESETS
    telltale_prompts = (prompts.REACT,)
    tutorial = TUTORIAL
    judge = RealmJudge()
    state_type = RealmState
    event_lines = wording.EVENT_LINES
    reason_lines = wording.REASON_LINES
    coach = RealmCoach()

    def setup(self, setup: Setup, log: Log) -> RealmState:
        tiers = tuple(str(setup.options[team]) for team in wording.TEAMS)
        return turns.deal(tiers, str(setup.options[MODE.key]), setup.rng, log)

    def moves(self, state: RealmState, prompt: Prompt) -> list[Move]:
        return prompts.legal_moves(state, prompt)

    def unplayable(self, state: RealmState, prompt: Prompt) -> dict[int, Reason]:
        return prompts.refusals(state, prompt)

    def apply(self, state: RealmState, prompt: Prompt, move: Move, log: Log) -> None:
        if log.recording:
            log.chances += chances_in(state, prompt, move)
        turns.answer(state, prompt, move, log)

    def board(self, state: RealmState, seat: int) -> Board:
        return board_for(state, seat)

    def public_board(self, state: RealmState, seat: int) -> Board:
        return public_board_for(state, seat)

    def without_reveals(self, board: Board) -> Board:
        if board.debrief is None:
            return board
        return replace(board, debrief=replace(board.debrief, lessons=None))

    def hands(self, state: RealmState) -> list[list[Piece]]:
        return [supply.hand for supply in state.supplies]

    def scoreboard(self, state: RealmState) -> Scoreboard:
        lost = FULL_SCP - state.scp
        return Scoreboard([state.scp, lost], min(1, max(0, lost) / FULL_SCP))

    def cards_in_use(self, options: Options) -> Collection[Card]:
        return [CARDS[slug] for deck in _decks(options) for slug in deck]

    def paper_decks(self, options: Options, seats: int) -> list[Deck]:
        return _decks(options)

    def threats(self, board: Board) -> list[Card]:
        if board.seat != BLUE:
            return []
        incoming = [board.action.card] if board.action and board.action.seat == RED else []
        return [*incoming, *(each.card for each in board.teams[RED].cards)]

    def hints(self, board: Board) -> list[int]:
        answers = {card for threat in self.threats(board) for card in threat.countered_by}
        # A bar only keeps new cards out, so it is too late for one that can be seen.
        in_time = {
            card.slug
            for card in answers
            if (answer := CARDS[card.slug].answer) and answer.manner is not Manner.BARS
        }
        return [piece.id for piece in board.hand if piece.card in in_time]

    def rate(self, view: View[Board], move: Move) -> Rating:
        return strategy.rate(view, move)

    def imagine(self, view: View[Board], rng: Rng) -> RealmState:
        return imagining.imagine(view, rng)

    def rules_text(self, card: Card) -> list[Phrase]:
        return card_text.rules_text(CARDS[card.slug])

    def marks(self, card: Card) -> Mapping[str, str | int]:
        return card_text.marks(CARDS[card.slug])


def _decks(options: Options) -> list[Deck]:
    mode = str(options[MODE.key])
    return [decks.deck_for(team, str(options[team]), mode) for team in wording.TEAMS]
