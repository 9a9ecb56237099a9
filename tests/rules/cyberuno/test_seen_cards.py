"""Phishing, Operator and Network: who is shown what."""

from games.rulesets.cyberuno.cards import ANTIVIRUS, NETWORK, OPERATOR, PHISHING, VIRUS
from tests.rules.cyberuno.scenario import BLUE, GREEN, RED, SPARE, Play, table


def test_it_aims_phishing_and_network_at_any_opponent_who_is_still_in():
    ana, *_ = table(6, ana=[PHISHING, NETWORK["red"], *SPARE], dee=[])
    assert ana.moves == {
        Play(card, on=name) for card in (PHISHING, NETWORK["red"]) for name in ("ben", "fay")
    }


def test_it_shows_a_phished_hand_to_the_phisher_alone():
    ana, ben, cam, dee = table(4, ana=[PHISHING, *SPARE], dee=BLUE[1:4])
    ana.play(PHISHING, on="dee")
    assert (ana.sees, ana.was_told_of) == ({}, {PHISHING})
    dee.choose("accept")
    assert (ana.sees, ana.was_told_of) == ({"dee": BLUE[1:4]}, {PHISHING, *BLUE[1:4]})
    assert ben.sees == cam.sees == dee.sees == {}
    assert ben.was_told_of == cam.was_told_of == {PHISHING}
    assert ana.everyone_asked == {"ben": "turn"}


def test_it_asks_the_target_alike_whether_or_not_they_hold_the_operator():
    views = []
    for held in (OPERATOR, BLUE[1]):
        ana, ben, cam, _dee = table(4, ana=[PHISHING, *SPARE], dee=[held, *SPARE])
        ana.play(PHISHING, on="dee")
        assert ana.everyone_asked == {"dee": "phished"}
        views.append([ana.view, ben.view, cam.view])
    assert views[0] == views[1]


def test_u7_it_lets_the_operator_stop_phishing_without_using_a_turn():
    ana, ben = table(2, ana=[PHISHING, *SPARE], ben=[OPERATOR, ANTIVIRUS, RED[1], VIRUS["red"]])
    ana.play(PHISHING, on="ben")
    assert ben.moves == {Play(OPERATOR), "accept"}
    ben.play(OPERATOR)
    assert (ana.sees, ana.was_told_of) == ({}, {PHISHING, OPERATOR})
    assert ben.everyone_asked == {"ben": "turn"}
    assert ben.playable == {ANTIVIRUS, RED[1], VIRUS["red"]}


def test_u7_it_goes_on_from_the_phisher_after_an_operator_out_of_turn():
    ana, _ben, _cam, dee = table(4, ana=[PHISHING, *SPARE], dee=[OPERATOR, *SPARE])
    ana.play(PHISHING, on="dee")
    dee.play(OPERATOR)
    assert (dee.hand, dee.board.colour) == (SPARE, "red")
    assert ana.everyone_asked == {"ben": "turn"}


def test_it_lets_a_player_go_out_by_phishing_while_their_team_plays_on():
    ana, _ben, _cam, dee = table(4, ana=[PHISHING], dee=BLUE[1:4])
    assert ana.moves == {Play(PHISHING, on="ben"), Play(PHISHING, on="dee"), "draw"}
    ana.play(PHISHING, on="dee")
    dee.choose("accept")
    assert ana.sees == {"dee": BLUE[1:4]}
    assert ana.everyone_asked == {"ben": "turn"}


def test_u24_it_keeps_shown_cards_face_up_and_later_ones_face_down():
    ana, ben = table(2, ana=[PHISHING, VIRUS["red"], *SPARE], ben=RED[1:5], deck=BLUE[1:3])
    ana.play(PHISHING, on="ben")
    ben.choose("accept")
    ben.play(RED[1])
    ana.play(VIRUS["red"])
    ben.choose("accept")
    assert (ana.sees, ana.board.hands[ben.seat].size) == ({"ben": RED[2:5]}, 5)
    assert ana.was_told_of.isdisjoint(BLUE[1:3])


def test_u24_it_shows_swapped_hands_to_the_two_who_held_them_and_nobody_else():
    ana, ben, cam, dee = table(4, ana=[NETWORK["red"], *GREEN[1:4]], dee=BLUE[1:3])
    ana.play(NETWORK["red"], on="dee")
    assert (ana.hand, ana.sees) == (BLUE[1:3], {"dee": GREEN[1:4]})
    assert (dee.hand, dee.sees) == (GREEN[1:4], {"ana": BLUE[1:3]})
    assert ben.sees == cam.sees == {}
    assert ben.was_told_of == cam.was_told_of == {NETWORK["red"]}
    assert [hand.size for hand in ben.board.hands] == [2, 3, 3, 3]


def test_u24_it_follows_shown_cards_through_a_swap_by_others():
    ana, ben, _cam, _dee = table(4, ana=[PHISHING, *SPARE], ben=[NETWORK["red"], *BLUE[1:4]])
    ana.play(PHISHING, on="ben")
    ben.choose("accept")
    ben.play(NETWORK["red"], on="cam")
    assert ana.sees == {"cam": BLUE[1:4]}


def test_u24_it_hides_every_hand_again_for_a_new_deal():
    ana, ben = table(2, ana=[PHISHING, *SPARE], ben=[RED[1]])
    ana.play(PHISHING, on="ben")
    ben.choose("accept")
    ben.play(RED[1])
    assert (ana.board.deal, ana.sees, ben.sees) == (2, {}, {})
