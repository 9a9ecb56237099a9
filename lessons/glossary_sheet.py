"""A lesson's words on paper, to keep beside the cards."""

from collections import defaultdict
from typing import NamedTuple

from lessons.glossary import Glossary
from lessons.models import Lesson
from lessons.questions.plans import pairs_taught
from lessons.words import Word, lesson_words


class Answer(NamedTuple):
    defense: Word
    why: str


class GlossarySheet(NamedTuple):
    words: list[Word]
    answers: list[tuple[Word, list[Answer]]]
    """Each attack, with the defenses that stop it."""


def glossary_sheet_of(lesson: Lesson, glossary: Glossary) -> GlossarySheet:
    def word(slug: str) -> Word:
        term = glossary.terms[slug]
        return Word(term, term.meaning(lesson.level), glossary.picture(term, [lesson.game]))

    by_attack = defaultdict(list)
    for attack, defense in pairs_taught(lesson, glossary):
        why = glossary.notes[attack, defense].explain(lesson.level)
        by_attack[attack].append(Answer(word(defense), why))
    answers = [(word(attack), found) for attack, found in by_attack.items()]
    return GlossarySheet(lesson_words(lesson, glossary), answers)
