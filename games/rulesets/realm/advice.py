"""The coach's sentences. Its "you" may be a whole team."""

from games.engine import gettext_noop as _
from games.engine.coaching import Advice, Tone

ADVICE = {
    "not-cancelled": Advice(
        Tone.TIP,
        _("A reaction was ready"),
        _("{card} got through and took {scp} SCP. You could have paid for {counter} to cancel it."),
        _("{card} got through and took {scp} SCP. {player}'s {counter} could have cancelled it."),
    ),
    "not-reduced": Advice(
        Tone.TIP,
        _("A reaction was ready"),
        _("{card} got through and took {scp} SCP. You could have paid for {counter} to blunt it."),
        _("{card} got through and took {scp} SCP. {player} could have blunted it with {counter}."),
    ),
    "not-removed": Advice(
        Tone.TIP,
        _("The answer was in hand"),
        _("You could have removed {card} with {counter}. It stayed, and took {scp} SCP from here."),
        _("{player} could have removed {card} with {counter}. It took {scp} SCP from here."),
    ),
    "realm-skipped": Advice(
        Tone.TIP,
        _("Resources left in hand"),
        _("You skipped the Resources step with {card} in hand. It is free, and pays every turn."),
        _("{player} skipped the Resources step with {card} in hand, though it is free."),
    ),
    "attack-unused": Advice(
        Tone.TIP,
        _("An open door"),
        _("You ended the turn with {card} ready to attack, and Blue had no Operator to block it."),
        _("{player} ended the turn with {card} ready, and no Blue Operator to block it."),
    ),
    "cancelled": Advice(
        Tone.GOOD,
        _("Good reaction"),
        _("You had kept resources free, so {counter} could cancel {card}."),
        _("{player} had kept resources free, so {counter} could cancel {card}."),
    ),
    "removed": Advice(
        Tone.GOOD,
        _("Cleared out"),
        _("Your {counter} removed {card}, {rounds} before the end."),
        _("{player}'s {counter} removed {card}, {rounds} before the end."),
    ),
    "softened": Advice(
        Tone.GOOD,
        _("A control that paid off"),
        _("Here your {counter} blunted {card}. In all, it lowered the harm {times}."),
        _("Here {player}'s {counter} blunted {card}. In all, it lowered the harm {times}."),
    ),
    "restored": Advice(
        Tone.GOOD,
        _("Service restored"),
        _("Your {card} restored {scp} SCP in all."),
        _("{player}'s {card} restored {scp} SCP in all."),
    ),
    "drained": Advice(
        Tone.GOOD,
        _("A heavy hit"),
        _("You played {card} in round {round}, and it went on to take {scp} SCP."),
        _("{player} played {card} in round {round}, and it went on to take {scp} SCP."),
    ),
    "chained": Advice(
        Tone.GOOD,
        _("Following the kill chain"),
        _("{card} followed the chain, and earned a bonus. You did that {times} in all."),
        _("{card} followed the chain, and earned a bonus. {player} did that {times} in all."),
    ),
    "built": Advice(
        Tone.GOOD,
        _("Built to last"),
        _("You put {card} in play in round {round}, and it was still standing at the end."),
        _("{player} put {card} in play in round {round}, and it was still standing at the end."),
    ),
    "lost-scp": Advice(
        Tone.SETBACK,
        _("Where the service went"),
        _("{card} took {scp} SCP in all, starting here. {counter} is a control that answers it."),
        _("{card} took {scp} SCP in all, starting here. {counter} is a control that answers it."),
    ),
    "lost-scp-holding": Advice(
        Tone.SETBACK,
        _("Reactions need resources"),
        _("{card} took {scp} SCP in all. You held {counter}, which needs resources kept free."),
        _("{card} took {scp} SCP in all. {player} held {counter}, a reaction that answers it."),
    ),
    "foiled": Advice(
        Tone.SETBACK,
        _("They were ready"),
        _("{other} had {counter} in reserve, and cancelled your {card}."),
        _("{other} had {counter} in reserve, and cancelled {player}'s {card}."),
    ),
    "undone": Advice(
        Tone.SETBACK,
        _("Blue recovered"),
        _("{other}'s {card} restored {scp} of the SCP that you had taken."),
        _("{other}'s {card} restored {scp} of the SCP that {player} had taken."),
    ),
}
