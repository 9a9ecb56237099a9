"""Choose what a quick check asks."""

from collections import Counter as Tally
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeVar

from analytics.models import PairStat, QuickCheck
from games.engine import Card, Counter
from games.models import GameSession
from lessons.glossary import Glossary, Pair
from lessons.models import Story, Term

T = TypeVar("T")

OPTIONS = 4
UNDER_ATTACK_BONUS = 0.4
FAMILIAR_BONUS = 0.3  # for each card of the pair that is in the standard deck
REPEAT_PENALTY = 1.0
STORIES_IN_A_ROW = 3


class Question(NamedTuple):
    counter: Counter
    story: Story | None
    """With one, it asks which threat the story is about; without, what stops the threat."""
    options: list[str]
    luck: float


@dataclass
class Examiner:
    """Sets the next question for one student in one game."""

    session: GameSession
    stats: Sequence[PairStat]
    asked: Sequence[QuickCheck]
    rng: Random
    glossary: Glossary = field(default_factory=Glossary)

    def next_question(self, threats: Collection[Card]) -> Question:
        wants_story = (len(self.asked) + 1) % (STORIES_IN_A_ROW + 1) != 0
        if wants_story and (stories := self._untold_stories()):
            return self._story_question(stories)
        counter = self._choose_counter(threats)
        defenses = [each.defense for each in self._counters]
        wrong = self._wrong_defenses(counter.threat, defenses)
        others = [
            card for card in self._shuffled(self._cards) if card.design != counter.threat.design
        ]
        others.sort(key=lambda card: self._term(card).kind == Term.Kind.THREAT)
        fillers = self._wrong_defenses(counter.threat, others)
        return self._question(counter, None, counter.defense, wrong, fillers)

    def _choose_counter(self, threats: Collection[Card]) -> Counter:
        """Prefer a threat not yet asked about, a pair in doubt, and an attack on the table."""
        game = self.session.game
        repeats = Tally(self.glossary.term(game, check.attack_card) for check in self.asked)

        def priority(counter: Counter) -> float:
            return (
                self._doubt(counter)
                + UNDER_ATTACK_BONUS * (counter.threat in threats)
                + FAMILIAR_BONUS * sum(card.copies > 0 for card in counter)
                - REPEAT_PENALTY * repeats[self._term(counter.threat)]
            )

        return max(self._shuffled(self._counters), key=priority)

    def _story_question(self, stories: list[Story]) -> Question:
        """The story is drawn by lot: taking threats in turn would give the answer away."""
        counters = {each.threat.design: each for each in self._counters}
        story = self.rng.choice(stories)
        counter = counters[story.card]
        wrong = [each.threat for each in counters.values()]
        fillers = [card for card in self._shuffled(self._cards) if card.kind == counter.threat.kind]
        return self._question(counter, story, counter.threat, wrong, fillers)

    def _question(
        self,
        counter: Counter,
        story: Story | None,
        answer: Card,
        wrong: list[Card],
        fillers: list[Card],
    ) -> Question:
        """Fillers make up the number, but fool nobody, so they do not lower the luck."""
        by_term = {self._term(answer): answer}
        for card in (*self._shuffled(wrong), *fillers):
            by_term.setdefault(self._term(card), card)
        options = list(by_term.values())[:OPTIONS]
        plausible = sum(card is answer or card in wrong for card in options)
        slugs = [card.slug for card in self._shuffled(options)]
        return Question(counter, story, slugs, luck=1 / max(2, plausible))

    def _wrong_defenses(self, threat: Card, cards: list[Card]) -> list[Card]:
        """A wrong option must be wrong in real life too, not only in this game."""
        helpful = self.glossary.helps_against(self._term(threat))
        return [card for card in cards if self._term(card) not in helpful]

    def _untold_stories(self) -> list[Story]:
        told = [check.story_id for check in self.asked if check.story_id]
        return list(Story.objects.filter(game=self.session.game).exclude(pk__in=told))

    def _doubt(self, counter: Counter) -> float:
        """From 1 down to 0. A weak pair stays high, so that its flag has the chance to clear."""
        key = Pair(self._term(counter.threat), self._term(counter.defense)).key
        stat = next((each for each in self.stats if each.pair_key == key), None)
        return 1.0 if stat is None else min(1.0, 2 * (1 - stat.mastery))

    def _term(self, card: Card) -> Term:
        return self.glossary.term(self.session.game, card.slug)

    def _shuffled(self, items: Collection[T]) -> list[T]:
        return self.rng.sample(list(items), len(items))

    @cached_property
    def _counters(self) -> list[Counter]:
        return self.session.ruleset.counters_in_use(self.session.options)

    @cached_property
    def _cards(self) -> Collection[Card]:
        return self.session.ruleset.cards_in_use(self.session.options)
