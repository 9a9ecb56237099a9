"""The coach's sentences, for a seven-year-old."""

from games.engine import gettext_noop as _
from games.engine.coaching import Advice, Tone

ADVICE = {
    "held": Advice(
        Tone.TIP,
        _("The answer was in hand"),
        _("{card} made you draw {cards}. You held {counter}, which stops it."),
        _("{card} made {player} draw {cards}. {player} held {counter}, which stops it."),
    ),
    "not-passed-on": Advice(
        Tone.TIP,
        _("Pass it on"),
        _("{card} made you draw {cards}. Your {counter} would have passed them on to {other}."),
        _("{card} made {player} draw {cards}. {counter} would have passed them on to {other}."),
    ),
    "phished": Advice(
        Tone.TIP,
        _("The answer was in hand"),
        _("{card} showed {other} your cards. You held {counter}, which stops it."),
        _("{card} showed {other} the whole hand. {player} held {counter}, which stops it."),
    ),
    "forgot-to-call": Advice(
        Tone.TIP,
        _("Remember UNO!"),
        _("You did not call UNO for your last card. {other} caught you, so you drew {cards}."),
        _("{player} did not call UNO, was caught by {other}, and drew {cards}."),
    ),
    "catch-missed": Advice(
        Tone.TIP,
        _("Catch them!"),
        _("{other} had one card left, and did not call UNO. You could have pressed Catch!"),
        _("{other} had one card left, and did not call UNO. {player} could have caught that."),
    ),
    "rash-challenge": Advice(
        Tone.TIP,
        _("A risky guess"),
        _("It was no bluff, so you drew {cards}. A hand as small as {other}'s often has no match."),
        _("It was no bluff, so {player} drew {cards}. A hand so small often has no match."),
    ),
    "bluff-called": Advice(
        Tone.TIP,
        _("A risky bluff"),
        _("You played {card} with a match in your hand. {other} checked, and you drew {cards}."),
        _("{player} played {card} with a match in hand, was checked, and drew {cards}."),
    ),
    "left-with": Advice(
        Tone.TIP,
        _("Costly card left"),
        _("{card} goes on any card. You kept it as {other} got close, and it cost {points}."),
        _("{card} goes on any card. {player} kept it as {other} got close, and it cost {points}."),
    ),
    "bad-swap": Advice(
        Tone.TIP,
        _("Count before a swap"),
        _("{card} swapped your hand for {other}'s, which had {cards} more. Another card matched."),
        _("{card} swapped {player}'s hand for one with {cards} more. Another card matched."),
    ),
    "stopped": Advice(
        Tone.GOOD,
        _("Good stop"),
        _("Your {counter} stopped {card}, and saved you from drawing {cards}."),
        _("{player}'s {counter} stopped {card}, and saved a draw of {cards}."),
    ),
    "kept-secret": Advice(
        Tone.GOOD,
        _("Not fooled"),
        _("Your {counter} stopped {card}, so {other} did not get to peek."),
        _("{player}'s {counter} stopped {card}, so {other} did not get to peek."),
    ),
    "attacked": Advice(
        Tone.GOOD,
        _("Strong attack"),
        _("Your {card} made {other} draw {cards}."),
        _("{player}'s {card} made {other} draw {cards}."),
    ),
    "caught": Advice(
        Tone.GOOD,
        _("Sharp eyes"),
        _("{other} did not call UNO, and you noticed! That made them draw {cards}."),
        _("{other} did not call UNO, and {player} noticed. That made them draw {cards}."),
    ),
    "called": Advice(
        Tone.GOOD,
        _("UNO!"),
        _("You remembered to call UNO, so nobody could catch you."),
        _("{player} remembered to call UNO, and so could not be caught."),
    ),
    "saw-through": Advice(
        Tone.GOOD,
        _("Not fooled"),
        _("You saw through {other}'s bluff, and they drew {cards}."),
        _("{player} saw through {other}'s bluff, and they drew {cards}."),
    ),
    "good-swap": Advice(
        Tone.GOOD,
        _("Smart swap"),
        _("Your {card} swapped your hand for {other}'s, which had {cards} fewer."),
        _("{player}'s {card} swapped hands with {other}, who had {cards} fewer."),
    ),
    "went-out": Advice(
        Tone.GOOD,
        _("Out of cards!"),
        _("You played your last card and won the deal. The other side lost {points}."),
        _("{player} played a last card and won the deal. The other side lost {points}."),
    ),
    "got-close": Advice(
        Tone.GOOD,
        _("Getting there"),
        _("Here you had got your hand down to {cards}."),
        _("Here {player}'s hand was down to {cards}."),
    ),
    "charged": Advice(
        Tone.SETBACK,
        _("Missed turns"),
        _("Missed turns cost your side {points} in all. This was the first."),
        _("Missed turns cost {player}'s side {points} in all. This was the first."),
    ),
    "infected": Advice(
        Tone.SETBACK,
        _("Bad luck"),
        _("{card} made you draw {cards}. {counter} stops it, but you did not have it."),
        _("{card} made {player} draw {cards}. {counter} stops it, but was not in hand."),
    ),
    "fair-challenge": Advice(
        Tone.SETBACK,
        _("Bad luck"),
        _("It was a fair guess, but {other} was not bluffing. You drew {cards}."),
        _("It was a fair guess, but {other} was not bluffing. {player} drew {cards}."),
    ),
    "swapped-away": Advice(
        Tone.SETBACK,
        _("A heavy blow"),
        _("{other}'s {card} took your hand, and left you with {cards} more."),
        _("{other}'s {card} took {player}'s hand, and gave back {cards} more."),
    ),
    "deal-lost": Advice(
        Tone.SETBACK,
        _("They got there first"),
        _("{other} went out and won the deal. The cards that were left cost you {points}."),
        _("{other} went out and won the deal. The cards that were left cost {points}."),
    ),
}
