from games.bots.players import Bot, Gentle, Hasty, Random, Skilled, Tempered
from games.bots.search import Expert
from games.engine import AnyRuleset
from games.rulesets import RULESETS

_ALL_ROUNDERS = (Gentle(), Random(), Hasty(), Skilled(), Expert())
_RIVALS = [Tempered(rival) for ruleset in RULESETS.values() for rival in ruleset.rivals]

BOTS: dict[str, Bot] = {bot.slug: bot for bot in (*_ALL_ROUNDERS, *_RIVALS)}


def bots_for(ruleset: AnyRuleset) -> list[Bot]:
    """Those that play every game, then this game's own rivals."""
    return [*_ALL_ROUNDERS, *(BOTS[rival.slug] for rival in ruleset.rivals)]
