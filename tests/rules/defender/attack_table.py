"""Every attack as the card tables give it, and a network on which each can land."""

from typing import NamedTuple

from games.engine import Card
from games.rulesets.defender.cards.assets import (
    DATABASE_SERVER,
    DESKTOP_COMPUTER,
    DIGITAL_MEDIA_ARCHIVE,
    WIRELESS_ROUTER,
)
from games.rulesets.defender.cards.attacks import (
    ADVANCED_PERSISTENT_DOS,
    ADVANCED_PERSISTENT_THREAT,
    BUFFER_OVERFLOW,
    DATA_EXFILTRATION,
    DENIAL_OF_SERVICE,
    I_LOVE_YOU_VIRUS,
    PASSWORD_CRACKED,
    PHISHING,
    POLYMORPHIC_MALWARE,
    RANSOMWARE,
    SPEAR_PHISHING,
    SPOOFING_HACKING,
    SPYWARE,
    SQL_INJECTION,
    TROJAN_HORSE,
    WIRELESS_SNIFFING,
    ZERO_DAY_EXPLOIT,
    ZEUS,
)
from tests.rules.defender.scenario import START, On

EXPOSED = [*START, WIRELESS_ROUTER, DATABASE_SERVER, On(DIGITAL_MEDIA_ARCHIVE, DATABASE_SERVER)]
EXPOSED_EARNS = 4


class Row(NamedTuple):
    costs: list
    """In each of the four rounds from the one in which it is played."""
    on: Card | None = None


ATTACKS = {
    ADVANCED_PERSISTENT_DOS: Row([2, 2, 2, 2]),
    DENIAL_OF_SERVICE: Row([1, 0, 0, 0], on=DESKTOP_COMPUTER),
    I_LOVE_YOU_VIRUS: Row([1, 1, 1, 1]),
    TROJAN_HORSE: Row([1, 1, 1, 1]),
    PASSWORD_CRACKED: Row([1, 1, 0, 0]),
    PHISHING: Row([2, 2, 0, 0]),
    WIRELESS_SNIFFING: Row([2, 2, 0, 0], on=WIRELESS_ROUTER),
    SPOOFING_HACKING: Row([2, 2, 2, 2]),
    SPEAR_PHISHING: Row([2, 2, 2, 0]),
    SPYWARE: Row([1, 1, 0, 0]),
    RANSOMWARE: Row([1, 1, 1, 0], on=DESKTOP_COMPUTER),
    ZEUS: Row([2, 2, 2, 2]),
    POLYMORPHIC_MALWARE: Row([2, 0, 0, 0]),
    ADVANCED_PERSISTENT_THREAT: Row([4, 0, 0, 0]),
    SQL_INJECTION: Row([1, 1, 1, 0]),
    BUFFER_OVERFLOW: Row([3, 0, 0, 0]),
    ZERO_DAY_EXPLOIT: Row([5, 0, 0, 0], on=DATABASE_SERVER),
    DATA_EXFILTRATION: Row([4, 0, 0, 0], on=DATABASE_SERVER),
}
EVERY_ATTACK = [On(card, row.on) if row.on else card for card, row in ATTACKS.items()]
