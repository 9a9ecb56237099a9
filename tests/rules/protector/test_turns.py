import pytest

from games.engine import Match, Silence
from games.rulesets.protector import RULESET
from games.rulesets.protector.cards import (
    FORGOT_TO_PATCH,
    IP_SPOOFING,
    ISP_CONNECTION,
    LAPTOP,
    PHISHING,
    SERVER,
)
from tests.rules.protector.scenario import Seat, cards_of, scenario


def finish_round(ana, ben, **position):
    first, second = scenario(ana=ana, ben=ben, turn="ben", **position)
    second.end_turn()
    return first, second


def test_either_seat_may_start():
    deals = (
        Match.start(RULESET, seats=2, options={}, seed=seed, log=Silence()) for seed in range(20)
    )
    assert {match.state.prompts[0].seat for match in deals} == {0, 1}


def test_events_count_as_plays_and_wait_for_your_turn():
    ana, ben = scenario(ana=Seat(hand=[FORGOT_TO_PATCH]), ben=Seat(hand=[FORGOT_TO_PATCH]))
    assert not ben.is_asked
    ana.play(FORGOT_TO_PATCH)
    assert ana.view.board.plays_left == 2


def test_ending_a_turn_swaps_the_hand_for_five_new_cards():
    ana, ben = scenario(ana=Seat(hand=[LAPTOP, PHISHING]), deck=[ISP_CONNECTION] * 6)
    ana.end_turn()
    assert ana.hand == [ISP_CONNECTION] * 5
    assert cards_of(ana.match.state.discards) == [LAPTOP, PHISHING]
    assert ben.is_asked


def test_an_empty_deck_is_refilled_from_the_discards_under_new_ids():
    ana, _ben = scenario(deck=[SERVER], discards=[ISP_CONNECTION] * 4 + [LAPTOP])
    discarded = {piece.id for piece in ana.match.state.discards}
    ana.end_turn()
    assert (ana.hand[0], len(ana.hand), ana.view.board.deck_size) == (SERVER, 5, 1)
    assert discarded.isdisjoint(piece.id for piece in ana.view.board.hand)


def test_a_hand_stays_short_when_there_is_nothing_left_to_draw():
    ana, _ben = scenario(ana=Seat(hand=[LAPTOP]), deck=[SERVER])
    ana.end_turn()
    assert ana.hand == [SERVER, LAPTOP]


def test_copies_stack_and_a_bad_round_lowers_the_total_but_not_below_zero():
    ana, ben = finish_round(
        Seat(score=5, attacked_by=[PHISHING] * 2), Seat(score=1, attacked_by=[IP_SPOOFING] * 2)
    )
    assert (ana.score, ben.score) == (3, 0)
    assert ana.attacked_by == [PHISHING] * 2


def test_nobody_wins_until_the_round_is_over():
    ana, ben = scenario(ana=Seat(score=19, in_play=[LAPTOP]))
    ana.end_turn()
    assert not ana.has_won
    ben.end_turn()
    assert (ana.has_won, ben.has_won, ana.is_asked) == (True, False, False)


def test_nineteen_points_do_not_win():
    ana, _ben = finish_round(Seat(score=18, in_play=[LAPTOP]), Seat())
    assert (ana.view.outcome, ana.view.round) == (None, 3)


def test_the_higher_total_wins_when_both_reach_twenty():
    ana, ben = finish_round(Seat(score=19, in_play=[LAPTOP]), Seat(score=19, in_play=[SERVER] * 2))
    assert (ana.has_won, ben.has_won) == (False, True)


def test_a_tie_at_twenty_plays_on_until_it_is_broken_even_below_twenty():
    ana, ben = finish_round(
        Seat(score=20, hand=[PHISHING] * 2), Seat(score=20), deck=[IP_SPOOFING] * 10
    )
    assert ana.view.outcome is None
    ana.play(PHISHING)
    ana.play(PHISHING)
    ana.end_turn()
    ben.play(IP_SPOOFING)
    ben.end_turn()
    assert (ana.has_won, ana.score, ben.score) == (True, 19, 18)


@pytest.mark.parametrize(("scores", "winners"), [((3, 4), (1,)), ((4, 4), ())])
def test_the_round_cap_goes_to_the_higher_total(scores, winners):
    ana, _ben = finish_round(*(Seat(score=score) for score in scores), round_number=6, round_cap=6)
    assert ana.view.outcome.winners == winners
