import pytest

from games.rulesets.realm.cards import CARDS
from tests.rules.realm.scenario import Seat, amount, deal, next_turn, scenario

LOIC = "low-orbit-ion-cannon"


def test_w1_counts_the_cap_in_rounds_of_blue_then_red():
    teams = blue, red = deal()
    blue.do("keep")
    red.do("keep")
    blue.do("skip")
    for _ in range(19):
        next_turn(teams)
    assert (red.view.round, red.asked) == (10, ["main"])
    next_turn(teams)
    assert blue.has_won
    assert blue.board.debrief.scp_by_turn == [20] * 21


@pytest.mark.parametrize(
    ("scp", "winners", "result"),
    [(20, (0,), "service-held"), (7, (0,), "service-held"), (6, (), "at-risk"), (3, (), "at-risk")],
)
def test_w2_gives_blue_the_game_from_seven_and_nobody_from_three_to_six(scp, winners, result):
    _, red = scenario(scp=scp, last_round=True)
    red.do("end-turn")
    assert (red.view.outcome.winners, red.view.outcome.result) == (winners, result)


@pytest.mark.parametrize(("left", "is_over"), [(2, True), (3, False)])
def test_w3_gives_red_the_game_as_soon_as_scp_is_two(left, is_over):
    _, red = scenario(scp=left + amount(LOIC), red=Seat(hand=[LOIC]))
    red.play(LOIC)
    assert red.has_won == is_over
    assert not is_over or (red.view.outcome.result, red.asked) == ("service-disruption", [])


def test_w3_waits_for_the_reaction_before_it_checks():
    blue, red = scenario(scp=3, blue=Seat(hand=["block-the-address"]), red=Seat(hand=[LOIC]))
    red.play(LOIC)
    blue.do("react", "block-the-address")
    assert (red.scp, red.view.outcome) == (3, None)


def test_w3_counts_reds_last_triggers_before_blue_can_win():
    _, red = scenario(scp=7, last_round=True, red=Seat(in_play=["cryptominer"]))
    red.do("end-turn")
    assert red.view.outcome.result == "at-risk"


def test_w4_keeps_scp_between_nought_and_twenty():
    blue, _ = scenario(turn="blue", scp=19, blue=Seat(hand=["mutual-aid"] * 2))
    blue.play("mutual-aid")
    blue.play("mutual-aid")
    assert blue.scp == 20

    _, red = scenario(scp=3, red=Seat(in_play=["apt"]))
    red.do("attack", "apt")
    assert red.scp == 0


def test_w6_has_no_objective_card_to_play_and_the_same_goals_in_every_tier():
    assert "objective" not in {card.kind for card in CARDS.values()}
    for tiers in ({}, {"blue": "large", "red": "nation-state"}):
        board = deal(**tiers)[0].board
        assert (board.scp, board.round_cap, [t.cards for t in board.teams]) == (20, 10, [[], []])


def lessons_after(card, **blue_cards):
    blue, red = scenario(last_round=True, blue=Seat(realms="", **blue_cards), red=Seat(hand=[card]))
    red.play(card)
    assert blue.board.debrief is None
    red.do("end-turn")
    assert blue.board.debrief == red.board.debrief
    return blue.board.debrief.lessons


def test_debriefs_with_the_control_that_blue_held():
    (lesson,) = lessons_after(LOIC, hand=["firewall", "block-the-address"])
    assert (lesson.round, lesson.card, lesson.amount) == (10, LOIC, amount(LOIC))
    assert (lesson.control, lesson.whereabouts) == ("block-the-address", "in-hand")
    assert lesson.needs_reserve


def test_debriefs_with_a_control_from_the_deck_or_else_from_the_pool():
    (lesson,) = lessons_after(LOIC, deck=["firewall"])
    assert (lesson.control, lesson.whereabouts) == ("firewall", "in-deck")
    assert not lesson.needs_reserve
    (lesson,) = lessons_after(LOIC)
    assert lesson.whereabouts == "elsewhere"
    assert CARDS[lesson.control] in CARDS[LOIC].countered_by


def test_debriefs_the_three_largest_losses_and_adds_up_a_card_that_struck_twice():
    hand = [LOIC, LOIC, "phishing-email", "spearphishing", "regional-blackout"]
    _, red = scenario(last_round=True, red=Seat(hand=hand, realms="EEAANNNIIICCFF"))
    for card in hand:
        red.play(card)
    red.do("end-turn")
    totals = sorted((amount(card) * hand.count(card) for card in set(hand)), reverse=True)
    assert [lesson.amount for lesson in red.board.debrief.lessons] == totals[:3]
    assert red.board.debrief.scp_by_turn == [20, 20 - sum(totals)]
