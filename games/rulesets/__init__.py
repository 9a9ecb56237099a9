"""The games. Each subpackage that defines `RULESET` is one."""

from importlib import import_module
from pkgutil import iter_modules

from games.engine import AnyRuleset

_found: list[AnyRuleset] = [
    import_module(f"{__name__}.{package.name}").RULESET
    for package in iter_modules(__path__)
    if package.ispkg
]

RULESETS = {ruleset.slug: ruleset for ruleset in sorted(_found, key=lambda each: each.youngest_age)}
