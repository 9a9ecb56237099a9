"""The 111 cards. Their counts and costs are the author's; the taglines are ours."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from games.engine import Card, Origin
from games.engine import gettext_noop as _

COLOURS = ("red", "yellow", "green", "blue")


class Effect(Enum):
    DRAW = auto()
    SKIP = auto()
    SWAP = auto()
    BLUFF = auto()
    PEEK = auto()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class UnoCard(Card):
    cost: int
    """What a team loses for being left with it."""
    effect: Effect | None = None
    draws: int = 0
    stacks: bool = False
    """Its victim may pass the penalty on with another of the same design."""
    names_colour: bool = False
    takes_aim: bool = False
    """It is played on an opponent of the player's choice."""


class Data(UnoCard):
    kind = "asset"


class Defense(UnoCard):
    kind = "defense"


class Attack(UnoCard):
    kind = "attack"


class Action(UnoCard):
    kind = "event"


def _in_each_colour(card: UnoCard) -> dict[str, UnoCard]:
    return {
        colour: replace(card, slug=f"{colour}-{card.slug}", suit=colour, variant_of=card.slug)
        for colour in COLOURS
    }


_DATA = (
    _("An empty folder"),
    _("Your playlist"),
    _("Your saved game"),
    _("Your homework"),
    _("Your messages"),
    _("Your photos"),
    _("Your contacts"),
    _("Your address"),
    _("A bank card"),
    _("Your password"),
)
NUMBERS = [
    _in_each_colour(
        Data(
            slug=f"number-{number}",
            name=str(number),
            tagline=tagline,
            copies=2 if number else 1,
            cost=number,
            origin=Origin.PUBLISHED,
        )
    )
    for number, tagline in enumerate(_DATA)
]
ANTIVIRUS = Defense(
    slug="antivirus",
    name=_("Antivirus"),
    tagline=_("Found it. Fixed it."),
    copies=1,
    cost=80,
    origin=Origin.PUBLISHED,
)
OPERATOR = Defense(
    slug="operator",
    name=_("Operator"),
    tagline=_("“No, we never sent that.”"),
    copies=1,
    cost=60,
    origin=Origin.PUBLISHED,
)
VIRUS = _in_each_colour(
    Attack(
        slug="virus",
        name=_("Virus"),
        tagline=_("Hides in a file until you open it."),
        copies=2,
        cost=20,
        effect=Effect.DRAW,
        draws=2,
        stacks=True,
        countered_by=(ANTIVIRUS,),
        origin=Origin.INFERRED,
    )
)
WORM = Attack(
    slug="worm",
    name=_("Worm"),
    tagline=_("Spreads all by itself."),
    copies=4,
    cost=50,
    effect=Effect.DRAW,
    draws=4,
    names_colour=True,
    countered_by=(ANTIVIRUS,),
    origin=Origin.INFERRED,
)
HACKING = _in_each_colour(
    Attack(
        slug="hacking",
        name=_("Hacking"),
        tagline=_("Someone broke in."),
        copies=2,
        cost=20,
        effect=Effect.SKIP,
        origin=Origin.INFERRED,
    )
)
PHISHING = Attack(
    slug="phishing",
    name=_("Phishing"),
    tagline=_("“Please confirm your cards.”"),
    copies=1,
    cost=60,
    effect=Effect.PEEK,
    takes_aim=True,
    countered_by=(OPERATOR,),
    origin=Origin.PUBLISHED,
)
NETWORK = _in_each_colour(
    Action(
        slug="network",
        name=_("Network"),
        tagline=_("What is mine is yours."),
        copies=2,
        cost=20,
        effect=Effect.SWAP,
        takes_aim=True,
        origin=Origin.INFERRED,
    )
)
WINDOWS_UPDATE = Action(
    slug="windows-update",
    name=_("Windows Update"),
    tagline=_("Restart in a new color."),
    copies=4,
    cost=50,
    effect=Effect.BLUFF,
    names_colour=True,
    origin=Origin.INFERRED,
)

CARDS: dict[str, UnoCard] = {
    card.slug: card
    for card in (
        *(
            coloured[colour]
            for colour in COLOURS
            for coloured in (*NUMBERS, VIRUS, HACKING, NETWORK)
        ),
        WORM,
        WINDOWS_UPDATE,
        PHISHING,
        ANTIVIRUS,
        OPERATOR,
    )
}
