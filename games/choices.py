"""Games and bots as choices for fields. They are callables, so a new one needs no migration."""

from django.utils.translation import gettext as _

from games.bots import BOTS, Bot, bots_for
from games.engine import AnyRuleset
from games.rulesets import RULESETS

DEFAULT_BOT = "gentle"


def game_choices() -> list[tuple[str, str]]:
    return [(ruleset.slug, _(ruleset.name)) for ruleset in RULESETS.values()]


def bot_choices() -> list[tuple[str, str]]:
    return [_bot_choice(bot) for bot in BOTS.values()]


def bot_choices_for(ruleset: AnyRuleset) -> list[tuple[str, str]]:
    return [_bot_choice(bot) for bot in bots_for(ruleset)]


def _bot_choice(bot: Bot) -> tuple[str, str]:
    return bot.slug, f"{_(bot.name)}: {_(bot.description)}"
