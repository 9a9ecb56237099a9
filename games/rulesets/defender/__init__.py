"""Cyber Threat Defender, for grades 6 and up."""

from games.rulesets.defender.ruleset import Defender

RULESET = Defender()
