from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Aim, Attack, Scoring, Subtype
from games.rulesets.defender.cards import defenses, training

_STOP_MALWARE = (defenses.ANTI_MALWARE, defenses.INTRUSION_PREVENTION)
_STOP_PHISHING = (training.PHISHING_TRAINING, defenses.SECURITY_SYSTEMS_ADMINISTRATOR)
_STOP_ANY_HACK = (defenses.INTRUSION_PREVENTION, defenses.SECURITY_SYSTEMS_ADMINISTRATOR)
_STOP_SMALL_HACKS = (defenses.TWO_FACTOR_AUTHENTICATION, *_STOP_ANY_HACK)

ADVANCED_PERSISTENT_DOS = Attack(
    slug="advanced-persistent-dos",
    name=_("Advanced Persistent DoS"),
    tagline=_("The flood that never lets up."),
    copies=3,
    subtypes=(Subtype.DENIAL,),
    points_per_round=-2,
    countered_by=(defenses.HOST_BASED_FIREWALL,),
)
DENIAL_OF_SERVICE = Attack(
    slug="denial-of-service",
    name=_("Denial of Service (DoS)"),
    tagline=_("Too busy to answer anyone."),
    copies=2,
    subtypes=(Subtype.DENIAL,),
    rounds=1,
    aim=Aim((Subtype.SYSTEM,)),
    silences=True,
    countered_by=(defenses.HOST_BASED_FIREWALL,),
)
I_LOVE_YOU_VIRUS = Attack(
    slug="i-love-you-virus",
    name=_("“I Love You” Virus"),
    tagline=_("It says that to everyone."),
    copies=2,
    subtypes=(Subtype.MALWARE,),
    points_per_round=-1,
    countered_by=_STOP_MALWARE,
)
TROJAN_HORSE = Attack(
    slug="trojan-horse",
    name=_("Trojan Horse"),
    tagline=_("You installed it yourself."),
    copies=2,
    subtypes=(Subtype.MALWARE, Subtype.TROJAN),
    points_per_round=-1,
    countered_by=_STOP_MALWARE,
)
PASSWORD_CRACKED = Attack(
    slug="password-cracked",
    name=_("Password Cracked"),
    tagline=_("Your dog’s name, and a 1."),
    copies=2,
    subtypes=(Subtype.HACK,),
    points_per_round=-1,
    rounds=2,
    countered_by=(training.SECURITY_TRAINING, *_STOP_SMALL_HACKS),
)
PHISHING = Attack(
    slug="phishing",
    name=_("Phishing"),
    tagline=_("Urgent! Verify your account!"),
    copies=2,
    subtypes=(Subtype.PHISHING,),
    points_per_round=-2,
    rounds=2,
    countered_by=(training.SECURITY_TRAINING, *_STOP_PHISHING),
)
WIRELESS_SNIFFING = Attack(
    slug="wireless-sniffing",
    name=_("Wireless Sniffing"),
    tagline=_("Open Wi-Fi has open ears."),
    copies=2,
    subtypes=(Subtype.INFORMATION_GATHERING,),
    points_per_round=-2,
    rounds=2,
    aim=Aim((Subtype.WIRELESS_NETWORK,)),
    countered_by=(defenses.ENCRYPTION,),
)
SPOOFING_HACKING = Attack(
    slug="spoofing-hacking",
    name=_("Spoofing/Hacking"),
    tagline=_("A trusted name on a stranger’s knock."),
    price=35,
    subtypes=(Subtype.HACK,),
    points_per_round=-2,
    countered_by=(defenses.FIREWALL, *_STOP_SMALL_HACKS),
)
SPEAR_PHISHING = Attack(
    slug="spear-phishing",
    name=_("Spear Phishing"),
    tagline=_("This one knows your name."),
    price=35,
    subtypes=(Subtype.PHISHING,),
    points_per_round=-2,
    rounds=3,
    countered_by=_STOP_PHISHING,
)
SPYWARE = Attack(
    slug="spyware",
    name=_("Spyware"),
    tagline=_("It takes notes on you."),
    price=15,
    subtypes=(Subtype.MALWARE,),
    points_per_round=-1,
    rounds=2,
    countered_by=_STOP_MALWARE,
)
RANSOMWARE = Attack(
    slug="ransomware",
    name=_("Ransomware"),
    tagline=_("Your files, for a price."),
    price=20,
    subtypes=(Subtype.MALWARE,),
    rounds=3,
    aim=Aim((Subtype.SYSTEM,)),
    silences=True,
    countered_by=_STOP_MALWARE,
)
ZEUS = Attack(
    slug="zeus",
    name=_("Zeus"),
    tagline=_("It waits for you to visit the bank."),
    price=30,
    subtypes=(Subtype.MALWARE, Subtype.TROJAN),
    points_per_round=-2,
    countered_by=_STOP_MALWARE,
)
POLYMORPHIC_MALWARE = Attack(
    slug="polymorphic-malware",
    name=_("Polymorphic Malware"),
    tagline=_("Never the same face twice."),
    price=20,
    subtypes=(Subtype.MALWARE,),
    points_per_round=-2,
    rounds=1,
    countered_by=(defenses.INTRUSION_PREVENTION,),
)
ADVANCED_PERSISTENT_THREAT = Attack(
    slug="advanced-persistent-threat",
    name=_("Advanced Persistent Threat"),
    tagline=_("They have been here for months."),
    price=25,
    subtypes=(Subtype.HACK,),
    points_per_round=-4,
    rounds=1,
    needs=Subtype.TROJAN,
    countered_by=_STOP_ANY_HACK,
)
SQL_INJECTION = Attack(
    slug="sql-injection",
    name=_("SQL Injection"),
    tagline=_("The search box takes orders."),
    price=25,
    subtypes=(Subtype.CODE_EXPLOIT,),
    points_per_round=-1,
    rounds=3,
    drains_deck=True,
    countered_by=(defenses.SECURE_CODING_PRACTICES,),
)
BUFFER_OVERFLOW = Attack(
    slug="buffer-overflow",
    name=_("Buffer Overflow"),
    tagline=_("More than the box can hold."),
    price=25,
    subtypes=(Subtype.CODE_EXPLOIT,),
    points_per_round=-3,
    rounds=1,
    countered_by=(defenses.SECURE_CODING_PRACTICES,),
)
ZERO_DAY_EXPLOIT = Attack(
    slug="zero-day-exploit",
    name=_("Zero-Day Exploit"),
    tagline=_("There is no patch yet."),
    price=30,
    subtypes=(Subtype.HACK,),
    points_per_round=-5,
    rounds=1,
    aim=Aim((Subtype.SERVER,)),
    countered_by=_STOP_ANY_HACK,
)
DATA_EXFILTRATION = Attack(
    slug="data-exfiltration",
    name=_("Data Exfiltration"),
    tagline=_("Out the back door, file by file."),
    price=20,
    subtypes=(Subtype.DATA_BREACH,),
    points_per_round=-4,
    scoring=Scoring.PER_DATA_CARD,
    rounds=1,
    aim=Aim((Subtype.SERVER,)),
    countered_by=(defenses.HONEYPOT, defenses.SECURITY_SYSTEMS_ADMINISTRATOR),
)
