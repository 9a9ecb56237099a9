import pytest

from games.engine import BadOption, IllegalMove, Log, Match, Move, StaleMove
from tests.engine.grab import Grab


@pytest.fixture
def match():
    return Match.start(Grab(), seats=3, options={}, seed=0, log=Log())


def test_a_prompt_stays_good_while_another_is_answered(match):
    match.play(1, 2, "grab:1", Log())
    assert match.view(0).waiting_for == [0]
    match.play(0, 1, "grab:2", Log())
    assert match.state.prizes == [3]


def test_an_overtaken_move_is_stale_even_after_a_reload_but_one_never_offered_is_illegal(match):
    match.play(1, 2, "grab:1", Log())
    match = Match.load(match.ruleset, match.dump())
    with pytest.raises(StaleMove):
        match.play(0, 1, "grab:1", Log())
    with pytest.raises(IllegalMove):
        match.play(0, 1, "grab:9", Log())


def test_nobody_waits_for_an_optional_prompt_and_it_can_lapse(match):
    assert (match.view(2).waiting_for, match.view(2).prompts[0].optional) == ([0, 1], True)
    match.play(0, 1, "grab:1", Log())
    with pytest.raises(StaleMove):
        match.play(2, 3, "cheer:::loudly", Log())


def test_moves_that_differ_have_different_ids():
    moves = [Move("a"), Move("a", 5), Move("a", None, 5), Move("a", choice="5"), Move("a", 5, 0)]
    assert len({move.id for move in moves}) == len(moves)


def test_a_choice_option_takes_only_its_choices():
    assert Grab().resolve_options({"size": "many"}) == {"size": "many"}
    with pytest.raises(BadOption, match="one of: few, many"):
        Grab().resolve_options({"size": ["many"]})


def test_a_prompt_that_was_never_opened_is_illegal(match):
    with pytest.raises(IllegalMove):
        match.play(0, 4, "grab:1", Log())


def test_a_private_event_is_known_to_its_audience_alone(match):
    log = Log()
    match.play(1, 2, "grab:1", log)
    assert [log.events[0].is_known_to(seat) for seat in range(3)] == [False, True, False]


def test_an_older_format_is_upgraded_on_loading():
    saved = {"format": 1, "state": {"rng": {"state": 0}, "old_prizes": [7]}}
    assert Match.load(Grab(), saved).state.prizes == [7]
