from itertools import count

import pytest

from games.rulesets.realm import RULESET
from games.rulesets.realm.state import Step
from games.rulesets.realm.vocabulary import Verb
from tests.rules.realm.scenario import FILLER, Seat, amount, deal, next_turn, scenario


def begun(**options):
    teams = deal(**options)
    for team in teams:
        team.do("keep")
    return teams


def test_starts_at_twenty_scp_with_seven_cards_each():
    blue, red = deal()
    assert (blue.scp, len(blue.hand), len(red.hand)) == (20, 7, 7)


def test_lets_blue_go_first_without_a_draw_and_draws_one_in_every_later_turn():
    teams = blue, red = begun()
    assert (blue.asked, red.asked, len(blue.hand)) == (["resources"], [], 7)
    blue.do("skip")
    next_turn(teams)
    assert len(red.hand) == 8
    next_turn(teams)
    assert len(blue.hand) == 8


def test_w24_offers_one_mulligan_and_only_to_a_hand_with_no_realm():
    for seed in count():
        blue, red = deal(seed)
        has_realm = any(card.startswith("blue-") for card in blue.hand)
        assert blue.moves == ({("keep",)} if has_realm else {("keep",), ("redraw",)})
        assert red.view.waiting_for == [0, 1]
        if not has_realm:
            break
    before = blue.hand
    blue.do("redraw")
    assert blue.hand != before
    assert (len(blue.hand), blue.side.deck_size, blue.asked) == (7, 33, [])


@pytest.mark.parametrize(
    ("options", "sizes", "cap"),
    [
        ({}, [40, 40], 10),
        ({"mode": "full"}, [54, 54], 20),
        ({"mode": "full", "blue": "medium", "red": "nation-state"}, [108, 162], 20),
    ],
    ids=["demo", "full", "unequal"],
)
def test_w27_takes_the_decks_and_the_cap_from_the_format_and_tiers(options, sizes, cap):
    board = deal(**options)[0].board
    assert [team.hand_size + team.deck_size for team in board.teams] == sizes
    assert board.round_cap == cap


def test_w28_gives_up_to_six_players_one_hand_and_turn_for_each_team():
    assert (RULESET.seat_counts, RULESET.people_per_seat) == ((2,), 3)
    assert RULESET.seat_names == ("Blue", "Red")


def test_allows_one_realm_a_turn_and_only_before_the_main_step():
    _, red = scenario(step=Step.RESOURCES, red=Seat(hand=["red-network", "red-cloud", "port-scan"]))
    assert red.moves == {("play", "red-network"), ("play", "red-cloud"), ("skip",)}
    red.play("red-network")
    assert red.moves == {("play", "port-scan"), ("end-turn",)}


def test_lets_blue_play_its_functions_in_any_order():
    hand = ["mutual-aid", "night-shift-veteran", "plant-operator", "patch-management", "gateway"]
    blue, _ = scenario(turn="blue", blue=Seat(hand=hand))
    for card in hand:
        blue.play(card)
    assert blue.in_play == hand[1:]


def test_w25_checks_the_hand_limit_only_in_the_end_step():
    blue, red = scenario(red=Seat(hand=["device-search", *[FILLER["red"]] * 8]))
    red.play("device-search")
    assert red.asked == ["main"]
    red.do("end-turn")
    for _ in range(1 + amount("device-search", Verb.DRAW)):
        red.do("discard", FILLER["red"])
    assert (len(red.hand), blue.asked) == (7, ["resources"])


def test_resolves_triggers_before_the_discard():
    _, red = scenario(red=Seat(hand=[FILLER["red"]] * 7, in_play=["remote-access-trojan"]))
    red.do("end-turn")
    assert red.asked == ["discard"]


def test_w26_skips_the_draw_from_an_empty_deck():
    teams = blue, _ = scenario(blue=Seat(deck=[]))
    next_turn(teams)
    assert (blue.hand, blue.asked) == ([], ["main"])


def test_w29_puts_no_limit_on_a_slot_and_keeps_consequences_in_customer_impact():
    _, red = scenario(red=Seat(hand=["web-shell", "ransomware"], in_play=["hidden-tunnel"] * 9))
    red.play("web-shell")
    red.play("ransomware")
    assert len(red.in_play) == 10
    assert [piece.card for piece in red.board.consequences] == ["ransomware"]
