"""Set out a position by card, and play from it through prompts, as a browser would."""

import pytest

from games.engine import Log, Match
from games.rulesets.guardian import RULESET
from games.rulesets.guardian.cards import CARDS
from games.rulesets.guardian.state import Side, Stack
from games.rulesets.guardian.turns import advance
from tests.rules.seated import Seated

K_1, GRADES_1_2, GRADE_2_UP = LEVELS = ("k-1", "grades-1-2", "grade-2-up")
ICONS = ("house", "lock", "shield", "wireless")

# With the house icon.
MY_NAME = CARDS["my-name"]
KEEP_IT_PRIVATE = CARDS["keep-it-private"]
NOSY_STRANGER = CARDS["nosy-stranger"]
# With the lock icon.
TABLET, LAPTOP, PHONE = CARDS["tablet"], CARDS["laptop"], CARDS["phone"]
SCREEN_LOCK, SAFE_PLACE = CARDS["screen-lock"], CARDS["safe-place"]
SNEAKY_PEEKER, BUTTON_MASHER = CARDS["sneaky-peeker"], CARDS["button-masher"]
# With the shield icon.
MUSIC_APP = CARDS["music-app"]
# With all four.
MASTER_TRICKSTER = CARDS["master-trickster"]

every_level = pytest.mark.parametrize("level", LEVELS)


def start(level, *, seed=1, **options):
    """A real game, before anything has been chosen or drawn."""
    log = Log()
    match = Match.start(RULESET, seats=2, options={"level": level, **options}, seed=seed, log=log)
    return Player(match, 0, log), Player(match, 1, log)


def scenario(level, *, ana=None, ben=None, draws, is_last_turn=False):
    """Each side maps its assets to their defenses or None. Ana and Ben have just drawn `draws`."""
    players = start(level)
    state = players[0].match.state

    def place(card):
        return card and state.new_piece(card.slug)

    state.sides = [
        Side([Stack(place(asset), place(defense)) for asset, defense in (side or {}).items()])
        for side in (ana, ben)
    ]
    hands = [cards if isinstance(cards, list) else [cards] for cards in draws]
    still_to_come = [] if is_last_turn else [MUSIC_APP.slug] * 2
    state.deck = still_to_come + [card.slug for card in [*hands[0], *hands[1]][::-1]]
    state.is_shuffled = True
    state.round = 1 if len(hands[0]) == 2 else 2
    advance(state, Log())
    for player in players:
        player.draw()
    assert [player.drawn for player in players] == hands
    return players


class Player(Seated):
    @property
    def in_play(self):
        """Each asset, and its defense or None."""
        return {card_of(stack.asset): card_of(stack.defense) for stack in self.board.mine.stacks}

    @property
    def drawn(self):
        return [card_of(piece) for piece in self.board.mine.drawn]

    @property
    def discards(self):
        return [card_of(piece) for piece in self.match.state.discards]

    @property
    def moves(self):
        """Each is a verb, followed by its card and its target if it has them."""
        return set(self._moves())

    def choose(self, asset):
        self._make("choose", asset)

    def draw(self):
        self._make("draw")

    def play(self, card, on=None):
        self._make("play", card, on)

    def discard(self, card):
        self._make("discard", card)

    def _make(self, *parts):
        move, moves = tuple(filter(None, parts)), self._moves()
        assert move in moves, f"The open prompt offers {list(moves)}"
        self.answer(self.view.prompts[0], moves[move])

    def _moves(self):
        assert len(self.asked) == 1, f"The open prompts are {self.match.state.prompts}"
        board = self.board
        stacks = board.mine.stacks + board.theirs.stacks
        seen = [*board.mine.drawn, *(p for each in stacks for p in (each.asset, each.defense) if p)]
        cards = {piece.id: card_of(piece) for piece in seen} | CARDS
        return {
            (
                move.verb,
                *(cards[key] for key in (move.choice, move.piece, move.target) if key),
            ): move
            for move in self.view.prompts[0].moves
        }


def card_of(piece):
    return piece and CARDS[piece.card]
