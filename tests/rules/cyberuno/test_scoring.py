"""How a deal ends, and how a match does."""

import pytest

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
from tests.rules.cyberuno.scenario import BLUE, RED, SPARE, Play, start, table


def test_u11_it_takes_the_losers_cards_off_their_points_and_deals_again():
    ana, *_ = table(4, ana=[RED[1]], ben=[WORM, BLUE[3]], cam=[], dee=[ANTIVIRUS, HACKING["red"]])
    ana.play(RED[1])
    assert ana.board.points == [500, 500 - 50 - 3 - 80 - 20]
    assert (ana.view.outcome, ana.board.deal, ana.board.deck_size) == (None, 2, 111 - 28 - 1)
    assert [hand.size for hand in ana.board.hands] == [7] * 4


@pytest.mark.parametrize(("before", "is_over"), [(25, False), (24, True), (23, True)])
def test_u11_it_ends_the_match_when_a_team_is_at_zero_or_less(before, is_over):
    ana, ben = table(2, ana=[RED[1]], points=(500, before))
    ana.play(RED[1])
    assert (ana.has_won, ben.has_won, not ana.everyone_asked) == (is_over, False, is_over)


def test_it_starts_from_fewer_points_for_a_short_lesson():
    assert start(points=200)[0].board.points == [200, 200]


def test_u9_it_judges_totals_only_when_the_deal_ends():
    ana, _ben = table(2, ana=[HACKING["red"], *SPARE], points=(500, 10))
    ana.play(HACKING["red"])
    assert (ana.board.points, ana.view.outcome) == ([500, 0], None)


@pytest.mark.parametrize(
    ("before", "winners"),
    [((-10, 4), (0,)), ((-10, 24), (1,)), ((0, 100), (1,)), ((-10, 14), ())],
    ids=["both spent, first higher", "both spent, second higher", "only the first spent", "level"],
)
def test_u9_it_gives_the_match_to_the_higher_total_whoever_went_out(before, winners):
    ana, _ben = table(2, ana=[RED[1]], points=before)
    ana.play(RED[1])
    outcome = ana.view.outcome
    assert (outcome.winners, outcome.scores) == (winners, (before[0], before[1] - 24))


@pytest.mark.parametrize(
    ("last", "drawn"),
    [(Play(VIRUS["red"]), 1 + 2), (Play(WORM, "red"), 1 + 2 + 3 + 4)],
    ids=["virus", "worm"],
)
def test_u15_u25_it_lands_a_teams_last_penalty_unanswered_before_scoring(last, drawn):
    ana, _ben = table(2, ana=[last.card], ben=[ANTIVIRUS, VIRUS["blue"]], deck=BLUE[1:])
    ana.choose(last)
    assert (ana.board.deal, ana.board.points) == (2, [500, 500 - 80 - 20 - drawn])


def test_u25_it_lands_the_whole_stack_when_a_team_goes_out_by_adding_to_it():
    ana, ben = table(2, ana=[VIRUS["red"], *SPARE], ben=[VIRUS["blue"]], deck=BLUE[1:])
    ana.play(VIRUS["red"])
    ben.play(VIRUS["blue"])
    assert ana.board.points == [500 - 24 - (1 + 2 + 3 + 4), 500]


@pytest.mark.parametrize(
    "last",
    [Play(NETWORK["red"]), Play(HACKING["red"]), Play(PHISHING), Play(WINDOWS_UPDATE, "red")],
    ids=lambda last: last.card.design,
)
def test_u25_it_just_ends_the_deal_on_any_other_last_card(last):
    ana, _ben = table(2, ana=[last.card])
    ana.choose(last)
    assert (ana.board.deal, ana.board.points) == (2, [500, 500 - 24])


@pytest.mark.parametrize(
    ("attack", "defense"),
    [(Play(WORM, "red"), ANTIVIRUS), (Play(PHISHING, on="ben"), OPERATOR)],
    ids=["antivirus", "operator"],
)
def test_it_lets_a_team_go_out_by_stopping_an_attack(attack, defense):
    ana, ben = table(2, ana=[attack.card, *SPARE], ben=[defense])
    ana.choose(attack)
    ben.play(defense)
    assert (ana.board.deal, ana.board.points) == (2, [500 - 24, 500])


@pytest.mark.parametrize(("before", "winners"), [(500, (0,)), (476, ()), (400, (1,))])
def test_u28_it_gives_the_match_to_the_higher_total_at_the_deal_limit(before, winners):
    ana, _ben = table(2, ana=[RED[1]], points=(before, 500), options={"deal_cap": 1})
    ana.play(RED[1])
    assert ana.view.outcome.winners == winners


def test_u28_it_deals_again_before_the_limit():
    ana, _ben = table(2, ana=[RED[1]], options={"deal_cap": 2})
    ana.play(RED[1])
    assert (ana.view.outcome, ana.board.deal) == (None, 2)
