"""The Events that answer an attack. They stand apart because attacks name them."""

from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Boon, Remedy

SECURITY_TRAINING = Boon(
    slug="security-training",
    name=_("Security Training"),
    tagline=_("An hour well spent."),
    copies=1,
    remedy=Remedy.CURE,
)
PHISHING_TRAINING = Boon(
    slug="phishing-training",
    name=_("Phishing Training"),
    tagline=_("Check the sender first."),
    price=15,
    remedy=Remedy.CURE,
)
