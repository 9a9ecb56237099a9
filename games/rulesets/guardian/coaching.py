"""What kept what safe. Nearly every move is forced, so nobody is given a tip.

Every line is spoken to a five-year-old, beside the pictures of its cards.
"""

from collections.abc import Iterator

from games.engine import gettext_noop as _
from games.engine.coaching import Advice, Coach, Recording, Remark, Tone
from games.rulesets.guardian.cards import CARDS, DEFENSES, EVERY_ICON, Defense
from games.rulesets.guardian.state import GuardianState

Game = Recording[GuardianState]

ADVICE = {
    "kept-out": Advice(
        Tone.GOOD,
        _("Keep out!"),
        _("{card} could not get in. {counter} kept {asset} safe!"),
        _("{card} could not get in. {counter} kept {asset} safe."),
    ),
    "took-the-hit": Advice(
        Tone.GOOD,
        _("Saved!"),
        _("{counter} stood in the way of {card}, and saved {asset}!"),
        _("{counter} stood in the way of {card}, and saved {asset}."),
    ),
    "kept-safe": Advice(
        Tone.GOOD,
        _("Safe and sound"),
        _("You put {counter} on {asset}. It stayed safe to the end!"),
        _("{player} put {counter} on {asset}. It stayed safe to the end."),
    ),
    "kept": Advice(
        Tone.GOOD,
        _("One more point"),
        _("You put down {asset}, and kept it to the end!"),
        _("{player} put down {asset}, and kept it to the end."),
    ),
    "taken": Advice(
        Tone.SETBACK,
        _("Oh no!"),
        _("{card} took {asset} away. It had no defense. {counter} can keep it safe."),
        _("{card} took {asset} away. It had no defense. {counter} can keep it safe."),
    ),
}


class GuardianCoach(Coach[GuardianState]):
    """It tells first of pairs that are true in real life, as icons do not matter at every level."""

    most_of_a_tone = {Tone.GOOD: 3, Tone.SETBACK: 1}
    advice = ADVICE

    def remarks(self, game: Game) -> Iterator[Remark]:
        yield from _attacks_kept_out(game)
        yield from _attacks_that_landed(game)
        yield from _kept_to_the_end(game)


def _attacks_kept_out(game: Game) -> Iterator[Remark]:
    for step, event, attack in game.told("unused-attack"):
        icon, level = CARDS[attack.card].suit, step.before.level
        for stack in step.before.sides[game.seat].stacks if event.seat != game.seat else ():
            if stack.defense:
                fits = icon in (EVERY_ICON, CARDS[stack.asset.card].suit)
                is_true_pair = CARDS[stack.defense.card] in CARDS[attack.card].countered_by
                if fits or not level.matches_icons:
                    yield step.remark(
                        "kept-out",
                        2 + fits + 2 * is_true_pair,
                        asset=stack.asset,
                        counter=stack.defense,
                        card=attack,
                    )


def _attacks_that_landed(game: Game) -> Iterator[Remark]:
    for step, event, attack in game.told("removed"):
        if event.aimed_at != game.seat:
            continue
        (lost,) = event.targets
        card = CARDS[lost.card]
        if isinstance(card, Defense):
            stacks = step.before.sides[game.seat].stacks
            asset = next(stack.asset for stack in stacks if stack.defense == lost)
            yield step.remark("took-the-hit", 4, asset=asset, counter=lost, card=attack)
        else:
            counter = next(each.slug for each in DEFENSES if each.suit == card.suit)
            fits = CARDS[attack.card].suit == card.suit
            yield step.remark("taken", 1 + fits, card=attack, asset=lost, counter=counter)


def _kept_to_the_end(game: Game) -> Iterator[Remark]:
    stacks = game.end.sides[game.seat].stacks
    for step, _event, piece in game.told("built", "protected"):
        for stack in stacks if step.earns_praise else ():
            if piece == stack.asset:
                yield step.remark("kept", 1, afterwards=True, asset=piece)
            elif piece == stack.defense:
                fits = CARDS[piece.card].suit == CARDS[stack.asset.card].suit
                yield step.remark(
                    "kept-safe", 2 + fits, afterwards=True, asset=stack.asset, counter=piece
                )
