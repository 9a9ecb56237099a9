"""Cyber Threat Guardian, for children who cannot read yet."""

from games.rulesets.guardian.ruleset import Guardian

RULESET = Guardian()
