from games.engine import (
    Card,
    ChoiceOption,
    Log,
    Move,
    Phrase,
    Preset,
    Prompt,
    Rating,
    Reason,
    Ruleset,
    Scoreboard,
    Setup,
    View,
)
from games.engine import gettext_noop as _
from games.rulesets.guardian import placing, strategy, turns, wording
from games.rulesets.guardian.board import Board, board_for
from games.rulesets.guardian.cards import CARDS, Attack
from games.rulesets.guardian.coaching import GuardianCoach
from games.rulesets.guardian.state import GuardianState
from games.rulesets.guardian.tutorial import TUTORIAL

LEVEL = ChoiceOption(
    key="level",
    label=_("Level"),
    help=_("Each level adds one idea to the one before."),
    default="k-1",
    choices={
        "k-1": _("Grades K to 1: icons do not matter"),
        "grades-1-2": _("Grades 1 to 2: icons must match"),
        "grade-2-up": _("Grade 2 and up: attacks remove defenses too"),
    },
)
DRAWS = ChoiceOption(
    key="draws",
    label=_("Cards drawn at grade 2 and up"),
    help=_("The younger levels always draw one."),
    default="two-then-one",
    choices={"two-then-one": _("Two at first, then one a turn"), "two": _("Two every turn")},
)
PRESETS = (
    Preset(
        label=_("Class game, K to 1"),
        help=_("Icons do not matter. Two games fit a lesson."),
        options={LEVEL.key: "k-1"},
    ),
    Preset(
        label=_("Match the icons"),
        help=_("For grades 1 to 2."),
        options={LEVEL.key: "grades-1-2"},
    ),
    Preset(
        label=_("Attack the defenses"),
        help=_("For grade 2 and up."),
        options={LEVEL.key: "grade-2-up"},
    ),
)


class Guardian(Ruleset[GuardianState, Board]):
    slug = "guardian"
    name = _("Cyber Threat Guardian")
    summary = _("Draw a card, and keep your things safe. No reading needed.")
    youngest_age = 5
    seat_counts = (2,)
    cards = CARDS
    kinds = wording.KINDS
    suits = wording.SUITS
    options = (LEVEL, DRAWS)
    presets = PRESETS
    tutorial = TUTORIAL
    offers_hints = False  # the table always shows where a card goes
    is_relaxed = True
    state_type = GuardianState
    event_lines = wording.EVENT_LINES
    reason_lines = wording.REASON_LINES
    coach = GuardianCoach()

    def setup(self, setup: Setup, log: Log) -> GuardianState:
        level, draws = str(setup.options[LEVEL.key]), setup.options[DRAWS.key]
        state = turns.set_out(level, always_draws_two=draws == "two", rng=setup.rng)
        turns.advance(state, log)
        return state

    def moves(self, state: GuardianState, prompt: Prompt) -> list[Move]:
        if prompt.kind == turns.CHOOSE_PROMPT:
            return turns.starting_assets(state)
        if prompt.kind == turns.DRAW_PROMPT:
            return [turns.DRAW]
        return placing.legal_moves(state, prompt.seat)

    def unplayable(self, state: GuardianState, prompt: Prompt) -> dict[int, Reason]:
        return placing.refusals(state, prompt.seat) if prompt.kind == turns.PLACE_PROMPT else {}

    def apply(self, state: GuardianState, prompt: Prompt, move: Move, log: Log) -> None:
        if move.choice:
            turns.choose_asset(state, prompt.seat, move.choice, log)
        elif move == turns.DRAW:
            turns.draw(state, prompt.seat, log)
        else:
            placing.land(state, prompt.seat, move, log)
        turns.advance(state, log)

    def board(self, state: GuardianState, seat: int) -> Board:
        return board_for(state, seat)

    def public_board(self, state: GuardianState, seat: int) -> Board:
        return board_for(state, seat)  # every card is face up

    def scoreboard(self, state: GuardianState) -> Scoreboard:
        scores = [side.score for side in state.sides]
        return Scoreboard(scores, 1 - len(state.deck) / turns.DECK_SIZE)

    def threats(self, board: Board) -> list[Card]:
        drawn = (CARDS[piece.card] for piece in board.theirs.drawn)
        return [card for card in drawn if isinstance(card, Attack)]

    def hints(self, board: Board) -> list[int]:
        return []

    def rate(self, view: View[Board], move: Move) -> Rating:
        return strategy.rate(view.board, move)

    def rules_text(self, card: Card) -> list[Phrase]:
        return wording.rules_text(card)
