from games.engine import ChoiceOption, Preset
from games.engine import gettext_noop as _

DEMO, FULL = "demo", "full"
ROUND_CAPS = {DEMO: 10, FULL: 20}

RED_TIER = ChoiceOption(
    key="red",
    label=_("Red's threat tier"),
    help=_("A higher tier is stronger."),
    default="script-kiddie",
    choices={
        "script-kiddie": _("Script Kiddie"),
        "hacktivist": _("Hacktivist"),
        "nation-state": _("Nation-State"),
    },
)
BLUE_TIER = ChoiceOption(
    key="blue",
    label=_("Blue's utility"),
    help=_("Equal tiers make the closest games."),
    default="small",
    choices={"small": _("Small Org"), "medium": _("Medium Org"), "large": _("Large Org")},
)
MODE = ChoiceOption(
    key="mode",
    label=_("Format"),
    help=_("A full game does not fit in one lesson."),
    default=DEMO,
    choices={DEMO: _("Demo: 40 cards, 10 rounds"), FULL: _("Full: the whole pool, 20 rounds")},
)
OPTIONS = (RED_TIER, BLUE_TIER, MODE)

_TOP_TIERS = {RED_TIER.key: "nation-state", BLUE_TIER.key: "large"}
PRESETS = (
    Preset(
        label=_("Class game"),
        help=_("The warm-up: Script Kiddie against Small Org."),
        options={},
    ),
    Preset(
        label=_("Main event"), help=_("Nation-State against Large Org."), options={**_TOP_TIERS}
    ),
    Preset(
        label=_("Full game"),
        help=_("All 324 cards, and 20 rounds."),
        options={**_TOP_TIERS, MODE.key: FULL},
    ),
)
