from collections import Counter
from collections.abc import Collection, Mapping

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
from games.rulesets.defender import card_text, dealing, imagining, prompts, strategy, turns, wording
from games.rulesets.defender.board import Board, board_for, public_board_for
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.chances import CLEARING
from games.rulesets.defender.coaching import DefenderCoach
from games.rulesets.defender.decks import DECK_RULES, RIVALS, STARTER
from games.rulesets.defender.judging import DefenderJudge
from games.rulesets.defender.options import (
    CUSTOM_DECKS,
    DECKS,
    OPTIONS,
    PRESETS,
    ROUND_CAP,
    SHARED,
    SHARED_DECK,
    SHARED_WITH_ODD_CARDS,
)
from games.rulesets.defender.state import WINNING_SCORE, DefenderState
from games.rulesets.defender.tutorial import TUTORIAL


class Defender(Ruleset[DefenderState, Board]):
    slug = "defender"
    name = gettext_noop("Cyber Threat Defender")
    summary = gettext_noop("Grow a network to 30 points, earn bytes, and build your own deck.")
    youngest_age = 11
    seat_counts = (2, 3, 4)
    cards = CARDS
    kinds = wording.KINDS
    options = OPTIONS
    presets = PRESETS
    tutorial = TUTORIAL
    deck_rules = DECK_RULES
    rivals = RIVALS
    telltale_prompts = (prompts.LAST_CALL,)
    judge = DefenderJudge()
    state_type = DefenderState
    event_lines = wording.EVENT_LINES
    reason_lines = wording.REASON_LINES
    coach = DefenderCoach()

    def setup(self, setup: Setup, log: Log) -> DefenderState:
        source, rng = setup.options[DECKS.key], setup.rng
        decks = [deck or STARTER for deck in setup.decks]
        if source in SHARED:
            decks = dealing.split_starter_deck(rng, deals_odd_cards=source == SHARED_WITH_ODD_CARDS)
        round_cap = int(setup.options[ROUND_CAP.key])
        state = dealing.set_out(decks, rng, round_cap=round_cap, shares_deck=source in SHARED)
        turns.advance(state, log)
        return state

    def moves(self, state: DefenderState, prompt: Prompt) -> list[Move]:
        return prompts.legal_moves(state, prompt)

    def unplayable(self, state: DefenderState, prompt: Prompt) -> dict[int, Reason]:
        return prompts.refusals(state, prompt)

    def apply(self, state: DefenderState, prompt: Prompt, move: Move, log: Log) -> None:
        turns.answer(state, prompt, move, log)

    def board(self, state: DefenderState, seat: int) -> Board:
        return board_for(state, seat)

    def public_board(self, state: DefenderState, seat: int) -> Board:
        return public_board_for(state, seat)

    def hands(self, state: DefenderState) -> list[list[Piece]]:
        return [supply.hand for supply in state.supplies]

    def scoreboard(self, state: DefenderState) -> Scoreboard:
        scores = [network.score for network in state.networks]
        return Scoreboard(scores, min(1, max(0, *scores) / WINNING_SCORE))

    def seat_counts_with(self, options: Options) -> tuple[int, ...]:
        return (2,) if options[DECKS.key] in SHARED else self.seat_counts

    def takes_decks(self, options: Options) -> bool:
        return options[DECKS.key] == CUSTOM_DECKS

    def cards_in_use(self, options: Options) -> Collection[Card]:
        return CARDS.values() if self.takes_decks(options) else [CARDS[slug] for slug in STARTER]

    def paper_decks(self, options: Options, seats: int) -> list[Deck]:
        if options[DECKS.key] == SHARED_DECK:
            return [Counter(STARTER) - Counter(dealing.ODD_CARDS)]
        return [STARTER] * (1 if options[DECKS.key] in SHARED else seats)

    def threats(self, board: Board) -> list[Card]:
        return [each.card for each in board.mine.placed if each.card.is_hostile]

    def hints(self, board: Board) -> list[int]:
        return [
            piece.id
            for piece in board.hand
            if CARDS[piece.card].remedy in CLEARING
            and board.mine.threats_stopped_by(CARDS[piece.card])
            and not any(each.piece.card == piece.card for each in board.mine.placed)
        ]

    def rate(self, view: View[Board], move: Move) -> Rating:
        return strategy.rate(view, move)

    def imagine(self, view: View[Board], rng: Rng) -> DefenderState | None:
        return imagining.imagine(view, rng)

    def rules_text(self, card: Card) -> list[Phrase]:
        return card_text.rules_text(CARDS[card.slug])

    def marks(self, card: Card) -> Mapping[str, str | int]:
        subtypes = (subtype.value for subtype in CARDS[card.slug].subtypes)
        return dict(zip(("subtitle", "second_subtitle"), subtypes, strict=False))
