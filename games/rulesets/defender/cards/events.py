from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Aim, Boon, Effect, Mishap, Subtype
from games.rulesets.defender.cards import defenses

ANTI_MALWARE_NOT_UPDATED = Mishap(
    slug="anti-malware-not-updated",
    name=_("Anti-Malware Not Updated"),
    tagline=_("Guarding against last year."),
    copies=2,
    aim=Aim((Subtype.ANTI_MALWARE,)),
    effect=Effect.DISCARD_TARGET,
)
BUDGET_INCREASED = Boon(
    slug="budget-increased",
    name=_("Budget Increased"),
    tagline=_("Someone upstairs said yes."),
    copies=2,
    points_per_round=1,
    aim=Aim((Subtype.SYSTEM,), is_own=True),
)
FIREWALL_RULES_NOT_UPDATED = Mishap(
    slug="firewall-rules-not-updated",
    name=_("Firewall Rules Not Updated"),
    tagline=_("Who left that port open?"),
    copies=2,
    points_per_round=-2,
    rounds=1,
    aim=Aim((Subtype.FIREWALL,)),
    effect=Effect.DISCARD_TARGET,
    countered_by=(defenses.FIREWALL,),
)
FORGOT_TO_PATCH_OS = Mishap(
    slug="forgot-to-patch-os",
    name=_("Forgot to Patch OS"),
    tagline=_("“Later” has arrived."),
    copies=2,
    effect=Effect.RAID_HAND,
    countered_by=(defenses.OS_UPDATE,),
)
HARDWARE_FAILURE = Mishap(
    slug="hardware-failure",
    name=_("Hardware Failure"),
    tagline=_("It has never made that noise before."),
    copies=2,
    aim=Aim((Subtype.SYSTEM,)),
    effect=Effect.DISCARD_TARGET,
    countered_by=(defenses.REDUNDANT_SYSTEM,),
)
POOR_ENCRYPTION_KEY = Mishap(
    slug="poor-encryption-key",
    name=_("Poor Encryption Key"),
    tagline=_("A strong lock with a paper key."),
    copies=1,
    aim=Aim((Subtype.ENCRYPTION,)),
    effect=Effect.DISCARD_TARGET,
)
POWER_OUTAGE = Mishap(
    slug="power-outage",
    name=_("Power Outage"),
    tagline=_("You did save, right?"),
    copies=2,
    effect=Effect.SKIP_TURN,
    countered_by=(defenses.BACKUP_POWER_GENERATOR,),
)
BUDGET_CUTS = Mishap(
    slug="budget-cuts",
    name=_("Budget Cuts"),
    tagline=_("Something has to go."),
    price=25,
    effect=Effect.GIVE_UP_ASSET,
    countered_by=(defenses.REDUNDANT_SYSTEM,),
)
ATTEND_SECURITY_CONFERENCE = Boon(
    slug="attend-security-conference",
    name=_("Attend Security Conference"),
    tagline=_("Home with a bag of ideas."),
    price=25,
    effect=Effect.DRAW,
)
EXTREME_OVERHEATING = Mishap(
    slug="extreme-overheating",
    name=_("Extreme Overheating"),
    tagline=_("The fans gave up first."),
    price=30,
    aim=Aim((Subtype.SYSTEM, Subtype.SERVER)),
    effect=Effect.DISCARD_TARGET,
    countered_by=(defenses.REDUNDANT_SYSTEM,),
)
