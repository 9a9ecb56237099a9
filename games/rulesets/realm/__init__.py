"""Cyber Realm, Water Sector Edition: Red attacks a water utility, and Blue defends it."""

from games.rulesets.realm.ruleset import CyberRealm

RULESET = CyberRealm()
