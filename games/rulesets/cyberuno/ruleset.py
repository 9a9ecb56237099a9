from games.engine import (
    Card,
    Log,
    Move,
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
from games.rulesets.cyberuno import imagining, legality, strategy, turns, wording
from games.rulesets.cyberuno.board import Board, board_for, public_board_for
from games.rulesets.cyberuno.cards import CARDS
from games.rulesets.cyberuno.chances import chances_in
from games.rulesets.cyberuno.coaching import UnoCoach
from games.rulesets.cyberuno.deals import begin_match
from games.rulesets.cyberuno.judging import UnoJudge
from games.rulesets.cyberuno.options import OPTIONS, PRESETS, settings_from
from games.rulesets.cyberuno.state import UnoState, team
from games.rulesets.cyberuno.tutorial import TUTORIAL


class CyberUno(Ruleset[UnoState, Board]):
    slug = "cyberuno"
    name = gettext_noop("CyberUno")
    summary = gettext_noop("Match colors, dodge viruses and worms, and run out of cards first.")
    youngest_age = 7
    seat_counts = (2, 4, 6, 8)
    cards = CARDS
    kinds = wording.KINDS
    suits = wording.SUITS
    options = OPTIONS
    presets = PRESETS
    telltale_prompts = (legality.DRAWN, legality.PENALTY, legality.PHISHED)
    tutorial = TUTORIAL
    judge = UnoJudge()
    state_type = UnoState
    event_lines = wording.EVENT_LINES
    reason_lines = wording.REASON_LINES
    coach = UnoCoach()

    def setup(self, setup: Setup, log: Log) -> UnoState:
        state = begin_match(setup.seats, settings_from(setup.options), setup.rng, log)
        state.ask_only(legality.owed_prompts(state.deal))
        return state

    def moves(self, state: UnoState, prompt: Prompt) -> list[Move]:
        return legality.legal_moves(state, prompt)

    def unplayable(self, state: UnoState, prompt: Prompt) -> dict[int, Reason]:
        return legality.refusals(state.deal, prompt)

    def apply(self, state: UnoState, prompt: Prompt, move: Move, log: Log) -> None:
        if log.recording:
            log.chances += chances_in(state.deal, prompt, move)
        turns.answer(state, prompt, move, log)

    def board(self, state: UnoState, seat: int) -> Board:
        return board_for(state, seat)

    def public_board(self, state: UnoState, seat: int) -> Board:
        return public_board_for(state, seat)

    def hands(self, state: UnoState) -> list[list[Piece]]:
        return state.deal.hands

    def scoreboard(self, state: UnoState) -> Scoreboard:
        settings, seats = state.settings, range(len(state.deal.hands))
        by_points = 1 - max(0, min(state.points)) / settings.points
        by_deals = (state.deal.number - 1) / settings.deal_cap if settings.deal_cap else 0
        return Scoreboard([state.points[team(seat)] for seat in seats], max(by_points, by_deals))

    def side(self, seat: int) -> int:
        return team(seat)

    def threats(self, board: Board) -> list[Card]:
        return [CARDS[board.top.card]] if board.is_under_attack else []

    def hints(self, board: Board) -> list[int]:
        counters = [card for threat in self.threats(board) for card in threat.countered_by]
        return [piece.id for piece in board.hand if CARDS[piece.card] in counters]

    def rate(self, view: View[Board], move: Move) -> Rating:
        return strategy.rate(view, move)

    def imagine(self, view: View[Board], rng: Rng) -> UnoState:
        return imagining.imagine(view, rng)

    def rules_text(self, card: Card) -> list[Phrase]:
        return wording.rules_text(card)
