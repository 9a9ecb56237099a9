"""Calling UNO, and catching a missed call."""

import pytest

from games.rulesets.cyberuno.cards import (
    ANTIVIRUS,
    HACKING,
    NETWORK,
    OPERATOR,
    PHISHING,
    VIRUS,
    WINDOWS_UPDATE,
)
from tests.rules.cyberuno.scenario import BLUE, RED, SPARE, Play, table

TIMED = {"calls": "timed"}

either_form = pytest.mark.parametrize("calls", ["untimed", "timed"])


def forgotten(calls, seats=4, card=RED[1], **position):
    """Ana has just played down to one card, and has not called."""
    players = table(seats, ana=[card, BLUE[9]], options={"calls": calls}, **position)
    players[0].play(card)
    if calls == "timed":
        players[0].choose("pass")
    return players


def test_it_takes_an_untimed_call_with_the_play():
    ana, ben = table(2, ana=[RED[1], BLUE[9]])
    assert ana.moves == {Play(RED[1]), Play(RED[1], calling=True)}
    ana.play(RED[1], calling=True)
    assert (ben.asked, len(ben.events("called"))) == (["turn"], 1)


def test_u27_it_takes_a_timed_call_in_a_moment_after_the_play():
    ana, ben = table(2, ana=[RED[1], BLUE[9]], options=TIMED)
    assert ana.moves == {Play(RED[1])}
    ana.play(RED[1])
    assert (ana.moves, ben.asked) == ({"call", "pass"}, [])
    ana.choose("call")
    assert (ana.asked, ben.asked, len(ben.events("called"))) == ([], ["turn"], 1)


def test_u27_it_holds_the_cards_effect_until_the_moment_is_over():
    ana, ben = table(2, ana=[WINDOWS_UPDATE, BLUE[9]], options=TIMED)
    ana.play(WINDOWS_UPDATE, "blue")
    assert ana.everyone_asked == {"ana": "call"}
    ana.choose("call")
    assert ben.asked == ["challenge"]


@either_form
def test_it_wants_no_call_from_a_player_left_with_two(calls):
    ana, ben = table(2, ana=[RED[1], *BLUE[8:]], options={"calls": calls})
    assert ana.moves == {Play(RED[1])}
    ana.play(RED[1])
    assert (ana.asked, ben.asked) == ([], ["turn"])


@either_form
def test_u16_it_lets_any_opponent_catch_a_missed_call_once_for_two_cards(calls):
    ana, ben, cam, dee = forgotten(calls)
    others = (ben, cam, dee)
    assert [each.catchable for each in others] == [{"ana"}, set(), {"ana"}]
    assert ana.everyone_asked == {"ben": "turn"}
    assert ben.board.hands[ana.seat].forgot_to_call
    dee.catch("ana")
    assert (len(ana.hand), ana.board.points) == (1 + 2, [500, 500])
    assert [each.asked for each in others] == [["turn"], [], []]


@either_form
@pytest.mark.parametrize(
    ("card", "held", "move"),
    [(RED[1], RED[2], Play(RED[2])), (RED[1], BLUE[2], "draw"), (VIRUS["red"], BLUE[2], "accept")],
    ids=["plays", "draws", "takes a penalty"],
)
def test_u16_it_closes_the_catch_when_the_next_player_acts(calls, card, held, move):
    ana, ben, _cam, dee = forgotten(calls, card=card, ben=[held, *SPARE])
    ben.choose(move)
    assert ben.catchable == dee.catchable == set()
    assert ana.hand == [BLUE[9]]


@either_form
def test_u16_it_lets_a_skipped_player_catch(calls):
    ana, ben = forgotten(calls, seats=2, card=HACKING["red"])
    assert ana.everyone_asked == {"ana": "turn"}
    ben.catch("ana")
    assert len(ana.hand) == 1 + 2


def test_u16_it_keeps_the_catch_open_for_others_when_one_lets_it_go():
    _ana, ben, _cam, dee = forgotten("untimed")
    ben.catch(None)
    assert (ben.asked, dee.catchable) == (["turn"], {"ana"})


def test_u16_it_keeps_the_catch_open_through_an_answer_that_is_no_turn():
    ana, ben = table(2, ana=[PHISHING, BLUE[9]])
    ana.play(PHISHING, on="ben")
    ben.choose("accept")
    assert ben.catchable == {"ana"}


def test_u16_it_catches_once_even_when_there_is_nothing_to_draw():
    ana, ben = table(2, ana=[WINDOWS_UPDATE, BLUE[9]], deck=[])
    ana.play(WINDOWS_UPDATE, "blue")
    ben.choose("challenge")
    ben.catch("ana")
    assert (ana.hand, ben.asked) == ([BLUE[9]], ["turn"])


def test_u16_it_drops_the_catch_when_a_lost_challenge_refills_the_hand():
    ana, ben = table(2, ana=[WINDOWS_UPDATE, RED[1]])
    ana.play(WINDOWS_UPDATE, "red")
    ben.choose("challenge")
    assert (len(ana.hand), ben.asked) == (1 + 4, ["turn"])


@either_form
def test_u16_it_wants_no_call_on_either_side_of_a_swap(calls):
    ana, ben = table(2, ana=[NETWORK["red"], BLUE[9]], ben=[BLUE[1]], options={"calls": calls})
    assert ana.moves == {Play(NETWORK["red"], on="ben")}
    ana.play(NETWORK["red"], on="ben")
    assert (ana.asked, ben.asked) == ([], ["turn"])


def test_it_wants_a_call_for_a_drawn_card_played_at_once():
    ana, _ben = table(2, ana=[BLUE[9]], deck=[RED[1]])
    ana.choose("draw")
    assert ana.moves == {Play(RED[1]), Play(RED[1], calling=True), "keep"}


@pytest.mark.parametrize(
    ("attack", "defense"),
    [(Play(VIRUS["red"]), ANTIVIRUS), (Play(PHISHING, on="ben"), OPERATOR)],
    ids=["antivirus", "operator"],
)
def test_it_wants_a_call_for_a_defense_that_leaves_one_card(attack, defense):
    ana, ben = table(2, ana=[attack.card, *SPARE], ben=[defense, BLUE[9]])
    ana.choose(attack)
    assert ben.moves == {Play(defense), Play(defense, calling=True), "accept"}
    ben.play(defense)
    assert ana.catchable == {"ben"}


def test_it_lets_two_players_catch_each_other():
    ana, ben = table(2, ana=[PHISHING, BLUE[8]], ben=[OPERATOR, BLUE[9]])
    ana.play(PHISHING, on="ben")
    ben.play(OPERATOR)
    ana.catch("ben")
    ben.catch("ana")
    assert (len(ana.hand), len(ben.hand)) == (3, 3)
