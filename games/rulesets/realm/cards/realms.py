"""The Realm cards, which pay for the others. Each tier adds 18 to a pool."""

from games.engine import gettext_noop as _
from games.rulesets.realm.card_types import Realm

YIELD = 2

_REALMS = {
    "E": ("endpoint", _("Endpoint"), _("The laptops, workstations and servers that staff use.")),
    "A": ("application", _("Application"), _("The programs: billing, portals and plant screens.")),
    "N": ("network", _("Network"), _("The cables, switches and radios that carry traffic.")),
    "I": ("internet", _("Internet"), _("Whatever the outside world can reach.")),
    "C": ("cloud", _("Cloud"), _("Mail, files and logins that a provider hosts.")),
    "F": ("infrastructure", _("Infrastructure"), _("The pumps, valves and controllers.")),
}

ADDED_BY_TIER = {
    "red": ("EEEEEAANNNNNNIIIII", "EEEEAAANNNIIIFFFFF", "EANNIICCCCCCCCCFFF"),
    "blue": ("EEEAAANNNNNFFFFFFF", "EEEEAANNNNNIIFFFFF", "EEANNNCCCCCFFFFFFF"),
}
"""One letter for each copy."""


def realms_of(team: str) -> dict[str, Realm]:
    """By letter."""
    tiers = ADDED_BY_TIER[team]
    return {
        letter: Realm(
            slug=f"{team}-{slug}",
            name=name,
            tagline=tagline,
            suit=team,
            tier=next(tier for tier, added in enumerate(tiers) if letter in added),
            copies="".join(tiers).count(letter),
            provides=letter * YIELD,
        )
        for letter, (slug, name, tagline) in _REALMS.items()
    }
