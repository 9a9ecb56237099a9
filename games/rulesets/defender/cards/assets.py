from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Aim, Asset, Effect, Scoring, Subtype

DESKTOP_COMPUTER = Asset(
    slug="desktop-computer",
    name=_("Desktop Computer"),
    tagline=_("Where the work gets done."),
    copies=3,
    subtypes=(Subtype.SYSTEM,),
    points_per_round=1,
    takes_slot=True,
)
LAPTOP_COMPUTER = Asset(
    slug="laptop-computer",
    name=_("Laptop Computer"),
    tagline=_("No cables, no limits. Until the battery."),
    copies=3,
    subtypes=(Subtype.SYSTEM, Subtype.WIRELESS),
    points_per_round=1,
    needs=Subtype.WIRELESS_NETWORK,
)
DEDICATED_SERVER = Asset(
    slug="dedicated-server",
    name=_("Dedicated Server"),
    tagline=_("One job, all day, all night."),
    copies=1,
    subtypes=(Subtype.SERVER,),
    points_per_round=2,
    takes_slot=True,
    aim=Aim((Subtype.SYSTEM,), is_own=True),
    effect=Effect.DISCARD_TARGET,
)
ISP_CONNECTION = Asset(
    slug="isp-connection",
    name=_("ISP Connection"),
    tagline=_("No line, no business."),
    copies=3,
    subtypes=(Subtype.SERVICE_PROVIDER,),
    points_per_round=1,
    slots=2,
)
WIRELESS_ROUTER = Asset(
    slug="wireless-router",
    name=_("Wireless Router"),
    tagline=_("Your network, in the air."),
    copies=2,
    subtypes=(Subtype.WIRELESS_NETWORK,),
)
DATABASE_SERVER = Asset(
    slug="database-server",
    name=_("Database Server"),
    tagline=_("Every record in its row."),
    price=20,
    subtypes=(Subtype.SERVER,),
    points_per_round=1,
    takes_slot=True,
)
DIGITAL_MEDIA_ARCHIVE = Asset(
    slug="digital-media-archive",
    name=_("Digital Media Archive"),
    tagline=_("Years of work on one shelf."),
    price=15,
    subtypes=(Subtype.DATA,),
    points_per_round=1,
    aim=Aim((Subtype.SERVER,), is_own=True),
)
DATA_BACKUP = Asset(
    slug="data-backup",
    name=_("Data Backup"),
    tagline=_("Dull, until the day it is not."),
    price=15,
    subtypes=(Subtype.DATA,),
    aim=Aim((Subtype.SERVER,), is_own=True),
    saves_data=True,
)
ALL_IN_ONE_COMPUTER = Asset(
    slug="all-in-one-computer",
    name=_("All-in-One Computer"),
    tagline=_("The screen is the computer."),
    price=25,
    subtypes=(Subtype.SYSTEM,),
    points_per_round=1,
)
SMARTPHONE = Asset(
    slug="smartphone",
    name=_("Smartphone"),
    tagline=_("The office in your pocket."),
    price=25,
    subtypes=(Subtype.SYSTEM, Subtype.MOBILE),
    points_per_round=1,
)
OFFICE_LAPTOP = Asset(
    slug="office-laptop",
    name=_("Office Laptop"),
    tagline=_("Best with someone to look after it."),
    price=30,
    subtypes=(Subtype.SYSTEM, Subtype.WIRELESS),
    points_per_round=1,
    scoring=Scoring.DOUBLED_BY_PERSONNEL,
)
SCHOLARSHIP_FOR_SERVICE = Asset(
    slug="scholarship-for-service",
    name=_("Scholarship for Service"),
    tagline=_("Study now, defend later."),
    price=25,
    points_per_round=2,
    rounds=2,
)
