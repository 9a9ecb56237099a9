from django.core.cache import cache

from games import presence
from gradebook.models import Mark
from tests.tables import staged_game


def test_nobody_is_marked_absent_once_the_cache_has_forgotten_who_came(lesson_of):
    lesson = lesson_of(4).arrive()
    cache.clear()
    assert "lost track of who came" in lesson.try_to("end-lesson-marking-absences").text
    lesson.do("end-lesson")
    assert not Mark.objects.exists()


def test_after_a_restart_everyone_has_a_minute_to_come_back(cast, wait):
    players = list(staged_game(cast.student, cast.classmate).players.all())
    wait(300)
    presence.note_start()
    assert set(presence.absences(players).values()) == {"offline"}
    wait(60)
    assert set(presence.absences(players).values()) == {"gone"}
