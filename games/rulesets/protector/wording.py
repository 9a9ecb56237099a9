from games.engine import Card, Line, Phrase, gettext_noop
from games.rulesets.protector.card_types import Asset, Attack, Defense, Effect, Mishap
from games.rulesets.protector.cards import CARDS

KINDS = {
    Asset.kind: gettext_noop("Asset"),
    Defense.kind: gettext_noop("Defense"),
    Attack.kind: gettext_noop("Attack"),
    Mishap.kind: gettext_noop("Event"),
}

_RESHUFFLED = gettext_noop("The discards are shuffled into a new deck.")
_TIED = gettext_noop("The game is a tie.")

EVENT_LINES = {
    "started": Line(gettext_noop("You go first."), gettext_noop("{player} goes first.")),
    "drew": Line(gettext_noop("You draw {targets}."), gettext_noop("{player} draws {targets}.")),
    "played": Line(gettext_noop("You play {card}."), gettext_noop("{player} plays {card}.")),
    "stopped": Line(
        gettext_noop("Your {card} stops {targets}!"),
        gettext_noop("{player}'s {card} stops {targets}!"),
    ),
    "knocked-out": Line(
        gettext_noop("{card} knocks out your {targets}!"),
        gettext_noop("{card} knocks out {player}'s {targets}!"),
    ),
    "raided": Line(
        gettext_noop("{card} takes {targets} from your hand!"),
        gettext_noop("{card} takes {targets} from {player}'s hand!"),
    ),
    "turn-ended": Line(gettext_noop("Your turn ends."), gettext_noop("{player}'s turn ends.")),
    "reshuffled": Line(_RESHUFFLED, _RESHUFFLED),
    "scored": Line(
        gettext_noop("You gain {gained} and lose {lost}. Total: {total}."),
        gettext_noop("{player} gains {gained} and loses {lost}. Total: {total}."),
    ),
    "won": Line(gettext_noop("You win!"), gettext_noop("{player} wins!")),
    "tied": Line(_TIED, _TIED),
}

REASON_LINES = {
    "already-in-play": gettext_noop("You already have {cards} in play. One is enough."),
    "barred": gettext_noop("Your opponent's {cards} blocks this attack."),
    "needs-defense": gettext_noop("This only works when your opponent has {cards} in play."),
    "needs-asset": gettext_noop("Your opponent has no asset to break yet."),
}

_EFFECTS = {
    Effect.DISCARD_ASSET: gettext_noop("Pick one of your opponent's assets and knock it out."),
    Effect.RAID_HAND: gettext_noop("Your opponent loses 2 cards from their hand."),
}


def rules_text(card: Card) -> list[Phrase]:
    match card:
        case Defense():
            stopped = tuple(each.slug for each in CARDS.values() if card in each.countered_by)
            return [Phrase(gettext_noop("Stops {cards}."), stopped)]
        case Attack():
            drain = Phrase(gettext_noop("Takes 1 point every round until it is stopped."))
            if card.breaks is None:
                return [drain]
            return [Phrase(gettext_noop("Knocks out {cards}."), (card.breaks.slug,)), drain]
        case Mishap():
            effect = Phrase(_EFFECTS[card.effect])
            if card.absorbed_by is None:
                return [effect]
            instead = gettext_noop("If they have {cards}, they lose that instead.")
            return [effect, Phrase(instead, (card.absorbed_by.slug,))]
    return [Phrase(gettext_noop("Earns 1 point every round."))]
