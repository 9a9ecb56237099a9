"""Seating, dealing, and going out one by one."""

import pytest

from games.engine import BadOption
from games.rulesets.cyberuno import RULESET
from games.rulesets.cyberuno.cards import HACKING, NETWORK, VIRUS
from tests.rules.cyberuno.scenario import NAMES, RED, SPARE, Play, start, table

every_table = pytest.mark.parametrize("seats", [2, 4, 6, 8])


@pytest.mark.parametrize("seats", [1, 3, 5, 7, 9, 10])
def test_u20_it_refuses_any_table_but_two_four_six_or_eight(seats):
    with pytest.raises(BadOption):
        start(seats)


@every_table
def test_u20_it_deals_each_player_seven_cards_that_not_even_a_teammate_sees(seats):
    for player in start(seats):
        assert (len(player.hand), player.board.deck_size) == (7, 111 - 7 * seats - 1)
        assert (player.sees, player.was_told_of) == ({}, {*player.hand, player.top})


def test_u20_it_lets_anyone_start():
    starters = {name for seed in range(20) for name in start(4, seed=seed)[0].everyone_asked}
    assert starters == set(NAMES[:4])


@every_table
def test_u20_it_goes_round_in_one_direction(seats):
    players = table(seats, **{name: [RED[n], *SPARE] for n, name in enumerate(NAMES[:seats])})
    for player in players:
        assert player.everyone_asked == {player.name: "turn"}
        player.play(RED[player.seat])
    assert players[0].everyone_asked == {"ana": "turn"}


@every_table
def test_u12_it_has_two_companies_of_500_points_in_alternate_seats(seats):
    assert start(seats)[0].board.points == [500, 500]
    assert [RULESET.side(seat) for seat in range(seats)] == [0, 1] * (seats // 2)


def test_u13_it_turns_up_a_card_once_a_deal_and_not_once_a_round():
    ana, ben = table(2, ana=RED[1:3], ben=[RED[3], *SPARE], deck=SPARE)
    ana.play(RED[1], calling=True)
    ben.play(RED[3])
    assert (ana.top, ana.board.deck_size, ana.events("dealt")) == (RED[3], 3, [])
    ana.play(RED[2])
    assert [event.piece for event in ana.events("dealt")] == [ana.board.top]


def test_u14_it_starts_on_a_number_and_returns_any_action_card_to_the_deck():
    for seed in range(40):
        ana, _ben = start(seed=seed)
        assert ana.top.design.startswith("number")
        assert (ana.board.colour, ana.board.deck_size) == (ana.top.suit, 111 - 14 - 1)


@pytest.mark.parametrize("team_size", [2, 3, 4])
def test_u10_it_plays_on_until_the_whole_team_is_out(team_size):
    names = NAMES[: 2 * team_size]
    hands = {name: [RED[n], *SPARE] if n % 2 else [RED[n]] for n, name in enumerate(names)}
    players = table(len(names), options={"deal_cap": 1}, **hands)
    for player in players[:-1]:
        assert player.view.outcome is None
        player.play(RED[player.seat])
    assert [player.has_won for player in players] == [True, False] * team_size
    assert players[0].board.points == [500, 500 - 24 * team_size - (len(names) - 1)]


def test_u10_it_passes_over_a_player_who_is_out_at_no_cost():
    ana, *_ = table(4, ana=[RED[1], *SPARE], ben=[])
    ana.play(RED[1])
    assert (ana.everyone_asked, ana.board.points) == ({"cam": "turn"}, [500, 500])


def test_u10_it_skips_the_next_player_still_in_even_a_teammate():
    ana, *_ = table(4, ana=[HACKING["red"], *SPARE], ben=[])
    ana.play(HACKING["red"])
    assert (ana.everyone_asked, ana.board.points) == ({"dee": "turn"}, [490, 500])


def test_u10_it_gives_a_penalty_to_the_next_player_still_in():
    ana, *_ = table(4, ana=[VIRUS["red"], *SPARE], ben=[])
    ana.play(VIRUS["red"])
    assert ana.everyone_asked == {"cam": "penalty"}


def test_u15_it_swaps_nothing_for_a_players_last_card():
    ana, *_ = table(4, ana=[NETWORK["red"]])
    assert ana.moves == {Play(NETWORK["red"])}
    ana.play(NETWORK["red"])
    assert [hand.size for hand in ana.board.hands] == [0, 3, 3, 3]
    assert ana.everyone_asked == {"ben": "turn"}


def test_u15_it_lets_a_last_virus_be_answered_while_the_team_plays_on():
    ana, ben, cam, _dee = table(4, ana=[VIRUS["red"]], ben=[VIRUS["blue"], *SPARE])
    ana.play(VIRUS["red"])
    ben.play(VIRUS["blue"])
    assert (ana.hand, cam.asked, cam.board.penalty) == ([], ["penalty"], 4)
