"""Two rounds as Blue: pay, protect, react and block, while Red walks its chain."""

from games.engine import gettext_noop as _
from games.engine.tutorial import GUIDE, LEARNER, Cue, Tutorial, gather, hand_out, stack
from games.rulesets.realm.state import RealmState

HANDS = (
    """blue-network blue-infrastructure staff-training block-the-address plant-operator well
    pump-station""",
    """red-network red-internet low-orbit-ion-cannon low-orbit-ion-cannon script-kiddie
    exploit-kit phishing-email""",
)
DRAWS = (
    "hmi blue-endpoint strong-passwords emergency-repair",
    "red-endpoint default-password",
)


def arrange(state: RealmState) -> None:
    for supply, hand, draws in zip(state.supplies, HANDS, DRAWS, strict=True):
        gather(supply.deck, supply.hand)
        supply.hand = hand_out(state, supply.deck, hand.split())
        stack(supply.deck, draws.split())
    state.round_cap = 2


SCRIPT = (
    Cue(GUIDE, "keep"),
    Cue(LEARNER, "keep"),
    Cue(
        LEARNER,
        "play",
        "blue-network",
        _("A Realm gives 2 resources every turn. Tap Network, then tap it again to play it."),
    ),
    Cue(
        LEARNER,
        "play",
        "staff-training",
        _("Play Staff Training for 1 resource. While it stays, Red cannot phish you."),
    ),
    Cue(LEARNER, "end-turn", say=_("Keep 1 resource free, to react on Red’s turn. End your turn.")),
    Cue(GUIDE, "play", "red-network"),
    Cue(GUIDE, "play", "low-orbit-ion-cannon"),
    Cue(
        LEARNER,
        "react",
        "block-the-address",
        _("This flood of traffic would cost 2 SCP. React: cancel it with Block the Address."),
    ),
    Cue(GUIDE, "play", "script-kiddie"),
    Cue(GUIDE, "end-turn"),
    Cue(
        LEARNER, "play", "blue-infrastructure", _("You get one Realm a turn. Play Infrastructure.")
    ),
    Cue(LEARNER, "play", "well", _("Assets are the utility itself. Build the Well.")),
    Cue(
        LEARNER,
        "play",
        "plant-operator",
        _("Red’s Script Kiddie can attack every turn. Hire the Plant Operator to block."),
    ),
    Cue(LEARNER, "end-turn", say=_("End your turn, and watch Red work along its attack chain.")),
    Cue(GUIDE, "play", "red-internet"),
    Cue(GUIDE, "play", "exploit-kit"),
    Cue(LEARNER, "pass-for-turn"),
    Cue(GUIDE, "play", "low-orbit-ion-cannon"),
    Cue(GUIDE, "attack", "script-kiddie"),
    Cue(
        LEARNER,
        "block",
        "plant-operator",
        _("Phases played in order earn Red a bonus. Now block this attack with your Operator."),
    ),
    Cue(GUIDE, "end-turn"),
)

TUTORIAL = Tutorial(
    goal=_(
        "You are Blue, and run a water utility. Red attacks its System Control Points (SCP). "
        "End with 7 or more to win."
    ),
    options={},
    arrange=arrange,
    script=SCRIPT,
    next_time=(
        _("A real game has 10 or 20 rounds. Red wins at once if SCP falls to 2."),
        _("As Red, play the phase with a ★ for a bonus, and get a foothold for your Objectives."),
        _("In a team, anyone can propose a move, and one of you makes it."),
    ),
)
