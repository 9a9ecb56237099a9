"""Cards and bots as pages show them."""

from dataclasses import dataclass

from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.bots import BOTS
from games.engine import AnyRuleset
from games.wording import word_phrase


@dataclass(frozen=True)
class CardFace:
    slug: str
    name: str
    kind: str
    kind_name: str
    tagline: str
    rules: str
    points: int
    copies: int
    art: str


@dataclass(frozen=True)
class BotFace:
    slug: str
    name: str
    description: str
    art: str


def card_art(game: str, card: str) -> str:
    return static(f"games/art/{game}/{card}.svg")


def card_face(ruleset: AnyRuleset, slug: str) -> CardFace:
    card = ruleset.cards[slug]
    return CardFace(
        slug=slug,
        name=_(card.name),
        kind=card.kind,
        kind_name=_(ruleset.kinds[card.kind]),
        tagline=_(card.tagline),
        rules=" ".join(word_phrase(ruleset, phrase) for phrase in ruleset.rules_text(card)),
        points=card.points_per_round,
        copies=card.copies,
        art=card_art(ruleset.slug, slug),
    )


def card_faces(ruleset: AnyRuleset) -> list[CardFace]:
    return [card_face(ruleset, slug) for slug in ruleset.cards]


def bot_faces() -> list[BotFace]:
    return [
        BotFace(bot.slug, _(bot.name), _(bot.description), static(f"games/bots/{bot.slug}.svg"))
        for bot in BOTS.values()
    ]
