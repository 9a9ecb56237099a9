"""The 25 starter cards and 30 boosters. The mechanics are the publisher's, the taglines ours."""

from games.rulesets.defender.card_types import DefenderCard
from games.rulesets.defender.cards import assets, attacks, defenses, events, training

CARDS: dict[str, DefenderCard] = {
    card.slug: card
    for module in (assets, defenses, attacks, events, training)
    for card in vars(module).values()
    if isinstance(card, DefenderCard)
}
