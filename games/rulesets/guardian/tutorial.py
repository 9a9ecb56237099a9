"""Three turns, with a shield, a trick and a new thing. Every word is spoken."""

from games.engine import Silence
from games.engine import gettext_noop as _
from games.engine.tutorial import GUIDE, LEARNER, Cue, Tutorial, stack
from games.rulesets.guardian.state import GuardianState
from games.rulesets.guardian.turns import advance, choose_asset

DRAWS = "screen-lock my-photos computer-virus sneaky-peeker game-console music-app"


def arrange(state: GuardianState) -> None:
    choose_asset(state, LEARNER, "tablet", Silence())
    choose_asset(state, GUIDE, "drawing-app", Silence())
    advance(state, Silence())
    stack(state.deck, DRAWS.split())
    state.round_cap = 3


SCRIPT = (
    Cue(LEARNER, "draw", say=_("Follow the hand. Tap the cards!")),
    Cue(GUIDE, "draw"),
    Cue(GUIDE, "play", "my-photos"),
    Cue(LEARNER, "play", "screen-lock", _("A lock! Tap your tablet to keep it safe.")),
    Cue(LEARNER, "draw", say=_("Your tablet is safe now. Tap the cards again.")),
    Cue(GUIDE, "draw"),
    Cue(GUIDE, "discard", "sneaky-peeker"),
    Cue(LEARNER, "play", "computer-virus", _("Pip’s app is not safe. Tap it to take it away!")),
    Cue(LEARNER, "draw", say=_("Tap the cards one more time.")),
    Cue(GUIDE, "draw"),
    Cue(GUIDE, "play", "music-app"),
    Cue(LEARNER, "play", "game-console", _("Something new for you! Tap the empty spot.")),
)

TUTORIAL = Tutorial(
    goal=_("Let’s play! Get things, and keep them safe."),
    options={"level": "k-1"},
    arrange=arrange,
    script=SCRIPT,
    next_time=(_("In a real game, you play until the cards run out."),),
)
