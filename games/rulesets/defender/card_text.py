"""What each card does, put into words from its declaration."""

from collections.abc import Iterator

from games.engine import Phrase
from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Aim, DefenderCard, Effect, Remedy, Scoring, Subtype
from games.rulesets.defender.cards import CARDS

_ATTACHED = {
    Aim((Subtype.SYSTEM,), is_own=True): _("Attach it to one of your Systems."),
    Aim((Subtype.SERVER,), is_own=True): _("Attach it to one of your Servers."),
    Aim((Subtype.WIRELESS_NETWORK,), is_own=True): _("It guards one of your Wireless Routers."),
    Aim((Subtype.SYSTEM,)): _("Aim it at an opponent's System."),
    Aim((Subtype.SERVER,)): _("Aim it at an opponent's Server."),
    Aim((Subtype.WIRELESS_NETWORK,)): _("Aim it at an opponent's Wireless Router."),
}
_DISCARDED = {
    Aim((Subtype.SYSTEM,), is_own=True): _("It replaces one of your Systems."),
    Aim((Subtype.SYSTEM,)): _("Knock out an opponent's System."),
    Aim((Subtype.SYSTEM, Subtype.SERVER)): _("Knock out an opponent's System or Server."),
    Aim((Subtype.ANTI_MALWARE,)): _("Knock out an opponent's Anti-Malware/Virus."),
    Aim((Subtype.FIREWALL,)): _("Knock out an opponent's firewall."),
    Aim((Subtype.ENCRYPTION,)): _("Knock out an opponent's Encryption."),
}
_NEEDS = {
    Subtype.WIRELESS_NETWORK: _("Needs your Wireless Router."),
    Subtype.TROJAN: _("The opponent must be under attack by a Trojan."),
}
_EFFECTS = {
    Effect.GIVE_UP_ASSET: _("An opponent picks one of their assets and discards it."),
    Effect.RAID_HAND: _("An opponent loses a random card from their hand."),
    Effect.SKIP_TURN: _("An opponent misses their next turn, and earns nothing in that round."),
    Effect.DRAW: _("Draw 3 cards."),
}
_REMEDIES = {
    Remedy.WALL: _("Stops {cards}."),
    Remedy.GATE: _("Keeps out new {cards}."),
    Remedy.SWEEP: _("Once in each of your turns, use it to clear one of: {cards}."),
    Remedy.CURE: _("Clears one of these from you: {cards}."),
    Remedy.ABSORB: _("It is used up to cancel one {cards}."),
    Remedy.OFFER: _("You may use it up to cancel one card. It answers {cards}."),
}
_POINTS = {
    Scoring.DOUBLED_BY_PERSONNEL: _("Earns 1 a round, or 2 while you have Personnel in play."),
    Scoring.PER_DEFENSE: _("Earns 1 for each of your other defenses, up to 3."),
    Scoring.PER_DATA_CARD: _("They lose {number} for each Data card on it."),
}


def rules_text(card: DefenderCard) -> list[Phrase]:
    return [*_requirements(card), *_points(card), *_abilities(card), *_duration(card)]


def _requirements(card: DefenderCard) -> Iterator[Phrase]:
    if card.aim:
        yield Phrase((_DISCARDED if card.effect is Effect.DISCARD_TARGET else _ATTACHED)[card.aim])
    if card.needs:
        yield Phrase(_NEEDS[card.needs])
    if card.takes_slot:
        yield Phrase(_("Needs a free ISP slot."))


def _points(card: DefenderCard) -> Iterator[Phrase]:
    number = abs(card.points_per_round)
    if number:
        flat = _("They lose {number} a round.") if card.is_hostile else _("Earns {number} a round.")
        yield Phrase(_POINTS.get(card.scoring, flat), number=number)


def _abilities(card: DefenderCard) -> Iterator[Phrase]:
    if card.effect in _EFFECTS:
        yield Phrase(_EFFECTS[card.effect])
    if card.remedy:
        yield from _remedy(card, card.remedy)
    for applies, template in (
        (card.slots, _("Carries {number} Desktops or Servers. With no ISP you earn nothing.")),
        (Subtype.WIRELESS_NETWORK in card.subtypes, _("Lets you play Laptop Computers.")),
        (card.saves_data, _("If the Server is lost, its other Data cards return to your hand.")),
        (card.silences, _("That System earns nothing.")),
        (card.drains_deck, _("Each round they also lose the top card of their deck.")),
        (card.returns_to_deck, _("It then goes to the bottom of your deck.")),
    ):
        if applies:
            yield Phrase(template, number=card.slots)


def _remedy(card: DefenderCard, remedy: Remedy) -> Iterator[Phrase]:
    """A wall cannot keep an Event out, so its text sets those apart."""
    threats = [each for each in CARDS.values() if card in each.countered_by]
    events = [each for each in threats if each.is_event and remedy is Remedy.WALL]
    yield Phrase(_REMEDIES[remedy], tuple(each.slug for each in threats if each not in events))
    if events:
        yield Phrase(_("As it enters, it clears {cards}."), tuple(each.slug for each in events))


def _duration(card: DefenderCard) -> Iterator[Phrase]:
    if card.rounds == 1:
        yield Phrase(_("Lasts this round."))
    elif card.rounds:
        yield Phrase(_("Lasts {number} rounds."), number=card.rounds)
    elif card.is_hostile and not card.is_event:
        yield Phrase(_("Lasts until it is stopped."))
