"""Both pools of 162. No list is published, so but for 16 names these cards are ours."""

from dataclasses import replace

from games.rulesets.realm.card_types import RealmCard
from games.rulesets.realm.cards import (
    blue_large,
    blue_medium,
    blue_small,
    red_hacktivist,
    red_nation_state,
    red_script_kiddie,
)
from games.rulesets.realm.cards.realms import realms_of

_BLUE = [
    replace(card, suit="blue", tier=tier)
    for tier, module in enumerate((blue_small, blue_medium, blue_large))
    for card in module.CARDS
]
_SPECIFIC_ANSWERS = [card for card in _BLUE if card.answer and card.answer.against]
_RED = [
    replace(
        card,
        suit="red",
        tier=tier,
        countered_by=tuple(answer for answer in _SPECIFIC_ANSWERS if answer.answers(card)),
    )
    for tier, module in enumerate((red_script_kiddie, red_hacktivist, red_nation_state))
    for card in module.CARDS
]

CARDS: dict[str, RealmCard] = {
    card.slug: card
    for card in (*realms_of("blue").values(), *_BLUE, *realms_of("red").values(), *_RED)
}

_LINKS = (
    ("gateway", "scada-web-interface"),
    ("scada-web-interface", "rtu-plc"),
    ("rtu-plc", "pump-station"),
    ("rtu-plc", "hmi"),
    ("rtu-plc", "booster-pump"),
    ("firewall", "gateway"),
    ("active-directory", "gateway"),
    ("honeypot", "firewall"),
    ("data-diode", "scada-web-interface"),
    ("well", "pump-station"),
    ("river-intake", "pump-station"),
    ("river-intake", "filter-beds"),
    ("standby-generator", "pump-station"),
    ("pump-station", "chlorination-unit"),
    ("filter-beds", "uv-disinfection"),
    ("chlorination-unit", "water-tower"),
    ("uv-disinfection", "reservoir"),
    ("booster-pump", "water-tower"),
    ("booster-pump", "reservoir"),
)

CONNECTIONS: dict[str, tuple[str, ...]] = {
    slug: tuple(one if other == slug else other for one, other in _LINKS if slug in (one, other))
    for slug in CARDS
}
"""The partners on each Asset's Connection line."""
