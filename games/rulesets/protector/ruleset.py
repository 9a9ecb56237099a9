from games.engine import (
    Card,
    Log,
    Move,
    NumberOption,
    Phrase,
    Piece,
    Preset,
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
from games.rulesets.protector import imagining, strategy, turns, wording
from games.rulesets.protector.board import Board, board_for, public_board_for
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.coaching import ProtectorCoach
from games.rulesets.protector.effects import play_card
from games.rulesets.protector.judging import ProtectorJudge
from games.rulesets.protector.legality import END_TURN, legal_moves, refusal
from games.rulesets.protector.state import WINNING_SCORE, ProtectorState, opponent
from games.rulesets.protector.tutorial import TUTORIAL

ROUND_CAP = NumberOption(
    key="round_cap",
    label=gettext_noop("Round limit"),
    help=gettext_noop("The higher score wins after this many rounds. 0 plays on to 20 points."),
    default=0,
    minimum=0,
    maximum=50,
)

PRESETS = (
    Preset(
        label=gettext_noop("Class game"),
        help=gettext_noop("Up to 12 rounds."),
        options={ROUND_CAP.key: 12},
    ),
    Preset(
        label=gettext_noop("Full game"),
        help=gettext_noop("First to 20 points."),
        options={ROUND_CAP.key: 0},
    ),
)


class Protector(Ruleset[ProtectorState, Board]):
    slug = "protector"
    name = gettext_noop("Cyber Threat Protector")
    summary = gettext_noop("Build your network, defend it, and race to 20 points.")
    youngest_age = 8
    seat_counts = (2,)
    cards = CARDS
    kinds = wording.KINDS
    options = (ROUND_CAP,)
    presets = PRESETS
    tutorial = TUTORIAL
    judge = ProtectorJudge()
    state_type = ProtectorState
    event_lines = wording.EVENT_LINES
    reason_lines = wording.REASON_LINES
    coach = ProtectorCoach()

    def setup(self, setup: Setup, log: Log) -> ProtectorState:
        return turns.deal(int(setup.options[ROUND_CAP.key]), setup.rng, log)

    def moves(self, state: ProtectorState, prompt: Prompt) -> list[Move]:
        seat, networks = prompt.seat, state.networks
        return legal_moves(state.hands[seat], networks[seat], networks[opponent(seat)])

    def unplayable(self, state: ProtectorState, prompt: Prompt) -> dict[int, Reason]:
        mine, theirs = state.networks[prompt.seat], state.networks[opponent(prompt.seat)]
        return {
            piece.id: reason
            for piece in state.hands[prompt.seat]
            if (reason := refusal(CARDS[piece.card], mine, theirs))
        }

    def apply(self, state: ProtectorState, prompt: Prompt, move: Move, log: Log) -> None:
        if move != END_TURN:
            play_card(state, prompt.seat, move, log)
        if move == END_TURN or state.turn.plays_left == 0:
            turns.end_turn(state, log)
        else:
            state.ask(prompt.seat, turns.PLAY_PROMPT)

    def board(self, state: ProtectorState, seat: int) -> Board:
        return board_for(state, seat)

    def public_board(self, state: ProtectorState, seat: int) -> Board:
        return public_board_for(state, seat)

    def hands(self, state: ProtectorState) -> list[list[Piece]]:
        return state.hands

    def scoreboard(self, state: ProtectorState) -> Scoreboard:
        scores = [network.score for network in state.networks]
        return Scoreboard(scores, min(1, max(scores) / WINNING_SCORE))

    def threats(self, board: Board) -> list[Card]:
        return [CARDS[piece.card] for piece in board.mine.attacks]

    def hints(self, board: Board) -> list[int]:
        return [p.id for p in board.hand if board.mine.attacks_stopped_by(CARDS[p.card])]

    def rate(self, view: View[Board], move: Move) -> Rating:
        return strategy.rate(view.board, move)

    def imagine(self, view: View[Board], rng: Rng) -> ProtectorState:
        return imagining.imagine(view, rng)

    def rules_text(self, card: Card) -> list[Phrase]:
        return wording.rules_text(card)
