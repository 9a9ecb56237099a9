import pytest

from games.rulesets.defender.cards.assets import SCHOLARSHIP_FOR_SERVICE
from games.rulesets.defender.cards.attacks import (
    BUFFER_OVERFLOW,
    PASSWORD_CRACKED,
    PHISHING,
    SPEAR_PHISHING,
    SPYWARE,
    ZEUS,
)
from tests.rules.defender.scenario import FILLER, NAMES, START, Seat, deal, play_out_round, scenario

PLAYING_ON = None


def ending_on(*totals, **position):
    """Plays a round in which each seat earns 2 and so reaches its total."""
    seats = {name: Seat(score=total - 2) for name, total in zip(NAMES, totals, strict=False)}
    players = scenario(**seats, **position)
    play_out_round(players)
    return players


def winners(players):
    outcome = players[0].view.outcome
    return outcome and [NAMES[seat] for seat in outcome.winners]


@pytest.mark.parametrize(
    ("totals", "result"),
    [
        ((29, 28), PLAYING_ON),
        ((30, 29), ["ana"]),
        ((30, 31), ["ben"]),
        ((30, 30), PLAYING_ON),
        ((35, 35), PLAYING_ON),
        ((30, 12, 32), ["cam"]),
        ((31, 31, 30, 5), PLAYING_ON),
    ],
)
def test_d20_gives_the_win_to_a_sole_leader_with_thirty(totals, result):
    assert winners(ending_on(*totals)) == result


def test_d20_needs_thirty_one_after_a_tie():
    players = ana, ben = scenario(
        ana=Seat(hand=[BUFFER_OVERFLOW], score=28), ben=Seat(hand=[PHISHING], score=28)
    )
    play_out_round(players)
    assert ana.board.winning_score == 31
    ana.play(BUFFER_OVERFLOW)
    ana.end_turn()
    ben.play(PHISHING)
    play_out_round(players)
    assert (ana.score, ben.score, winners(players)) == (30, 29, PLAYING_ON)
    play_out_round(players)
    assert (ana.score, ben.score, winners(players)) == (30, 31, ["ben"])


def test_asks_nothing_more_once_it_is_won():
    ana, ben = ending_on(30, 7)
    assert (ana.view.outcome.scores, ana.asked, ben.asked) == ((30, 7), [], [])


def test_d21_lets_a_total_go_negative():
    players = ana, _ben = scenario(ana=Seat(attacked_by=[ZEUS, PHISHING, SPYWARE]))
    play_out_round(players)
    assert ana.score == -3


@pytest.mark.parametrize(
    ("totals", "result"),
    [
        ((-44, 0), PLAYING_ON),
        ((-45, -44), ["ben"]),
        ((-45, -46), ["ana"]),
        ((-47, -47), []),
        ((-45, 0, 0), PLAYING_ON),
        ((-45, -50, -44), ["cam"]),
        ((-45, 30, 4), ["ben"]),
        ((-48, -46, -47, -49), ["ben"]),
        ((-46, -46, -50), []),
    ],
)
def test_d21_puts_out_whoever_falls_to_minus_forty_five(totals, result):
    assert winners(ending_on(*totals)) == result


def test_d21_ends_on_an_empty_deck_before_the_round_is_scored():
    ana, ben = scenario(ana=Seat(score=29, deck=[]))
    ana.end_turn()
    assert (ben.has_won, ben.view.outcome.scores) == (True, (29, 0))


@pytest.mark.parametrize(("left", "result"), [(2, PLAYING_ON), (1, ["ben"]), (0, ["ben"])])
def test_d22_loses_with_fewer_than_two_cards_to_draw(left, result):
    players = ana, _ben = scenario(ana=Seat(deck=[FILLER] * left))
    ana.end_turn()
    assert winners(players) == result


def test_d22_has_enough_in_a_starter_deck_for_23_turns():
    players = deal()
    state = players[0].match.state
    for network in state.networks:
        network.placed.clear()  # so that nobody reaches 30 first
    for _ in range(23):
        play_out_round(players)
    assert (players[0].deck, winners(players)) == ([], PLAYING_ON)
    play_out_round(players)
    assert players[1 - state.starter].has_won


def test_d26_gives_the_win_to_the_last_player_left():
    players = ana, ben, _cam = scenario(
        ana=Seat(deck=[], score=20), ben=Seat(deck=[], score=20), cam=Seat(score=-10)
    )
    ana.end_turn()
    assert winners(players) == PLAYING_ON
    ben.end_turn()
    assert winners(players) == ["cam"]


@pytest.mark.parametrize(
    ("totals", "round_cap", "result"),
    [
        ((5, 4), 2, PLAYING_ON),
        ((5, 4), 1, ["ana"]),
        ((-3, -2), 1, ["ben"]),
        ((4, 4), 1, []),
        ((30, 30), 1, []),
        ((9, 3, 9), 1, []),
    ],
)
def test_d38_gives_the_win_to_the_highest_total_at_the_round_limit(totals, round_cap, result):
    assert winners(ending_on(*totals, round_cap=round_cap)) == result


def test_d38_takes_the_round_limit_from_the_options():
    players = deal(round_cap=2)
    play_out_round(players)
    play_out_round(players)
    assert (winners(players), players[0].view.round) == ([], 2)


def test_d38_does_not_count_the_total_of_a_player_who_is_out():
    players = scenario(ana=Seat(deck=[], score=20), cam=Seat(score=1), round_cap=1)
    play_out_round(players)
    assert winners(players) == ["cam"]


def test_pays_two_bytes_for_each_early_round_and_two_for_each_round_won_outright():
    players = ana, _ben = scenario(
        ana=Seat(attacked_by=[SPEAR_PHISHING], in_play=[*START, SCHOLARSHIP_FOR_SERVICE], score=9),
        ben=Seat(attacked_by=[PASSWORD_CRACKED]),
        round_cap=4,
    )
    assert [play_out_round(players) for _ in range(4)] == [(2, 1), (2, 1), (0, 2), (2, 2)]
    assert ana.view.outcome.bytes_earned == (12, 10)


def test_pays_no_more_than_ten_bytes_for_finishing():
    players = scenario(round_cap=7)
    for _ in range(7):
        play_out_round(players)
    assert players[0].view.outcome.bytes_earned == (10, 10)


def test_pays_bytes_to_a_player_who_went_out_and_none_for_a_shared_best_round():
    players = scenario(ana=Seat(deck=[]), cam=Seat(), round_cap=1)
    play_out_round(players)
    assert players[0].view.outcome.bytes_earned == (2, 2, 2)
