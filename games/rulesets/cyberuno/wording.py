from games.engine import Card, Line, Phrase
from games.engine import gettext_noop as _
from games.rulesets.cyberuno.cards import CARDS, Action, Attack, Data, Defense, Effect
from games.rulesets.cyberuno.state import CHALLENGE_DRAWS

KINDS = {
    Data.kind: _("Data"),
    Defense.kind: _("Defense"),
    Attack.kind: _("Attack"),
    Action.kind: _("Action"),
}
SUITS = {"red": _("Red"), "yellow": _("Yellow"), "green": _("Green"), "blue": _("Blue")}

_RESHUFFLED = _("The pile is shuffled into a new deck.")
_TIED = _("The match is a tie.")

EVENT_LINES = {
    "dealt": Line(
        _("Deal {deal} starts with {card}. You go first."),
        _("Deal {deal} starts with {card}. {player} goes first."),
    ),
    "drew": Line(_("You get {targets}."), _("{player} gets {targets}.")),
    "played": Line(_("You play {card}."), _("{player} plays {card}.")),
    "played-on": Line(
        _("You play {card} on {other}."),
        _("{player} plays {card} on {other}."),
        aimed=_("{player} plays {card} on you!"),
    ),
    "named-colour": Line(_("You pick {suit}."), _("{player} picks {suit}.")),
    "picked-up": Line(_("You draw a card."), _("{player} draws a card.")),
    "kept": Line(_("You keep the card."), _("{player} keeps the card.")),
    "stuck": Line(_("You cannot play."), _("{player} cannot play.")),
    "skipped": Line(_("{card} skips your turn!"), _("{card} skips {player}'s turn!")),
    "charged": Line(
        _("Your missed turn costs {lost} points."),
        _("{player}'s missed turn costs {lost} points."),
    ),
    "infected": Line(
        _("{card} makes you draw {count} cards!"), _("{card} makes {player} draw {count} cards!")
    ),
    "stopped": Line(_("Your {card} stops {targets}!"), _("{player}'s {card} stops {targets}!")),
    "swapped": Line(
        _("You swap hands with {other}."),
        _("{player} swaps hands with {other}."),
        aimed=_("{player} swaps hands with you!"),
    ),
    "phished": Line(
        _("You trick {other} into showing their cards."),
        _("{player} tricks {other} into showing their cards."),
        aimed=_("{player} tricks you into showing your cards."),
    ),
    "shown": Line(_("You hold {targets}."), _("{player} holds {targets}.")),
    "challenged": Line(
        _("You say that {other} is bluffing."),
        _("{player} says that {other} is bluffing."),
        aimed=_("{player} says that you are bluffing."),
    ),
    "bluffed": Line(
        _("You did have a match! You draw {count} cards."),
        _("It was a bluff! {player} draws {count} cards."),
    ),
    "was-honest": Line(
        _("You had no match. {other} draws {count} cards."),
        _("It was no bluff. {other} draws {count} cards."),
        aimed=_("It was no bluff. You draw {count} cards."),
    ),
    "called": Line(_("You call UNO!"), _("{player} calls UNO!")),
    "caught": Line(
        _("You catch {other} with no UNO call! They draw {count} cards."),
        _("{player} catches {other} with no UNO call! They draw {count} cards."),
        aimed=_("You forgot to call UNO! {player} makes you draw {count} cards."),
    ),
    "went-out": Line(_("You are out of cards!"), _("{player} is out of cards!")),
    "reshuffled": Line(_RESHUFFLED, _RESHUFFLED),
    "deal-won": Line(
        _("You win the deal! The other side loses {lost} points."),
        _("{player} wins the deal. The cards that are left cost {lost} points."),
    ),
    "time-called": Line(
        _("Time is up! Your side's cards cost {lost} points."),
        _("Time is up! The cards on {player}'s side cost {lost} points."),
    ),
    "won": Line(_("Your side wins!"), _("{player}'s side wins!")),
    "tied": Line(_TIED, _TIED),
}

REASON_LINES = {
    "no-match": _("Match the color, number or picture of {cards}."),
    "wrong-colour": _("Match the color around the pile."),
    "only-the-drawn-card": _("After drawing, you may play only the card that you drew."),
    "no-answer": _("This card does not stop {cards}."),
}

_EFFECTS = {
    Effect.DRAW: _("The next player draws {number} cards."),
    Effect.SKIP: _("The next player misses a turn."),
    Effect.SWAP: _("Swap hands with an opponent."),
    Effect.PEEK: _("Look at an opponent's hand."),
    Effect.BLUFF: _(
        "It claims that you have no match. If an opponent checks, whoever is wrong draws {number}."
    ),
}


def rules_text(declared: Card) -> list[Phrase]:
    card, phrases = CARDS[declared.slug], []
    if card.names_colour:
        phrases.append(Phrase(_("Goes on any card. You pick the color.")))
    elif not card.suit:
        phrases.append(Phrase(_("Goes on any card.")))
    elif not card.effect:
        phrases.append(Phrase(_("Goes on the same color, or the same number.")))
    if card.effect:
        phrases.append(Phrase(_EFFECTS[card.effect], number=card.draws or CHALLENGE_DRAWS))
    if card.stacks:
        phrases.append(Phrase(_("They may add another and pass it on.")))
    if stopped := tuple(each.slug for each in CARDS.values() if card in each.countered_by):
        phrases.append(Phrase(_("Stops {cards}."), stopped))
    return [*phrases, Phrase(_("If you lose holding it, it costs you {number}."), number=card.cost)]
