"""Cards and bots as pages show them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.bots import bots_for
from games.engine import AnyRuleset
from games.wording import word_card, word_phrase


@dataclass(frozen=True)
class CardFace:
    game: str
    slug: str
    design: str
    name: str
    full_name: str
    kind: str
    kind_name: str
    marks: Mapping[str, str | int]
    suit: str
    suit_name: str
    tagline: str
    rules: str
    stops: str
    """The slugs of the cards that it counters, with spaces between."""
    points: int
    copies: int
    """Of the whole design, in every suit."""
    art: str

    @property
    def templates(self) -> tuple[str, str]:
        """A game may draw its cards its own way, with a stylesheet to match."""
        return f"games/{self.game}/_card.html", "games/_plain_card.html"

    @property
    def stylesheet(self) -> str:
        return _card_stylesheet(self.game)


@dataclass(frozen=True)
class BotFace:
    slug: str
    name: str
    description: str
    art: str
    is_rival: bool


def card_art(ruleset: AnyRuleset, slug: str) -> str:
    return static(f"games/art/{ruleset.slug}/{ruleset.cards[slug].design}.svg")


def card_face(ruleset: AnyRuleset, slug: str) -> CardFace:
    card = ruleset.cards[slug]
    return CardFace(
        game=ruleset.slug,
        slug=slug,
        design=card.design,
        name=_(card.name),
        full_name=word_card(ruleset, slug),
        kind=card.kind,
        kind_name=_(ruleset.kinds[card.kind]),
        marks=ruleset.marks(card),
        suit=card.suit,
        suit_name=card.suit and _(ruleset.suits[card.suit]),
        tagline=_(card.tagline),
        rules=" ".join(word_phrase(ruleset, phrase) for phrase in ruleset.rules_text(card)),
        stops=" ".join(each.threat.slug for each in ruleset.counters if each.defense is card),
        points=card.points_per_round,
        copies=sum(each.copies for each in ruleset.designs[card.design]),
        art=card_art(ruleset, slug),
    )


def card_faces(ruleset: AnyRuleset) -> list[CardFace]:
    return [card_face(ruleset, slug) for slug in ruleset.cards]


def design_faces(ruleset: AnyRuleset) -> list[CardFace]:
    """One face for each design, taking the suits in turn."""
    return [
        card_face(ruleset, variants[index % len(variants)].slug)
        for index, variants in enumerate(ruleset.designs.values())
    ]


def bot_faces(ruleset: AnyRuleset) -> list[BotFace]:
    rivals = {rival.slug for rival in ruleset.rivals}
    return [
        BotFace(
            slug=bot.slug,
            name=_(bot.name),
            description=_(bot.description),
            art=static(f"games/bots/{bot.slug}.svg"),
            is_rival=bot.slug in rivals,
        )
        for bot in bots_for(ruleset)
    ]


@cache
def _card_stylesheet(game: str) -> str:
    path = f"games/{game}/card.css"
    return static(path) if finders.find(path) else ""
