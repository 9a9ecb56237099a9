"""What makes a deck legal, and the decks that the computer's rivals bring."""

from collections import Counter

from games.engine import Deck, DeckRules, Phrase, Rival
from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import DefenderCard, Subtype
from games.rulesets.defender.cards import CARDS, assets, attacks, defenses, events

FEWEST_CARDS = 50
MOST_COPIES = 4
BYTES_PER_ROUND = 2
ROUNDS_PAID = 5  # so that a one-round game is no way to get rich
BYTES_PER_ROUND_WON = 2

STARTER: Deck = {card.slug: card.copies for card in CARDS.values() if card.copies}


def cards_with(subtype: Subtype, deck: Deck) -> list[str]:
    return [slug for slug, card in CARDS.items() if deck.get(slug) and subtype in card.subtypes]


def problems(deck: Deck) -> list[Phrase]:
    found = []
    if (short := FEWEST_CARDS - sum(deck.values())) > 0:
        found.append(Phrase(_("A deck needs at least 50 cards. Add {number} more."), number=short))
    if too_many := tuple(slug for slug, copies in deck.items() if copies > MOST_COPIES):
        template = _("A deck may hold at most {number} copies of a card. Take out some {cards}.")
        found.append(Phrase(template, too_many, MOST_COPIES))
    if not cards_with(Subtype.SYSTEM, deck):
        template = _("You start with a System in play, so add one, such as {cards}.")
        found.append(Phrase(template, (assets.DESKTOP_COMPUTER.slug,)))
    if not cards_with(Subtype.SERVICE_PROVIDER, deck):
        template = _("You start with a Service Provider in play, so add an {cards}.")
        found.append(Phrase(template, (assets.ISP_CONNECTION.slug,)))
    return found


DECK_RULES = DeckRules(
    starter=STARTER,
    prices={card.slug: card.price for card in CARDS.values() if card.price},
    problems=problems,
    how_to_earn=_(
        "Finish a game to earn up to 10 bytes, and 2 more for each round in which you score most."
    ),
)


def _starter_with(*boosters: DefenderCard) -> Deck:
    return dict(Counter(STARTER) + Counter(card.slug for card in boosters))


RIVALS = (
    Rival(
        "bastion",
        _("Bastion"),
        _("Builds walls, and rarely strikes"),
        aggression=0.1,
        deck=_starter_with(
            defenses.FIREWALL,
            defenses.TWO_FACTOR_AUTHENTICATION,
            defenses.REDUNDANT_SYSTEM,
            defenses.DEFENSE_IN_DEPTH,
            defenses.INTRUSION_PREVENTION,
        ),
    ),
    Rival(
        "warden",
        _("Warden"),
        _("Defends first, then hits back"),
        aggression=0.3,
        deck=_starter_with(
            assets.OFFICE_LAPTOP,
            assets.SMARTPHONE,
            defenses.SECURITY_SYSTEMS_ADMINISTRATOR,
            defenses.SECURE_CODING_PRACTICES,
            attacks.SPYWARE,
        ),
    ),
    Rival(
        "blitz",
        _("Blitz"),
        _("Strikes first, defends if it must"),
        aggression=0.7,
        deck=_starter_with(
            assets.SCHOLARSHIP_FOR_SERVICE,
            attacks.RANSOMWARE,
            attacks.SQL_INJECTION,
            attacks.BUFFER_OVERFLOW,
            events.BUDGET_CUTS,
        ),
    ),
    Rival(
        "havoc",
        _("Havoc"),
        _("Attacks with everything"),
        aggression=0.85,
        deck=_starter_with(
            attacks.ZEUS,
            attacks.SPEAR_PHISHING,
            attacks.SPOOFING_HACKING,
            attacks.ADVANCED_PERSISTENT_THREAT,
            events.EXTREME_OVERHEATING,
        ),
    ),
)
