from games.engine import ChoiceOption, NumberOption, Options, Preset
from games.engine import gettext_noop as _
from games.rulesets.cyberuno.state import Settings

POINTS = NumberOption(
    key="points",
    label=_("Points per team"),
    help=_("A team loses when it has none left."),
    default=500,
    minimum=50,
    maximum=1000,
)
DEAL_CAP = NumberOption(
    key="deal_cap",
    label=_("Deal limit"),
    help=_("The team with more points wins after this many deals. 0 is no limit."),
    default=0,
    minimum=0,
    maximum=20,
)
MISSED_TURNS = ChoiceOption(
    key="missed_turns",
    label=_("A missed turn"),
    help=_("That is being skipped, or drawing a card that cannot be played."),
    default="charged",
    choices={"charged": _("Costs the team 10 points"), "free": _("Costs nothing")},
)
CALLS = ChoiceOption(
    key="calls",
    label=_("Calling UNO"),
    help=_("Untimed is fair to slow connections and to screen readers."),
    default="untimed",
    choices={
        "untimed": _("Untimed: call as you play"),
        "timed": _("Timed: seconds to call, and to catch"),
    },
)
OPTIONS = (POINTS, DEAL_CAP, MISSED_TURNS, CALLS)

PRESETS = (
    Preset(
        label=_("Class game"),
        help=_("200 points, up to 2 deals, and missed turns are free."),
        options={POINTS.key: 200, DEAL_CAP.key: 2, MISSED_TURNS.key: "free"},
    ),
    Preset(
        label=_("One deal"),
        help=_("A quick game."),
        options={DEAL_CAP.key: 1, MISSED_TURNS.key: "free"},
    ),
    Preset(label=_("Full match"), help=_("Down from 500 points."), options={}),
)


def settings_from(options: Options) -> Settings:
    return Settings(
        points=int(options[POINTS.key]),
        deal_cap=int(options[DEAL_CAP.key]),
        charges_missed_turns=options[MISSED_TURNS.key] == "charged",
        is_timed=options[CALLS.key] == "timed",
    )
