from games.engine import Line
from games.engine import gettext_noop as _
from games.rulesets.defender.card_types import Asset, Attack, Defense, Mishap

KINDS = {
    Asset.kind: _("Asset"),
    Defense.kind: _("Defense"),
    Attack.kind: _("Attack"),
    Mishap.kind: _("Event"),
}

_TIED = _("The game is a tie.")

EVENT_LINES = {
    "started": Line(_("You go first."), _("{player} goes first.")),
    "drew": Line(_("You draw {targets}."), _("{player} draws {targets}.")),
    "played": Line(_("You play {card}."), _("{player} plays {card}.")),
    "played-on": Line(
        _("You play {card} on {other}."),
        _("{player} plays {card} on {other}."),
        aimed=_("{player} plays {card} on you."),
    ),
    "stopped": Line(_("Your {card} stops {targets}!"), _("{player}'s {card} stops {targets}!")),
    "knocked-out": Line(
        _("{card} knocks out your {targets}!"), _("{card} knocks out {player}'s {targets}!")
    ),
    "raided": Line(
        _("{card} takes {targets} from your hand!"),
        _("{card} takes {targets} from {player}'s hand!"),
    ),
    "replaced": Line(
        _("Your {card} replaces {targets}."), _("{player}'s {card} replaces {targets}.")
    ),
    "restored": Line(
        _("Your {card} brings {targets} back to your hand."),
        _("{player}'s {card} brings {targets} back to their hand."),
    ),
    "drained": Line(
        _("{card} takes {targets} from your deck."),
        _("{card} takes {targets} from {player}'s deck."),
    ),
    "discarded": Line(_("You discard {card}."), _("{player} discards {card}.")),
    "turn-ended": Line(_("Your turn ends."), _("{player}'s turn ends.")),
    "skipped": Line(_("{card}: you miss this turn."), _("{card}: {player} misses this turn.")),
    "scored": Line(
        _("You gain {gained} and lose {lost}. Total: {total}."),
        _("{player} gains {gained} and loses {lost}. Total: {total}."),
    ),
    "expired": Line(
        _("Time is up for {targets} in your network."),
        _("Time is up for {targets} in {player}'s network."),
    ),
    "last-round": Line(
        _("Your deck has run out, so this is the last round."),
        _("{player}'s deck has run out, so this is the last round."),
    ),
    "decked": Line(
        _("You cannot draw two cards, so you are out."),
        _("{player} cannot draw two cards, and is out."),
    ),
    "collapsed": Line(
        _("At {total} points, you are out."), _("At {total} points, {player} is out.")
    ),
    "won": Line(_("You win!"), _("{player} wins!")),
    "tied": Line(_TIED, _TIED),
}

REASON_LINES = {
    "not-your-turn": _("Only Events can be played out of turn."),
    "no-plays-left": _("You have used your three plays. Events are still free."),
    "already-in-play": _("You already have {cards} in play. One is enough."),
    "you-need": _("First you need a card like {cards} in play."),
    "they-need": _("This needs an opponent who has a card like {cards} in play."),
    "they-must-suffer": _("This needs an opponent who is under attack by a {cards}."),
    "they-have-no-asset": _("No opponent has an asset to lose."),
    "no-slot": _("No ISP slot is free. Each ISP Connection carries two Desktops or Servers."),
    "barred": _("Your opponent's {cards} blocks this attack."),
    "nothing-to-cure": _("Nothing that this stops is on you. It stops {cards}."),
    "deck-too-small": _("Your deck has fewer than 3 cards left."),
}
