"""Finding the moments of a game that mattered, and picking the few that are worth telling."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from games.engine.coaching.recording import Recording, StateT
from games.engine.coaching.remarks import Advice, Remark, Tone
from games.engine.text import gettext_noop as _

ENOUGH = 3
TRIFLE = 0.2
"""Once there are enough remarks, those under this share of the weightiest are left out."""
LEAST_COMEBACK = 3

COMEBACK = {
    "came-back": Advice(
        Tone.GOOD,
        _("What a comeback"),
        _("You were {points} behind here, and you still won."),
        _("{player} was {points} behind here, and still won."),
    ),
}


class Chart(NamedTuple):
    """How a game went. Each line has a value for every revision."""

    title: str
    own: Sequence[int]
    rival: Sequence[int] = ()


class Coach(Generic[StateT]):
    """It can coach any game, from its chances and scores. A ruleset's own has more to say."""

    most_remarks = 5
    most_of_a_tone: Mapping[Tone, int] = {Tone.GOOD: 3, Tone.TIP: 2, Tone.SETBACK: 2}
    advice: Mapping[str, Advice] = {
        **COMEBACK,
        "answered": Advice(
            Tone.GOOD,
            _("Good stop"),
            _("You answered {card} with {counter}."),
            _("{player} answered {card} with {counter}."),
        ),
        "passed-up": Advice(
            Tone.TIP,
            _("The answer was in hand"),
            _("You could have answered {card} with {counter}."),
            _("{player} could have answered {card} with {counter}."),
        ),
    }
    """By kind of remark."""

    def remarks(self, game: Recording[StateT]) -> Iterable[Remark]:
        """All that could be said."""
        yield from comeback(game)
        for step in game.steps:
            for chance in step.chances:
                is_theirs = step.earns_praise if chance.taken else step.is_own
                if is_theirs and chance.seat == game.seat:
                    kind = "answered" if chance.taken else "passed-up"
                    yield step.remark(kind, 1, card=chance.threat, counter=chance.defense)

    def chart(self, game: Recording[StateT]) -> Chart:
        rival = [game.best_rival_score(revision) for revision in range(len(game.scores))]
        return Chart(_("Points"), [scores[game.seat] for scores in game.scores], rival)

    def review(self, game: Recording[StateT]) -> list[Remark]:
        """The weightiest remarks, in the order of play."""
        remarks, chosen = list(self.remarks(game)), list[Remark]()
        while len(chosen) < self.most_remarks:
            remarks = [each for each in remarks if self._adds_to(chosen, each)]
            if not remarks:
                break
            chosen.append(max(remarks, key=lambda each: self._claim(chosen, each)))
        return sorted(chosen, key=lambda remark: remark.revision)

    def tone(self, remark: Remark) -> Tone:
        return self.advice[remark.kind].tone

    def _claim(self, chosen: Sequence[Remark], remark: Remark) -> tuple[bool, bool, float]:
        """First a tip and something that went well, and less for a kind that has been told."""
        tone = self.tone(remark)
        is_unheard = tone not in map(self.tone, chosen)
        alike = sum(each.kind == remark.kind for each in chosen)
        return is_unheard and tone is not Tone.SETBACK, is_unheard, remark.weight / (1 + alike)

    def _adds_to(self, chosen: Sequence[Remark], remark: Remark) -> bool:
        tone = self.tone(remark)
        return (
            sum(self.tone(each) is tone for each in chosen) < self.most_of_a_tone[tone]
            and all((e.revision, self.tone(e)) != (remark.revision, tone) for e in chosen)
            and self._subject(remark) not in map(self._subject, chosen)
            and (len(chosen) < ENOUGH or remark.weight >= TRIFLE * max(e.weight for e in chosen))
        )

    def _subject(self, remark: Remark) -> tuple[bool, str]:
        """No card is praised twice, or regretted twice."""
        return self.tone(remark) is Tone.GOOD, next(iter(remark.cards.values()), remark.kind)


def comeback(game: Recording[StateT]) -> Iterator[Remark]:
    if game.is_won and game.steps:
        step = min(game.steps, key=lambda each: game.lead(each.revision - 1))
        if (behind := -game.lead(step.revision - 1)) >= LEAST_COMEBACK:
            yield step.remark("came-back", behind, points=behind)
