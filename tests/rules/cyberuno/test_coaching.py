import pytest

from games.engine.coaching import Mover
from games.rulesets.cyberuno.cards import (
    ANTIVIRUS,
    HACKING,
    NETWORK,
    OPERATOR,
    PHISHING,
    VIRUS,
    WINDOWS_UPDATE,
    WORM,
)
from tests.rules.coached import record, told
from tests.rules.cyberuno.scenario import BLUE, GREEN, RED, SPARE, table


def game(**position):
    return record(table(2, **position))


def infected(*held):
    ana, ben = game(ana=[VIRUS["red"], *SPARE], ben=[*held, *SPARE])
    ana.play(VIRUS["red"])
    return ana, ben


@pytest.mark.parametrize(
    ("held", "kind", "ending"),
    [
        (ANTIVIRUS, "held", "You held Antivirus, which stops it."),
        (VIRUS["blue"], "not-passed-on", "Your Blue Virus would have passed them on to Ana."),
        (BLUE[1], "infected", "Antivirus stops it, but you did not have it."),
    ],
)
def test_a_penalty_is_a_slip_only_if_it_could_be_answered(held, kind, ending):
    ana, ben = infected(held)
    ben.choose("accept")
    said = {each: told(ben, each) for each in ("held", "not-passed-on", "infected")}
    assert said.pop(kind) == [(1, f"Red Virus made you draw 2 cards. {ending}")]
    assert not any(said.values())
    assert bool(told(ben, kind, Mover.OTHER)) == (kind == "infected")
    assert told(ana, "attacked") == [(0, "Your Red Virus made Ben draw 2 cards.")]


def test_a_stop_saves_the_whole_stack():
    ana, ben = game(ana=[VIRUS["red"], ANTIVIRUS, *SPARE], ben=[VIRUS["blue"], *SPARE])
    ana.play(VIRUS["red"])
    ben.play(VIRUS["blue"])
    ana.play(ANTIVIRUS)
    assert told(ana, "stopped") == [
        (2, "Your Antivirus stopped Blue Virus, and saved you from drawing 4 cards.")
    ]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("phished", "Phishing showed Ana your cards. You held Operator, which stops it."),
        ("kept-secret", "Your Operator stopped Phishing, so Ana did not get to peek."),
    ],
)
def test_phishing_with_the_operator_in_hand(kind, text):
    ana, ben = game(ana=[PHISHING, *SPARE], ben=[OPERATOR, *SPARE])
    ana.play(PHISHING, on="ben")
    ben.choose("accept") if kind == "phished" else ben.play(OPERATOR)
    assert told(ben, kind) == [(1, text)]


def test_a_forgotten_call_is_shown_where_it_could_have_been_made():
    ana, ben = game(ana=[RED[1], RED[2]])
    ana.play(RED[1])
    ben.catch("ana")
    assert told(ana, "forgot-to-call") == [
        (0, "You did not call UNO for your last card. Ben caught you, so you drew 2 cards.")
    ]
    assert told(ana, "forgot-to-call", Mover.OTHER) == []
    assert told(ben, "caught") == [
        (1, "Ana did not call UNO, and you noticed! That made them draw 2 cards.")
    ]


@pytest.mark.parametrize("calls", ["untimed", "timed"])
def test_a_missed_catch_is_no_slip_against_the_clock(calls):
    ana, ben = game(ana=[RED[1], RED[2]], options={"calls": calls})
    ana.play(RED[1])
    if calls == "timed":
        ana.choose("pass")
    ben.catch(None)
    tip = "Ana had one card left, and did not call UNO. You could have pressed Catch!"
    assert told(ben, "catch-missed") == ([] if calls == "timed" else [(1, tip)])


def test_a_bluff_that_was_called():
    ana, ben = game(ana=[WINDOWS_UPDATE, RED[1], *SPARE])
    ana.play(WINDOWS_UPDATE, "blue")
    ben.choose("challenge")
    assert told(ana, "bluff-called") == [
        (
            0,
            "You played Windows Update with a match in your hand. "
            "Ben checked, and you drew 4 cards.",
        )
    ]
    assert told(ben, "saw-through") == [(1, "You saw through Ana's bluff, and they drew 4 cards.")]


@pytest.mark.parametrize(
    ("rest", "kind", "text"),
    [
        (
            SPARE,
            "rash-challenge",
            "It was no bluff, so you drew 4 cards. A hand as small as Ana's often has no match.",
        ),
        (
            SPARE * 2,
            "fair-challenge",
            "It was a fair guess, but Ana was not bluffing. You drew 4 cards.",
        ),
    ],
)
def test_a_wrong_challenge_is_a_slip_only_against_a_small_hand(rest, kind, text):
    ana, ben = game(ana=[WINDOWS_UPDATE, *rest])
    ana.play(WINDOWS_UPDATE, "blue")
    ben.choose("challenge")
    assert told(ben, kind) == [(1, text)]


def test_a_good_swap_is_the_other_players_setback():
    ana, ben = game(ana=[NETWORK["red"], *SPARE, *GREEN[:4]])
    ana.play(NETWORK["red"], on="ben")
    assert told(ana, "good-swap") == [
        (0, "Your Red Network swapped your hand for Ben's, which had 4 cards fewer.")
    ]
    assert told(ben, "swapped-away") == [
        (0, "Ana's Red Network took your hand, and left you with 4 cards more.")
    ]


@pytest.mark.parametrize(("other", "is_forced"), [(RED[1], False), (BLUE[1], True)])
def test_a_bad_swap_is_no_slip_if_it_was_forced(other, is_forced):
    ana, _ben = game(ana=[NETWORK["red"], other], ben=GREEN[:4])
    ana.play(NETWORK["red"], on="ben")
    tip = "Red Network swapped your hand for Ben's, which had 3 cards more. Another card matched."
    assert told(ana, "bad-swap") == ([] if is_forced else [(0, tip)])


def test_the_end_of_a_deal():
    ana, ben = game(ana=[RED[1], RED[2], RED[3], WORM], ben=[RED[7], RED[8]])
    ana.play(RED[1])
    ben.play(RED[7], calling=True)
    ana.play(RED[2])
    ben.play(RED[8])
    assert told(ben, "called") == [(1, "You remembered to call UNO, so nobody could catch you.")]
    assert told(ben, "went-out") == [
        (3, "You played your last card and won the deal. The other side lost 53 points.")
    ]
    assert told(ana, "deal-lost") == [
        (3, "Ben went out and won the deal. The cards that were left cost you 53 points.")
    ]
    assert told(ana, "left-with") == [
        (2, "Worm goes on any card. You kept it as Ben got close, and it cost 50 points.")
    ]
    assert told(ana, "got-close") == [(3, "Here you had got your hand down to 2 cards.")]


def test_missed_turns_are_added_up():
    ana, ben = game(ana=[HACKING["red"], HACKING["blue"], *SPARE])
    ana.play(HACKING["red"])
    ana.play(HACKING["blue"])
    assert told(ana, "charged") == []
    assert told(ben, "charged") == [
        (0, "Missed turns cost your side 20 points in all. This was the first.")
    ]
