"""Single misses, each with the moment of the game at which it happened."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from analytics.mastery.assessor import terms_in, topic_name
from analytics.models import Observation
from classroom.models import User
from games.extensions import Moment
from games.models import GameSession
from lessons import library
from lessons.glossary import Glossary, glossary_of
from lessons.questions.types import Kind
from lessons.questions.writer import term_of_option


@dataclass(frozen=True)
class Miss:
    seen: Observation
    glossary: Glossary

    def __str__(self) -> str:
        asked, *defense = terms_in(self.seen.topic, self.glossary)
        fields = {"asked": asked, "defense": defense[0] if defense else ""}
        if self.seen.in_play:
            return _("Held %(defense)s, but did not play it against %(asked)s.") % fields
        fields["chosen"] = term_of_option(self.glossary, self.seen.mixed_up_with)
        if self.seen.term:
            return _("Took %(asked)s for %(chosen)s.") % fields
        if self.seen.kind == Kind.DEFENSE_TO_ATTACK:
            return _("Said that %(defense)s stops %(chosen)s. It stops %(asked)s.") % fields
        return _("Answered %(asked)s with %(chosen)s, not %(defense)s.") % fields

    def for_the_student(self, session: GameSession) -> str:
        """What to remember, without the blame."""
        if self.seen.in_play:
            cards = session.ruleset.cards
            attack, defense = cards[self.seen.attack_card], cards[self.seen.defense_card]
            fields = {"attack": _(attack.name), "defense": _(defense.name)}
            return _("You had %(defense)s, which stops %(attack)s.") % fields
        asked, *defenses = terms_in(self.seen.topic, self.glossary)
        if not defenses:
            return _("From a quick check: look up “%(term)s” again.") % {"term": asked}
        terms = {"attack": asked, "defense": defenses[0]}
        return _("From a quick check: “%(defense)s” helps against “%(attack)s”.") % terms

    @property
    def story(self) -> str:
        return library.stories()[self.seen.story].text if self.seen.story else ""

    @property
    def topic(self) -> str:
        return topic_name(self.seen.topic, self.glossary)

    @property
    def replay_url(self) -> str:
        """Empty if it was in a quiz, away from any game."""
        if self.seen.session_id is None:
            return ""
        query = {"student": str(self.seen.student_id), "at": str(self.seen.revision)}
        return reverse("games:replay", args=[self.seen.session_id], query=query)


def moments_in(session: GameSession, student: User, viewer: User) -> list[Moment]:
    """For the replay to mark. What a student held stays secret until the game ends."""
    glossary = glossary_of(student.school_id)

    def text(seen: Observation) -> str:
        if viewer == student:
            return Miss(seen, glossary).for_the_student(session)
        if not seen.in_play:
            return _("Asked a question here. %s") % Miss(seen, glossary)
        return str(Miss(seen, glossary)) if session.is_finished else _("Passed up a chance here.")

    missed = session.observations.filter(student=student, correct=False)
    return [
        Moment(
            seen.revision, text(seen), (seen.attack_card, seen.defense_card) if seen.in_play else ()
        )
        for seen in missed
    ]


def misses(students: QuerySet[User], glossary: Glossary, topic: str = "") -> Iterator[Miss]:
    """The latest first. `topic` is a pair's name, or a term, which takes in its pairs."""
    found = Observation.objects.filter(student__in=students, correct=False).reverse()
    for seen in found.select_related("student").iterator(chunk_size=200):
        miss = Miss(seen, glossary)
        if not topic or topic in {miss.topic, *miss.topic.split("/")}:
            yield miss
