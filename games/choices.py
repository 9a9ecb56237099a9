"""Games and bots as choices for fields. They are callables, so a new one needs no migration."""

from django.utils.translation import gettext as _

from games.bots import BOTS
from games.rulesets import RULESETS

DEFAULT_BOT = "gentle"


def game_choices() -> list[tuple[str, str]]:
    return [(ruleset.slug, _(ruleset.name)) for ruleset in RULESETS.values()]


def bot_choices() -> list[tuple[str, str]]:
    return [(bot.slug, f"{_(bot.name)}: {_(bot.description)}") for bot in BOTS.values()]
