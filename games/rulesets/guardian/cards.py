"""The 50 cards. The publisher gives only their totals, so the names and the split are ours."""

from games.engine import Card, Origin
from games.engine import gettext_noop as _

HOUSE, LOCK, SHIELD, WIRELESS = "house", "lock", "shield", "wireless"
EVERY_ICON = "every-icon"


class Asset(Card):
    kind = "asset"


class Defense(Card):
    kind = "defense"


class Attack(Card):
    kind = "attack"


def _asset(icon: str, slug: str, name: str, tagline: str) -> Card:
    return Asset(slug=slug, name=name, tagline=tagline, suit=icon, copies=1, origin=Origin.OWN)


def _defense(icon: str, slug: str, name: str, tagline: str) -> Card:
    return Defense(slug=slug, name=name, tagline=tagline, suit=icon, copies=2, origin=Origin.OWN)


def _attack(icon: str, slug: str, name: str, tagline: str) -> Card:
    """Every defense with the same icon stops it, in real life as in the game."""
    return Attack(
        slug=slug,
        name=name,
        tagline=tagline,
        suit=icon,
        copies=2,
        countered_by=tuple(defense for defense in DEFENSES if defense.suit == icon),
        origin=Origin.OWN,
    )


ASSETS = (
    _asset(HOUSE, "my-name", _("My Name"), _("It tells people who you are.")),
    _asset(HOUSE, "my-address", _("My Address"), _("It tells people where you live.")),
    _asset(HOUSE, "my-photos", _("My Photos"), _("They are for your family and friends.")),
    _asset(HOUSE, "my-birthday", _("My Birthday"), _("Your special day is private, too.")),
    _asset(LOCK, "tablet", _("Tablet"), _("A flat computer that you tap.")),
    _asset(LOCK, "laptop", _("Laptop"), _("A computer that folds.")),
    _asset(LOCK, "phone", _("Phone"), _("A computer for your pocket.")),
    _asset(LOCK, "game-console", _("Game Console"), _("A computer for playing.")),
    _asset(SHIELD, "drawing-app", _("Drawing App"), _("Paint with your finger.")),
    _asset(SHIELD, "puzzle-game", _("Puzzle Game"), _("Make the pieces fit.")),
    _asset(SHIELD, "story-app", _("Story App"), _("It reads to you.")),
    _asset(SHIELD, "music-app", _("Music App"), _("It plays your songs.")),
    _asset(WIRELESS, "home-wi-fi", _("Home Wi-Fi"), _("It sends the internet through the air.")),
    _asset(WIRELESS, "video-call", _("Video Call"), _("Wave to someone far away.")),
    _asset(WIRELESS, "smart-speaker", _("Smart Speaker"), _("It listens and talks back.")),
    _asset(WIRELESS, "wireless-printer", _("Wireless Printer"), _("It prints with no cord.")),
)
DEFENSES = (
    _defense(HOUSE, "keep-it-private", _("Keep It Private"), _("You do not have to tell.")),
    _defense(HOUSE, "ask-a-grown-up", _("Ask a Grown-Up"), _("Not sure? Show someone you trust.")),
    _defense(LOCK, "screen-lock", _("Screen Lock"), _("Only you can open it.")),
    _defense(LOCK, "safe-place", _("Safe Place"), _("Put it away when you are done.")),
    _defense(SHIELD, "virus-scanner", _("Virus Scanner"), _("It finds computer germs.")),
    _defense(SHIELD, "update", _("Update"), _("It fixes the holes in your apps.")),
    _defense(WIRELESS, "wi-fi-password", _("Wi-Fi Password"), _("It locks your Wi-Fi.")),
    _defense(WIRELESS, "scrambler", _("Scrambler"), _("It jumbles what you send.")),
)
ATTACKS = (
    _attack(HOUSE, "nosy-stranger", _("Nosy Stranger"), _("It asks where you live.")),
    _attack(HOUSE, "trick-message", _("Trick Message"), _("It says you won a prize.")),
    _attack(LOCK, "sneaky-peeker", _("Sneaky Peeker"), _("It picks up your tablet to look.")),
    _attack(LOCK, "button-masher", _("Button Masher"), _("It grabs your laptop and makes a mess.")),
    _attack(SHIELD, "computer-virus", _("Computer Virus"), _("It makes your apps sick.")),
    _attack(SHIELD, "computer-worm", _("Computer Worm"), _("It wriggles from screen to screen.")),
    _attack(WIRELESS, "wi-fi-listener", _("Wi-Fi Listener"), _("It listens to what you send.")),
    _attack(WIRELESS, "wi-fi-sneak", _("Wi-Fi Sneak"), _("It creeps onto your Wi-Fi.")),
    _attack(EVERY_ICON, "master-trickster", _("Master Trickster"), _("It knows every trick.")),
)

CARDS: dict[str, Card] = {card.slug: card for card in (*ASSETS, *DEFENSES, *ATTACKS)}
