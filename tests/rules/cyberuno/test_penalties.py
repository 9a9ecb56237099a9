"""Virus, Worm and Antivirus."""

import pytest

from games.rulesets.cyberuno.cards import ANTIVIRUS, HACKING, OPERATOR, VIRUS, WINDOWS_UPDATE, WORM
from tests.rules.cyberuno.scenario import BLUE, RED, SPARE, Play, table

EVERYTHING = [VIRUS["blue"], WORM, ANTIVIRUS, OPERATOR, WINDOWS_UPDATE, HACKING["red"], RED[2]]

either_attack = pytest.mark.parametrize(
    "attack", [Play(VIRUS["red"]), Play(WORM, "red")], ids=["virus", "worm"]
)


def test_it_plays_the_rulebooks_example_of_two_viruses_making_four():
    ana, ben, cam, _dee = table(4, ana=[VIRUS["red"], *SPARE], ben=[VIRUS["blue"], *SPARE])
    ana.play(VIRUS["red"])
    assert ben.moves == {Play(VIRUS["blue"]), "accept"}
    ben.play(VIRUS["blue"])
    assert (cam.moves, cam.board.penalty) == ({"accept"}, 4)
    cam.choose("accept")
    assert [hand.size for hand in cam.board.hands] == [3, 3, 3 + 4, 3]
    assert cam.board.colour == "blue"


def test_it_lets_a_third_virus_send_six_back():
    ana, ben = table(2, ana=[VIRUS["red"], VIRUS["green"], *SPARE], ben=[VIRUS["blue"], *SPARE])
    ana.play(VIRUS["red"])
    ben.play(VIRUS["blue"])
    ana.play(VIRUS["green"])
    ben.choose("accept")
    assert (len(ana.hand), len(ben.hand)) == (3, 3 + 6)


def test_u4_it_answers_a_virus_only_with_a_virus_or_antivirus():
    ana, ben = table(2, ana=[VIRUS["red"], *SPARE], ben=EVERYTHING)
    ana.play(VIRUS["red"])
    assert ben.moves == {Play(VIRUS["blue"]), Play(ANTIVIRUS), "accept"}
    assert ben.reason(WORM) == ("no-answer", VIRUS["red"])


def test_u4_it_stacks_nothing_on_a_worm():
    ana, ben = table(2, ana=[WORM, *SPARE], ben=EVERYTHING)
    ana.play(WORM, "blue")
    assert ben.moves == {Play(ANTIVIRUS), "accept"}


@either_attack
def test_u5_it_ends_the_turn_of_whoever_draws_a_penalty(attack):
    ana, ben, *_ = table(4, ana=[attack.card, *SPARE], ben=RED[1:4], deck=RED[6:])
    ana.choose(attack)
    ben.choose("accept")
    assert ben.everyone_asked == {"cam": "turn"}


def test_it_starts_again_from_two_once_a_penalty_is_drawn():
    ana, ben = table(2, ana=[VIRUS["red"], VIRUS["blue"], *SPARE])
    ana.play(VIRUS["red"])
    ben.choose("accept")
    ana.play(VIRUS["blue"])
    assert ben.board.penalty == 2


def test_u6_it_lets_antivirus_cancel_the_whole_stack_as_a_turn_and_keep_the_colour():
    ana, ben, cam, dee = table(
        4,
        ana=[VIRUS["red"], *SPARE],
        ben=[VIRUS["blue"], *SPARE],
        cam=[ANTIVIRUS, *SPARE],
        dee=[RED[1], BLUE[1], VIRUS["green"]],
    )
    ana.play(VIRUS["red"])
    ben.play(VIRUS["blue"])
    cam.play(ANTIVIRUS)
    assert (cam.hand, cam.board.penalty) == (SPARE, 0)
    assert cam.everyone_asked == {"dee": "turn"}
    assert dee.moves == {Play(BLUE[1])}


def test_u6_it_lets_antivirus_stop_a_worm_and_keep_the_named_colour():
    ana, ben = table(2, ana=[WORM, *SPARE], ben=[ANTIVIRUS, *SPARE])
    ana.play(WORM, "green")
    ben.play(ANTIVIRUS)
    assert (ben.hand, ben.board.colour) == (SPARE, "green")
    assert ben.everyone_asked == {"ana": "turn"}


def test_u6_it_takes_antivirus_from_the_victim_alone():
    ana, ben, _cam, dee = table(4, ana=[WORM, *SPARE], dee=[ANTIVIRUS, *SPARE])
    ana.play(WORM, "green")
    assert (ben.moves, dee.asked) == ({"accept"}, [])


def test_it_gives_no_answer_to_hacking():
    ana, ben = table(2, ana=[HACKING["red"], *SPARE], ben=EVERYTHING)
    ana.play(HACKING["red"])
    assert ben.asked == []


@either_attack
def test_u23_it_charges_no_points_for_taking_a_penalty(attack):
    ana, ben = table(2, ana=[attack.card, *SPARE])
    ana.choose(attack)
    ben.choose("accept")
    assert ben.board.points == [500, 500]


@either_attack
def test_it_asks_the_victim_alike_whether_or_not_they_hold_an_answer(attack):
    views = []
    for held in (ANTIVIRUS, VIRUS["blue"], BLUE[1]):
        ana, _ben = table(2, ana=[attack.card, *SPARE], ben=[held, *SPARE])
        ana.choose(attack)
        assert ana.everyone_asked == {"ben": "penalty"}
        views.append(ana.view)
    assert views[0] == views[1] == views[2]
