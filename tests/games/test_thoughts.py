"""Which moves a commit leaves to a thinker, and what becomes of them."""

import asyncio
from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots import BOTS
from games.models import GameSession
from games.presentation import present
from games.rulesets.cyberuno.cards import ANTIVIRUS, CARDS, VIRUS
from games.rulesets.protector.cards import ANTI_MALWARE, LAPTOP
from games.services.seats import leave_game, stand_in, take_seat_back
from games.services.thoughts import owed_in, play_owed
from games.services.timing import call_last_round, keep_time, pause, resume, set_timers
from games.thinking.pool import POOL
from games.updates import read_update
from tests.rules.cyberuno import scenario as uno
from tests.rules.protector.scenario import Seat
from tests.tables import play, saved_game, staged_game

EXPERT = BOTS["expert"]
CHOICES = Seat(hand=[LAPTOP, ANTI_MALWARE])


@pytest.fixture
def open_pool(wait):
    """As in the web process, but each test delivers the answers itself."""
    opened = POOL.open()
    with asyncio.Runner() as runner:
        runner.run(opened.__aenter__())
        yield
        runner.run(opened.__aexit__(None, None, None))


@pytest.fixture
def thinking(cast, open_pool):
    """Ana has ended her turn, and the expert has a choice."""
    session = staged_game(cast.student, EXPERT, ben=CHOICES)
    return session, *owed_in(play(session, cast.student))


def saved(session):
    return GameSession.objects.get(pk=session.pk)


def waiting_for(session):
    update = read_update(saved(session))
    return present(update, update.players[0])["waiting_for"]


def test_a_real_choice_is_left_owed_and_the_thinker_is_told_only_its_view(thinking):
    session, owed, puzzle = thinking
    assert (session.revision, waiting_for(session)) == (1, [1])
    assert session.bot_due_at == timezone.now() + timedelta(seconds=1)
    assert puzzle.view == session.load_match().view(1)

    play_owed(owed, puzzle.moves[-1])
    made = session.moves.get(revision=2)
    assert (made.move, made.actor) == ("end-turn", None)
    assert (saved(session).bot_due_at, waiting_for(session)) == (None, [0])


def test_with_no_answer_it_moves_as_skilled_and_a_late_answer_is_dropped(thinking):
    session, owed, puzzle = thinking
    play_owed(owed, None)
    assert session.moves.get(revision=2).move.startswith("play")
    revision = saved(session).revision
    play_owed(owed, puzzle.moves[-1])
    assert saved(session).revision == revision


def test_the_timekeeper_makes_a_move_whose_thinker_was_lost(thinking, wait):
    session, _owed, _puzzle = thinking
    keep_time()
    assert saved(session).revision == 1
    wait(1)
    keep_time()
    assert saved(session).revision > 1


def test_a_change_that_is_no_move_gives_it_no_more_time(thinking, wait):
    session, _owed, _puzzle = thinking
    wait(0.5)
    call_last_round(session.pk)
    assert (saved(session).revision, saved(session).bot_due_at) == (1, session.bot_due_at)


def test_a_paused_game_waits_and_is_thought_about_again_when_it_resumes(thinking, wait):
    session, owed, puzzle = thinking
    pause(session.pk, timezone.now() + timedelta(minutes=5))
    play_owed(owed, puzzle.moves[0])
    wait(5)
    keep_time()
    assert saved(session).revision == 1
    resume(session.pk)
    assert saved(session).bot_due_at > timezone.now()


def test_nobodys_clock_runs_while_it_thinks(thinking, cast):
    session, owed, puzzle = thinking
    set_timers(session.pk, {cast.student.pk: 30})
    assert session.players.get(seat=0).deadline_at is None
    play_owed(owed, puzzle.moves[-1])
    assert session.players.get(seat=0).deadline_at == timezone.now() + timedelta(seconds=30)


def test_a_game_that_everybody_has_left_is_played_out_at_once(thinking, cast):
    session, _owed, _puzzle = thinking
    leave_game(session.pk, cast.student, EXPERT)
    assert saved(session).is_finished
    assert saved(session).bot_due_at is None


def test_an_answer_for_a_deleted_game_is_dropped(thinking):
    session, owed, puzzle = thinking
    session.delete()
    play_owed(owed, puzzle.moves[0])
    assert not GameSession.objects.exists()


def test_a_stand_ins_answer_is_dropped_once_the_student_is_back(cast, open_pool):
    session = staged_game(cast.student, cast.classmate, ana=CHOICES)
    stand_in(session.pk, [cast.student], EXPERT)
    owed, puzzle = owed_in(read_update(saved(session)))
    take_seat_back(session.players.get(seat=0))
    play_owed(owed, puzzle.moves[0])
    assert (saved(session).revision, saved(session).bot_due_at) == (0, None)


def test_with_no_thinker_free_the_commit_plays_the_whole_turn(cast):
    session = staged_game(cast.student, EXPERT, ben=CHOICES)
    assert owed_in(play(session, cast.student)) is None
    assert waiting_for(session) == [0]


def uno_game(cast, **hands):
    return saved_game(uno.table(2, **hands)[0].match, [cast.student, EXPERT])


def bots_moves(update):
    return [move.move.split(":")[0] for move in update.moves[1:]]


@pytest.mark.parametrize("matches", [[], [uno.RED[2]], [uno.RED[2], uno.RED[3]]])
def test_it_stops_to_think_whatever_it_holds(matches, cast, open_pool):
    session = uno_game(cast, ana=[uno.RED[1], *uno.SPARE], ben=[*matches, *uno.SPARE])
    assert bots_moves(play(session, cast.student, uno.RED[1])) == []
    assert waiting_for(session) == [1]


def test_it_catches_a_missed_call_at_once_and_then_thinks(cast, open_pool):
    ana = [uno.RED[1], CARDS["blue-number-2"]]
    session = uno_game(cast, ana=ana, ben=[uno.RED[2], uno.RED[3], *uno.SPARE])
    assert bots_moves(play(session, cast.student, uno.RED[1])) == ["catch"]
    assert session.bot_due_at


def test_it_does_not_hesitate_where_that_would_show_what_it_holds(cast, open_pool):
    session = uno_game(cast, ana=[VIRUS["red"], *uno.SPARE], ben=[ANTIVIRUS, *uno.SPARE])
    assert bots_moves(play(session, cast.student, VIRUS["red"])) == ["play"]
