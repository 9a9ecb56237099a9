from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Aim, Defense, Remedy, Scoring, Subtype

ANTI_MALWARE = Defense(
    slug="anti-malware",
    name=_("Anti-Malware/Virus"),
    tagline=_("Nothing runs until it is checked."),
    copies=3,
    subtypes=(Subtype.ANTI_MALWARE,),
    remedy=Remedy.WALL,
)
BACKUP_POWER_GENERATOR = Defense(
    slug="backup-power-generator",
    name=_("Backup Power Generator"),
    tagline=_("The lights flicker. Then they stay on."),
    copies=2,
    remedy=Remedy.OFFER,
    returns_to_deck=True,
)
ENCRYPTION = Defense(
    slug="encryption",
    name=_("Encryption"),
    tagline=_("Listen all you like."),
    copies=2,
    subtypes=(Subtype.ENCRYPTION,),
    aim=Aim((Subtype.WIRELESS_NETWORK,), is_own=True),
    remedy=Remedy.WALL,
)
HOST_BASED_FIREWALL = Defense(
    slug="host-based-firewall",
    name=_("Host-based Firewall"),
    tagline=_("Every computer gets its own door guard."),
    copies=4,
    subtypes=(Subtype.FIREWALL,),
    remedy=Remedy.WALL,
)
OS_UPDATE = Defense(
    slug="os-update",
    name=_("OS Update/Patch"),
    tagline=_("Restart now. Yes, now."),
    copies=3,
    subtypes=(Subtype.SOFTWARE_UPDATE,),
    remedy=Remedy.ABSORB,
)
FIREWALL = Defense(
    slug="firewall",
    name=_("Firewall"),
    tagline=_("One gate for the whole network."),
    price=20,
    subtypes=(Subtype.FIREWALL,),
    remedy=Remedy.WALL,
)
TWO_FACTOR_AUTHENTICATION = Defense(
    slug="two-factor-authentication",
    name=_("Two-Factor Authentication"),
    tagline=_("A password is only half the key."),
    price=25,
    subtypes=(Subtype.POLICY,),
    remedy=Remedy.WALL,
)
SECURE_CODING_PRACTICES = Defense(
    slug="secure-coding-practices",
    name=_("Secure Coding Practices"),
    tagline=_("Never trust what is typed in."),
    price=15,
    subtypes=(Subtype.POLICY,),
    remedy=Remedy.WALL,
)
REDUNDANT_SYSTEM = Defense(
    slug="redundant-system",
    name=_("Redundant System"),
    tagline=_("One to run, and one to spare."),
    price=20,
    remedy=Remedy.OFFER,
)
INTRUSION_PREVENTION = Defense(
    slug="intrusion-prevention",
    name=_("Intrusion Prevention"),
    tagline=_("It sees odd traffic, and cuts it off."),
    price=40,
    subtypes=(Subtype.IPS,),
    remedy=Remedy.SWEEP,
)
SECURITY_SYSTEMS_ADMINISTRATOR = Defense(
    slug="security-systems-administrator",
    name=_("Security Systems Administrator"),
    tagline=_("Someone reads the logs."),
    price=30,
    subtypes=(Subtype.PERSONNEL,),
    rounds=3,
    remedy=Remedy.GATE,
)
DEFENSE_IN_DEPTH = Defense(
    slug="defense-in-depth",
    name=_("Defense In Depth"),
    tagline=_("Behind each wall, another."),
    price=20,
    subtypes=(Subtype.POLICY,),
    points_per_round=1,
    scoring=Scoring.PER_DEFENSE,
    rounds=1,
)
HONEYPOT = Defense(
    slug="honeypot",
    name=_("Honeypot"),
    tagline=_("Looks sweet. Holds nothing."),
    price=15,
    aim=Aim((Subtype.SERVER,), is_own=True),
    remedy=Remedy.OFFER,
)
