"""Cyber Threat Protector, for grades 3 to 5."""

from games.rulesets.protector.ruleset import Protector

RULESET = Protector()
