"""The 21 cards. Their mechanics are the publisher's; the taglines are ours."""

from games.engine import Card, Origin, gettext_noop
from games.rulesets.protector.card_types import Asset, Attack, Defense, Effect, Mishap

DESKTOP_COMPUTER = Asset(
    slug="desktop-computer",
    name=gettext_noop("Desktop Computer"),
    tagline=gettext_noop("Big screen, big plans."),
    copies=3,
    points_per_round=1,
    origin=Origin.PUBLISHED,
)
LAPTOP = Asset(
    slug="laptop",
    name=gettext_noop("Laptop"),
    tagline=gettext_noop("Homework, anywhere."),
    copies=3,
    points_per_round=1,
    origin=Origin.PUBLISHED,
)
ISP_CONNECTION = Asset(
    slug="isp-connection",
    name=gettext_noop("ISP Connection"),
    tagline=gettext_noop("Your road to the internet."),
    copies=4,
    points_per_round=1,
    origin=Origin.PUBLISHED,
)
SERVER = Asset(
    slug="server",
    name=gettext_noop("Server"),
    tagline=gettext_noop("Always awake, always serving."),
    copies=2,
    points_per_round=1,
    origin=Origin.PUBLISHED,
)
WIRELESS_ROUTER = Asset(
    slug="wireless-router",
    name=gettext_noop("Wireless Router"),
    tagline=gettext_noop("Wi-Fi for every room."),
    copies=2,
    points_per_round=1,
    origin=Origin.PUBLISHED,
)
ANTI_MALWARE = Defense(
    slug="anti-malware",
    name=gettext_noop("Anti-Malware"),
    tagline=gettext_noop("Checks every file, every day."),
    copies=3,
    origin=Origin.PUBLISHED,
)
FIREWALL = Defense(
    slug="firewall",
    name=gettext_noop("Firewall"),
    tagline=gettext_noop("Not on the list? Not coming in."),
    copies=3,
    origin=Origin.PUBLISHED,
)
ENCRYPTION = Defense(
    slug="encryption",
    name=gettext_noop("Encryption"),
    tagline=gettext_noop("No key, no peeking."),
    copies=3,
    origin=Origin.PUBLISHED,
)
SECURITY_TRAINING = Defense(
    slug="security-training",
    name=gettext_noop("Security Training"),
    tagline=gettext_noop("Stop. Think. Then click."),
    copies=3,
    origin=Origin.PUBLISHED,
)
I_LOVE_YOU_VIRUS = Attack(
    slug="i-love-you-virus",
    name=gettext_noop("I Love You Virus"),
    tagline=gettext_noop("A love note with a nasty bite."),
    copies=2,
    points_per_round=-1,
    countered_by=(ANTI_MALWARE,),
    origin=Origin.PUBLISHED,
)
TROJAN_HORSE = Attack(
    slug="trojan-horse",
    name=gettext_noop("Trojan Horse"),
    tagline=gettext_noop("What a lovely free gift…"),
    copies=2,
    points_per_round=-1,
    countered_by=(ANTI_MALWARE,),
    origin=Origin.PUBLISHED,
)
DENIAL_OF_SERVICE = Attack(
    slug="denial-of-service",
    name=gettext_noop("Denial of Service"),
    tagline=gettext_noop("A million knocks at one door."),
    copies=2,
    points_per_round=-1,
    countered_by=(FIREWALL,),
    origin=Origin.PUBLISHED,
)
IP_SPOOFING = Attack(
    slug="ip-spoofing",
    name=gettext_noop("IP Spoofing"),
    tagline=gettext_noop("That is not its real address."),
    copies=2,
    points_per_round=-1,
    countered_by=(FIREWALL,),
    origin=Origin.PUBLISHED,
)
WIRELESS_SNIFFING = Attack(
    slug="wireless-sniffing",
    name=gettext_noop("Wireless Sniffing"),
    tagline=gettext_noop("Someone is listening in."),
    copies=3,
    points_per_round=-1,
    countered_by=(ENCRYPTION,),
    origin=Origin.PUBLISHED,
)
PASSWORD_CRACKED = Attack(
    slug="password-cracked",
    name=gettext_noop("Password Cracked"),
    tagline=gettext_noop("It was 1234, wasn't it?"),
    copies=3,
    points_per_round=-1,
    countered_by=(SECURITY_TRAINING,),
    origin=Origin.PUBLISHED,
)
PHISHING = Attack(
    slug="phishing",
    name=gettext_noop("Phishing"),
    tagline=gettext_noop("You won! Just click here…"),
    copies=3,
    points_per_round=-1,
    countered_by=(SECURITY_TRAINING,),
    origin=Origin.PUBLISHED,
)
ANTI_MALWARE_NOT_UPDATED = Attack(
    slug="anti-malware-not-updated",
    name=gettext_noop("Anti-Malware Not Updated"),
    tagline=gettext_noop("It only knows the old bugs."),
    copies=2,
    points_per_round=-1,
    countered_by=(ANTI_MALWARE,),
    breaks=ANTI_MALWARE,
    origin=Origin.PUBLISHED,
)
FIREWALL_RULES_NOT_UPDATED = Attack(
    slug="firewall-rules-not-updated",
    name=gettext_noop("Firewall Rules Not Updated"),
    tagline=gettext_noop("Old rules leave new gaps."),
    copies=2,
    points_per_round=-1,
    countered_by=(FIREWALL,),
    breaks=FIREWALL,
    origin=Origin.PUBLISHED,
)
WEAK_ENCRYPTION_KEY = Attack(
    slug="weak-encryption-key",
    name=gettext_noop("Weak Encryption Key"),
    tagline=gettext_noop("A key anyone could guess."),
    copies=2,
    points_per_round=-1,
    countered_by=(ENCRYPTION,),
    breaks=ENCRYPTION,
    origin=Origin.PUBLISHED,
)
HARDWARE_FAILURE = Mishap(
    slug="hardware-failure",
    name=gettext_noop("Hardware Failure"),
    tagline=gettext_noop("Is it meant to smoke like that?"),
    copies=3,
    effect=Effect.DISCARD_ASSET,
    origin=Origin.PUBLISHED,
)
FORGOT_TO_PATCH = Mishap(
    slug="forgot-to-patch",
    name=gettext_noop("Forgot to Patch"),
    tagline=gettext_noop("Remind me tomorrow. Again."),
    copies=2,
    effect=Effect.RAID_HAND,
    absorbed_by=SECURITY_TRAINING,
    origin=Origin.PUBLISHED,
)

CARDS: dict[str, Card] = {
    card.slug: card
    for card in (
        DESKTOP_COMPUTER,
        LAPTOP,
        ISP_CONNECTION,
        SERVER,
        WIRELESS_ROUTER,
        ANTI_MALWARE,
        FIREWALL,
        ENCRYPTION,
        SECURITY_TRAINING,
        I_LOVE_YOU_VIRUS,
        TROJAN_HORSE,
        DENIAL_OF_SERVICE,
        IP_SPOOFING,
        WIRELESS_SNIFFING,
        PASSWORD_CRACKED,
        PHISHING,
        ANTI_MALWARE_NOT_UPDATED,
        FIREWALL_RULES_NOT_UPDATED,
        WEAK_ENCRYPTION_KEY,
        HARDWARE_FAILURE,
        FORGOT_TO_PATCH,
    )
}
