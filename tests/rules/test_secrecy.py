import pytest

from games.bots import bots_for
from games.bots.arena import answer
from games.engine import Rng
from tests.rules.every_game import copy_of, every_setup, positions, probe


@every_setup
@pytest.mark.parametrize("searches", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_what_a_seat_does_not_know_changes_nothing_that_it_sees_or_does(
    ruleset, seats, options, searches
):
    rearranged, rng = 0, Rng(1)
    bots = [bot for bot in bots_for(ruleset) if bot.searches == searches]
    for match, _log in positions(ruleset, seats, options, total=160 // seats, every=9):
        for seat in range(seats):
            twin = copy_of(match)
            probe(ruleset).rearrange_unknown(twin.state, seat, rng)
            rearranged += twin.state != match.state
            twin.state.rng = Rng(0)

            assert twin.view(seat) == match.view(seat)
            assert twin.state.prompts == match.state.prompts
            for prompt in (each for each in match.state.prompts if each.seat == seat):
                for bot in bots:
                    assert answer(twin, prompt, bot, Rng(1)) == answer(match, prompt, bot, Rng(1))
    assert rearranged > 100


@every_setup
def test_no_event_tells_a_seat_of_a_card_that_is_hidden_from_it(ruleset, seats, options):
    for match, log in positions(ruleset, seats, options, total=600):
        for seat in range(seats):
            told = [event for event in log.events if event.is_known_to(seat)]
            named = {piece.id for each in told for piece in (each.piece, *each.targets) if piece}
            assert named.isdisjoint(probe(ruleset).unknown_pieces(match.state, seat))
