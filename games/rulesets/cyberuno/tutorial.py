"""One short deal, which meets each way of matching, a virus, a worm and the call."""

from games.engine import gettext_noop as _
from games.engine.tutorial import GUIDE, LEARNER, Cue, Tutorial, gather, hand_out, stack
from games.rulesets.cyberuno.legality import PLAY_AND_CALL, owed_prompts
from games.rulesets.cyberuno.state import UnoState

HANDS = (
    "red-number-3 green-number-2 blue-number-8 antivirus green-number-7",
    "red-number-8 blue-virus blue-number-1 green-number-9 yellow-number-4",
)


def arrange(state: UnoState) -> None:
    deal = state.deal
    gather(deal.deck, deal.discards, *deal.hands)
    deal.hands = [hand_out(state, deal.deck, hand.split()) for hand in HANDS]
    deal.discards = hand_out(state, deal.deck, ["red-number-5"])
    stack(deal.deck, ["worm"])
    deal.colour, deal.turn = "red", LEARNER
    state.ask_only(owed_prompts(deal))


SCRIPT = (
    Cue(
        LEARNER,
        "play",
        "red-number-3",
        _("Match the color. Tap the red 3, then tap it again to play it."),
    ),
    Cue(GUIDE, "play", "red-number-8"),
    Cue(LEARNER, "play", "blue-number-8", _("You can match the number, too. Play the blue 8.")),
    Cue(GUIDE, "play", "blue-virus"),
    Cue(LEARNER, "play", "antivirus", _("A Virus makes you draw 2 cards. Stop it with Antivirus!")),
    Cue(GUIDE, "play", "blue-number-1"),
    Cue(LEARNER, "draw", say=_("You have no blue card and no 1. Draw a card.")),
    Cue(
        LEARNER,
        "play",
        "worm",
        _("A Worm goes on any card! Play it. Pip draws 4, and the color turns green."),
        choice="green",
    ),
    Cue(GUIDE, "accept"),
    Cue(LEARNER, PLAY_AND_CALL, "green-number-2", _("Two cards left! Press UNO! Then play the 2.")),
    Cue(GUIDE, "play", "green-number-9"),
    Cue(LEARNER, "play", "green-number-7", _("Play your last card to win!")),
)

TUTORIAL = Tutorial(
    goal=_("Play all your cards before Pip does."),
    options={"deal_cap": 1, "missed_turns": "free"},
    arrange=arrange,
    script=SCRIPT,
    next_time=(
        _("In a real game you start with 7 cards, and you pick the color after a Worm."),
        _("If somebody forgets to call UNO, press Catch!"),
    ),
)
