from games.engine import ChoiceOption, NumberOption, Preset
from games.engine import gettext_noop as _

STARTER_DECKS, CUSTOM_DECKS = "starter", "custom"
SHARED_DECK, SHARED_WITH_ODD_CARDS = "shared", "shared-whole"
SHARED = (SHARED_DECK, SHARED_WITH_ODD_CARDS)

DECKS = ChoiceOption(
    key="decks",
    label=_("Decks"),
    help=_("Own decks may hold booster cards. A shared deck is for two, and lasts about 9 rounds."),
    default=STARTER_DECKS,
    choices={
        STARTER_DECKS: _("Equal starter decks"),
        CUSTOM_DECKS: _("Players' own decks"),
        SHARED_DECK: _("One shared deck, less five cards"),
        SHARED_WITH_ODD_CARDS: _("One shared deck, all dealt out"),
    },
)
ROUND_CAP = NumberOption(
    key="round_cap",
    label=_("Round limit"),
    help=_("The highest score wins after this many rounds. 0 plays on to 30 points."),
    default=0,
    minimum=0,
    maximum=50,
)
OPTIONS = (DECKS, ROUND_CAP)

PRESETS = (
    Preset(
        label=_("Class game"),
        help=_("Starter decks, and up to 12 rounds."),
        options={ROUND_CAP.key: 12},
    ),
    Preset(label=_("Full game"), help=_("Starter decks, first to 30 points."), options={}),
    Preset(
        label=_("Bring your deck"),
        help=_("Own decks with boosters, first to 30 points."),
        options={DECKS.key: CUSTOM_DECKS},
    ),
)
