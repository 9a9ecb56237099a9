"""CyberUno, for all ages: two teams shed their cards to protect their data."""

from games.rulesets.cyberuno.ruleset import CyberUno

RULESET = CyberUno()
