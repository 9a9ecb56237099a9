from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import ClassVar, NamedTuple

from games.engine import Card, Origin
from games.engine import gettext_noop as _


class Subtype(StrEnum):
    """Each value is the name that players see."""

    SYSTEM = _("System")
    SERVER = _("Server")
    SERVICE_PROVIDER = _("Service Provider")
    WIRELESS = _("Wireless")
    WIRELESS_NETWORK = _("Wireless Network")
    MOBILE = _("Mobile")
    DATA = _("Data")
    ANTI_MALWARE = _("Anti-Malware")
    ENCRYPTION = _("Encryption")
    FIREWALL = _("Firewall")
    SOFTWARE_UPDATE = _("Software Update")
    POLICY = _("Policy")
    IPS = _("IPS")
    PERSONNEL = _("Personnel")
    DENIAL = _("Denial")
    MALWARE = _("Malware")
    TROJAN = _("Trojan")
    HACK = _("Hack")
    PHISHING = _("Phishing")
    INFORMATION_GATHERING = _("Information Gathering")
    CODE_EXPLOIT = _("Code Exploit")
    DATA_BREACH = _("Data Breach")


class Aim(NamedTuple):
    """What a card is played on. It stays attached there, unless it discards its target."""

    subtypes: tuple[Subtype, ...]
    is_own: bool = False


class Effect(Enum):
    DISCARD_TARGET = auto()
    GIVE_UP_ASSET = auto()
    RAID_HAND = auto()
    SKIP_TURN = auto()
    DRAW = auto()


class Remedy(Enum):
    """How a card deals with the threats that name it in `countered_by`."""

    WALL = auto()
    """Clears them all on entry, and keeps attacks out."""
    GATE = auto()
    """Keeps attacks out, but clears none."""
    SWEEP = auto()
    """Clears one in each of its owner's turns."""
    CURE = auto()
    """Clears one, and is discarded."""
    ABSORB = auto()
    """Is used up in cancelling one."""
    OFFER = auto()
    """The same, if its owner wishes."""


class Scoring(Enum):
    FLAT = auto()
    DOUBLED_BY_PERSONNEL = auto()
    PER_DEFENSE = auto()
    PER_DATA_CARD = auto()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DefenderCard(Card):
    is_hostile: ClassVar[bool] = False
    is_event: ClassVar[bool] = False

    origin: Origin = Origin.PUBLISHED
    copies: int = 0
    """In the starter deck. A booster has none, and a price instead."""
    price: int = 0
    subtypes: tuple[Subtype, ...] = ()
    scoring: Scoring = Scoring.FLAT
    rounds: int = 0
    """How many scorings it lasts; 0 is until it is removed."""
    needs: Subtype | None = None
    """What must already be in the network where it lands."""
    aim: Aim | None = None
    effect: Effect | None = None
    remedy: Remedy | None = None
    slots: int = 0
    takes_slot: bool = False
    saves_data: bool = False
    silences: bool = False
    drains_deck: bool = False
    returns_to_deck: bool = False

    @property
    def stays(self) -> bool:
        return not self.is_event or bool(self.points_per_round) or self.effect is Effect.SKIP_TURN


class Asset(DefenderCard):
    kind = "asset"


class Defense(DefenderCard):
    kind = "defense"


class Attack(DefenderCard):
    kind = "attack"
    is_hostile = True


class Boon(DefenderCard):
    """An Event that helps its player."""

    kind = "event"
    is_event = True


class Mishap(DefenderCard):
    """An Event that befalls an opponent."""

    kind = "event"
    is_event = True
    is_hostile = True
