"""What each card does, put into words from its declaration."""

from collections.abc import Iterator

from games.engine import Phrase
from games.engine import gettext_noop as _
from games.rulesets.realm.card_types import Realm, RealmCard
from games.rulesets.realm.cards import CARDS, CONNECTIONS
from games.rulesets.realm.resources import spell
from games.rulesets.realm.vocabulary import Aim, Answer, Aura, Effects, Manner, Phase, Verb

_AIMS = {
    Aim.ASSET: _("Pick a Blue Asset."),
    Aim.CYBER_ASSET: _("Pick a cyber system."),
    Aim.WATER_ASSET: _("Pick a water Asset."),
    Aim.COMPROMISED_ASSET: _("Pick a Compromised Asset."),
    Aim.BRIDGED_ASSET: _("Pick an Asset connected to a Compromised one."),
    Aim.PROTOCOL: _("Pick a Blue Protocol."),
    Aim.OPERATOR: _("Pick a Red Operator."),
    Aim.OWN_ASSET: _("Pick one of your Assets."),
}
_VERBS = {
    Verb.DAMAGE: _("Do {number} damage to it."),
    Verb.DAMAGE_ALL: _("Do {number} damage to every cyber system."),
    Verb.DRAIN: _("Blue loses {number} SCP."),
    Verb.DISABLE: _("Disable it for a turn."),
    Verb.REMOVE: _("Remove it."),
    Verb.PRIME: _("Your next one-shot card that does harm does {number} more."),
    Verb.DISCARD: _("Blue discards {number} at random."),
    Verb.REVEAL_HAND: _("See the other team's hand."),
    Verb.REVEAL_DECK: _("See the other team's next draws: {number}."),
    Verb.DRAW: _("Draw {number}."),
    Verb.FETCH_REALM: _("Take a Realm from your deck."),
    Verb.SURGE: _("Gain {number} wild until your next turn."),
    Verb.RESTORE: _("Restore {number} SCP."),
    Verb.REPAIR: _("Repair {number} damage and clear Compromised."),
    Verb.REPAIR_ALL: _("Repair {number} damage on each of your Assets, and clear Compromised."),
    Verb.REBUILD: _("Take your last discarded Asset back into your hand."),
    Verb.BREAK_CHAIN: _("Red's chain starts again."),
}
_AURAS = {
    Aura.DAMAGE: _("Your cards do {number} more damage to the Asset that they pick."),
    Aura.ATTACK: _("Your Operators have +{number} Attack."),
    Aura.ASSET_DEFENSE: _("Your Assets have +{number} Defense."),
    Aura.DISCOUNT: _("Your cards cost {number} less."),
    Aura.NO_RESTORING: _("Blue cannot restore SCP."),
}
_ANSWERS = {
    Manner.BARS: _("Red cannot play {terms} cards."),
    Manner.SOFTENS: _("{terms} cards do {number} less harm."),
    Manner.REMOVES: _("Pick a card in play of these kinds: {terms}."),
    Manner.CANCELS: _("Reaction to {terms} cards: cancel one."),
    Manner.REDUCES: _("Reaction to {terms} cards: one does {number} less harm."),
}
_GENERAL_ANSWERS = {
    Manner.REDUCES: _("Reaction to any harm: it does {number} less."),
    Manner.REVEALS: _("Reaction to anything."),
}


def rules_text(card: RealmCard) -> list[Phrase]:
    return [*_when_played(card), *_while_in_play(card), *_stopped_by(card), *_technique(card)]


def marks(card: RealmCard) -> dict[str, str | int]:
    """The rest of what is printed on a card."""
    stage = card.phase or card.function
    return {
        "generic": card.cost.generic,
        "coloured": spell(card.cost.coloured),
        "provides": card.provides,
        "stage": stage.value if stage else "",
        "label": card.vector.value if card.vector else card.zone.value if card.zone else "",
        "attack": card.attack,
        "defense": card.defense,
        "is_reaction": card.is_reaction,
    }


def _when_played(card: RealmCard) -> Iterator[Phrase]:
    if card.aim in _AIMS:
        yield Phrase(_AIMS[card.aim])
    if card.answer:
        yield _answer(card.answer)
    yield from _effects(card.effects)
    if card.phase is Phase.EXPLOIT and card.aim:
        yield Phrase(_("If it survives, it is Compromised."))


def _while_in_play(card: RealmCard) -> Iterator[Phrase]:
    if isinstance(card, Realm):
        yield Phrase(_("Gives {number} {cards} resources."), (card.slug,), len(card.provides))
    elif card.provides:
        colours = [each for each in CARDS.values() if isinstance(each, Realm)]
        realm = tuple(each.slug for each in colours if each.provides[0] == card.provides[0])
        template = _("Gives {number} {cards}.") if realm else _("Gives {number} wild.")
        yield Phrase(template, realm[:1], len(card.provides))
    yield from (Phrase(_AURAS[aura], number=amount) for aura, amount in card.auras.items())
    if card.each_turn:
        yield Phrase(_("At the end of each of your turns:"))
        yield from _effects(card.each_turn)
    if card.loss:
        yield Phrase(_("If it is Destroyed, Blue loses {number} SCP."), number=card.loss)
    if card.attack and not card.effects:
        yield Phrase(_("It may attack once in your turn, and block once in theirs."))
    if partners := CONNECTIONS[card.slug]:
        yield Phrase(_("Connection: {cards}."), partners)


def _stopped_by(card: RealmCard) -> Iterator[Phrase]:
    if card.countered_by:
        yield Phrase(_("Blue's answers: {cards}."), tuple(each.slug for each in card.countered_by))


def _technique(card: RealmCard) -> Iterator[Phrase]:
    if card.technique:
        yield Phrase(_("ATT&CK: {terms}."), terms=(card.technique,))


def _effects(effects: Effects) -> Iterator[Phrase]:
    return (Phrase(_VERBS[verb], number=amount) for verb, amount in effects.items())


def _answer(answer: Answer) -> Phrase:
    templates = _ANSWERS if answer.against else _GENERAL_ANSWERS
    terms = tuple(each.value for each in answer.against)
    return Phrase(templates[answer.manner], number=answer.amount, terms=terms)
