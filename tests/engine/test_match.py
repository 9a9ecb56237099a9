"""What Protector does not exercise, shown with a toy game in which seats grab at once."""

import pytest

from games.engine import IllegalMove, Log, Match, Move, Outcome, Rng, StaleMove, State


class GrabState(State, kw_only=True):
    prizes: list[int]


class Grab:
    """Three seats each take one prize, in any order. Seats 0 and 2 are a team."""

    format = 2
    state_type = GrabState

    def moves(self, state, prompt):
        return [Move("grab", prize) for prize in state.prizes]

    def unplayable(self, state, prompt):
        return {}

    def board(self, state, seat):
        return state.prizes

    def apply(self, state, prompt, move, log):
        state.prizes.remove(move.piece)
        log.tell("grabbed", prompt.seat, audience=(prompt.seat,), prize=move.piece)
        if len(state.prizes) == 1:
            state.finish(Outcome(winners=(0, 2), scores=(1, 0, 1)))

    def upgrade(self, saved, saved_format):
        return {**saved, "prizes": saved["old_prizes"]}


@pytest.fixture
def match():
    state = GrabState(rng=Rng(0), prizes=[1, 2, 3])
    for seat in range(3):
        state.ask(seat, "grab")
    return Match(Grab(), state)


def test_a_prompt_stays_good_while_another_is_answered(match):
    match.play(1, 2, "grab:1", Log())
    assert match.view(0).waiting_for == [0, 2]
    match.play(0, 1, "grab:2", Log())
    assert match.state.prizes == [3]


def test_an_overtaken_move_is_stale_even_after_a_reload_but_one_never_offered_is_illegal(match):
    match.play(1, 2, "grab:1", Log())
    match = Match.load(match.ruleset, match.dump())
    with pytest.raises(StaleMove):
        match.play(0, 1, "grab:1", Log())
    with pytest.raises(IllegalMove):
        match.play(0, 1, "grab:9", Log())


def test_the_end_closes_every_prompt(match):
    match.play(0, 1, "grab:1", Log())
    match.play(1, 2, "grab:2", Log())
    with pytest.raises(StaleMove):
        match.play(2, 3, "grab:3", Log())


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
