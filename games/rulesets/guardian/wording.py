"""Every line here is spoken to a five-year-old, so it is short."""

from games.engine import Card, Line, Phrase
from games.engine import gettext_noop as _
from games.rulesets.guardian import cards
from games.rulesets.guardian.cards import ATTACKS, Asset, Attack, Defense

KINDS = {Asset.kind: _("Asset"), Defense.kind: _("Defense"), Attack.kind: _("Attack")}
SUITS = {
    cards.HOUSE: _("House: private information"),
    cards.LOCK: _("Lock: hardware"),
    cards.SHIELD: _("Shield: software"),
    cards.WIRELESS: _("Waves: wireless"),
    cards.EVERY_ICON: _("All four icons"),
}

_SHARED_WIN = _("You both win!")

EVENT_LINES = {
    "drew": Line(_("You got {targets}."), _("{player} got {targets}.")),
    "built": Line(_("You put down {card}."), _("{player} puts down {card}.")),
    "protected": Line(_("{card} keeps {targets} safe!"), _("{player} keeps {targets} safe.")),
    "removed": Line(
        _("{card} takes {targets} away!"),
        _("{card} takes {targets} away from {other}."),
        aimed=_("Oh no! {card} takes {targets} away."),
    ),
    "unused-defense": Line(_("Bye-bye, {card}."), _("{player} has no place for {card}.")),
    "unused-attack": Line(
        _("Bye-bye, {card}."), _("{card} cannot get in. {player} throws it away.")
    ),
    "counted": Line(_("Your score is {total}."), _("{player}'s score is {total}.")),
    "won": Line(_("You win!"), _("{player} wins!")),
    "shared-win": Line(_SHARED_WIN, _SHARED_WIN),
}

REASON_LINES = {"other-card-first": _("Play your other card first.")}


def rules_text(card: Card) -> list[Phrase]:
    older = Phrase(_("From grade 2, it may take a defense instead."))
    match card:
        case Defense():
            stopped = tuple(each.slug for each in ATTACKS if card in each.countered_by)
            return [Phrase(_("Keeps one asset safe.")), Phrase(_("Stops {cards}."), stopped)]
        case Attack(suit=cards.EVERY_ICON):
            return [Phrase(_("Takes away an asset that has no defense, whatever its icon.")), older]
        case Attack():
            return [Phrase(_("Takes away an asset that has no defense.")), older]
    return [Phrase(_("Worth 1 point. Keep it safe!"))]
