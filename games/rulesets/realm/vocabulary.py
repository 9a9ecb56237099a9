"""The words that cards are declared in. An enum's value is the name that players see."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from games.engine import gettext_noop as _


class Phase(StrEnum):
    """Red's attack chain, in order."""

    RECON = _("Recon")
    WEAPONIZE = _("Weaponize")
    DELIVERY = _("Delivery")
    EXPLOIT = _("Exploit")
    INSTALL = _("Install")
    C2 = _("C2")
    OBJECTIVES = _("Objectives")


class Function(StrEnum):
    """Blue's five functions, from the NIST Cybersecurity Framework."""

    IDENTIFY = _("Identify")
    PROTECT = _("Protect")
    DETECT = _("Detect")
    RESPOND = _("Respond")
    RECOVER = _("Recover")


class Vector(StrEnum):
    """How a Red card gets at the utility. Blue's answers name these."""

    SCANNING = _("Scanning")
    TRICKERY = _("Trickery")
    PASSWORD = _("Password")
    KNOWN_FLAW = _("Known flaw")
    MALWARE = _("Malware")
    FLOOD = _("Flood")
    REMOTE_ACCESS = _("Remote access")
    PIVOT = _("Pivot")
    TAMPERING = _("Tampering")
    DECEPTION = _("Deception")
    DATA_LOSS = _("Data loss")
    DATA_THEFT = _("Data theft")
    ON_SITE = _("On site")
    SUPPLY_CHAIN = _("Supply chain")
    STEALTH = _("Stealth")
    INTRUDER = _("Intruder")
    BAD_DAY = _("Bad day")


class Zone(StrEnum):
    """Where a Blue Asset stands, by its AWIA-style label. The sixth zone holds consequences."""

    SOURCE = "AWIA-S"
    PUMPING = "AWIA-D"
    TREATMENT = "AWIA-T"
    STORAGE = "AWIA-ST"
    CONTROL = "AWIA-C"


class Aim(Enum):
    """What a card is played on. All but the last are the other team's."""

    ASSET = auto()
    CYBER_ASSET = auto()
    WATER_ASSET = auto()
    COMPROMISED_ASSET = auto()
    BRIDGED_ASSET = auto()
    """One that is connected to a Compromised Asset."""
    PROTOCOL = auto()
    OPERATOR = auto()
    ANSWERED = auto()
    """A card in play that this card's `answer` names."""
    OWN_ASSET = auto()


class Verb(Enum):
    DAMAGE = auto()
    DAMAGE_ALL = auto()
    DRAIN = auto()
    DISABLE = auto()
    REMOVE = auto()
    PRIME = auto()
    DISCARD = auto()
    REVEAL_HAND = auto()
    REVEAL_DECK = auto()
    DRAW = auto()
    FETCH_REALM = auto()
    SURGE = auto()
    RESTORE = auto()
    REPAIR = auto()
    REPAIR_ALL = auto()
    REBUILD = auto()
    BREAK_CHAIN = auto()


HARMFUL = (Verb.DAMAGE, Verb.DAMAGE_ALL, Verb.DRAIN)

Effects = dict[Verb, int]
"""What happens, in order, and by how much."""


class Manner(Enum):
    BARS = auto()
    """While it is in play, they cannot be played."""
    SOFTENS = auto()
    """While it is in play, they do less harm."""
    REMOVES = auto()
    CANCELS = auto()
    REDUCES = auto()
    REVEALS = auto()


REACTIONS = (Manner.CANCELS, Manner.REDUCES, Manner.REVEALS)


class Answer(NamedTuple):
    """How a card deals with the other team's. It is the one statement of what stops what."""

    manner: Manner
    against: tuple[Vector | Function, ...] = ()
    """Empty is anything."""
    amount: int = 0


class Aura(Enum):
    """What a card does for its team for as long as it is active."""

    DAMAGE = auto()
    ATTACK = auto()
    ASSET_DEFENSE = auto()
    DISCOUNT = auto()
    NO_RESTORING = auto()
