import pytest

from games.engine import StaleMove
from games.rulesets.defender.cards.assets import (
    DESKTOP_COMPUTER,
    ISP_CONNECTION,
    SMARTPHONE,
    WIRELESS_ROUTER,
)
from games.rulesets.defender.cards.attacks import (
    PHISHING,
    SPYWARE,
    TROJAN_HORSE,
    WIRELESS_SNIFFING,
    ZEUS,
)
from games.rulesets.defender.cards.defenses import ANTI_MALWARE, FIREWALL
from games.rulesets.defender.cards.events import (
    BUDGET_CUTS,
    BUDGET_INCREASED,
    FORGOT_TO_PATCH_OS,
    HARDWARE_FAILURE,
    POWER_OUTAGE,
)
from games.rulesets.defender.cards.training import SECURITY_TRAINING
from tests.rules.defender.scenario import FILLER, START, Seat, deal, play_out_round, scenario


def test_allows_three_plays_a_turn_and_any_number_of_events():
    ana, _ben = scenario(ana=Seat(hand=[*[SMARTPHONE] * 4, *[BUDGET_INCREASED] * 4]))
    for _ in range(3):
        ana.play(BUDGET_INCREASED, on=DESKTOP_COMPUTER)
        ana.play(SMARTPHONE)
    assert ana.playable == {BUDGET_INCREASED}
    assert ana.refusal(SMARTPHONE) == "You have used your three plays. Events are still free."


def test_keeps_the_hand_and_lets_the_player_pick_the_discard():
    ana, _ben = scenario(ana=Seat(hand=[ZEUS, *[SPYWARE] * 5]))
    ana.end_turn()
    assert ana.moves == {("discard", ZEUS), ("discard", SPYWARE)}
    ana.discard(ZEUS)
    assert ana.hand == [*[SPYWARE] * 5, FILLER, FILLER]


def test_d9_offers_a_waiting_player_events_alone_and_waits_for_none():
    ana, ben = scenario(ben=Seat(hand=[HARDWARE_FAILURE, BUDGET_INCREASED, PHISHING, FIREWALL]))
    assert ben.moves == {
        ("play", HARDWARE_FAILURE, DESKTOP_COMPUTER, "ana"),
        ("play", BUDGET_INCREASED, DESKTOP_COMPUTER),
        ("pass",),
    }
    assert ben.refusal(PHISHING) == "Only Events can be played out of turn."
    assert ana.view.waiting_for == [ana.seat]
    ana.end_turn()
    assert ben.asked == ["play"]


def test_d9_resolves_an_event_at_once_and_overtakes_the_move_that_it_rules_out():
    ana, ben = scenario(ana=Seat(hand=[BUDGET_INCREASED]), ben=Seat(hand=[HARDWARE_FAILURE]))
    (offer,) = ana.view.prompts
    ben.play(HARDWARE_FAILURE, on=DESKTOP_COMPUTER)
    with pytest.raises(StaleMove):
        ana.answer(offer, offer.moves[0])
    assert (ana.in_play, ana.moves) == ([ISP_CONNECTION], {("end-turn",)})


def test_d9_offers_no_event_while_a_reaction_is_pending():
    ana, ben, cam = scenario(
        ben=Seat(hand=[BUDGET_CUTS]), cam=Seat(hand=[POWER_OUTAGE]), ana=Seat(hand=[POWER_OUTAGE])
    )
    ben.play(BUDGET_CUTS, at="ana")
    assert (ana.asked, ben.asked, cam.asked) == (["give-up"], [], [])
    ana.do("give-up", DESKTOP_COMPUTER)
    assert (ana.asked, cam.asked) == (["play"], ["interject"])


def test_d9_ends_a_discard_that_an_event_has_made_needless():
    ana, ben = scenario(ana=Seat(hand=[ZEUS] * 6), ben=Seat(hand=[FORGOT_TO_PATCH_OS]))
    ana.end_turn()
    ben.play(FORGOT_TO_PATCH_OS)
    assert (len(ana.hand), ben.asked) == (7, ["play"])


def test_d9_holds_the_scoring_for_a_last_call_in_which_events_still_count():
    ana, ben = scenario(ana=Seat(hand=[SECURITY_TRAINING, ZEUS]), ben=Seat(hand=[PHISHING]))
    ana.end_turn()
    ben.play(PHISHING)
    ben.end_turn()
    assert (ana.view.waiting_for, ana.score) == ([ana.seat], 0)
    assert ana.moves == {("play", SECURITY_TRAINING, PHISHING), ("pass",)}
    ana.play(SECURITY_TRAINING, on=PHISHING)
    assert ana.asked == ["last-call"]
    ana.do("pass")
    assert (ana.score, ana.view.round) == (2, 2)


@pytest.mark.parametrize(
    ("hand", "asked"), [([ZEUS], "last-call"), ([], "play")], ids=["no Event", "no card"]
)
def test_d9_makes_the_last_call_by_the_size_of_a_hand_not_by_its_cards(hand, asked):
    ana, ben = scenario(ana=Seat(hand=hand), turn="ben")
    ben.end_turn()
    assert ana.asked == [asked]


def test_d9_makes_the_last_call_even_to_a_player_who_passed_earlier():
    ana, ben = scenario(ana=Seat(hand=[POWER_OUTAGE]), turn="ben")
    ana.do("pass")
    assert ana.asked == []
    ben.end_turn()
    assert ana.asked == ["last-call"]


def test_d9_lets_the_last_player_play_a_drawn_event_while_others_are_called():
    ana, ben = scenario(ana=Seat(hand=[ZEUS]), ben=Seat(deck=[HARDWARE_FAILURE] * 2), turn="ben")
    ben.end_turn()
    ben.play(HARDWARE_FAILURE, on=DESKTOP_COMPUTER)
    ana.do("pass")
    assert ana.score == 1


def test_d9_calls_every_other_player_at_once():
    players = ana, ben, cam, dee = scenario(
        ana=Seat(hand=[ZEUS]), ben=Seat(), cam=Seat(hand=[ZEUS]), dee=Seat(), turn="dee"
    )
    dee.end_turn()
    assert ben.view.waiting_for == [ana.seat, cam.seat]
    cam.do("pass")
    assert ben.view.waiting_for == [ana.seat]
    ana.do("pass")
    assert [player.score for player in players] == [2] * 4


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_d26_picks_the_starter_at_random_and_keeps_the_order(seats):
    tables = {table[0].board.turn: table for table in (deal(seats, seed=n) for n in range(16))}
    assert tables.keys() == set(range(seats))
    players = tables[1]
    play_out_round(players)
    play_out_round(players)
    order = [event.seat for event in players[0].log.events if event.kind == "turn-ended"]
    assert order == [*range(1, seats), 0] * 2


def test_d26_aims_each_attack_at_one_chosen_opponent():
    players = ana, *_others = scenario(
        ana=Seat(hand=[ZEUS, WIRELESS_SNIFFING]),
        ben=Seat(in_play=[*START, ANTI_MALWARE]),
        cam=Seat(),
        dee=Seat(in_play=[*START, WIRELESS_ROUTER]),
    )
    assert ana.moves == {
        ("play", ZEUS, "cam"),
        ("play", ZEUS, "dee"),
        ("play", WIRELESS_SNIFFING, WIRELESS_ROUTER, "dee"),
        ("end-turn",),
    }
    ana.play(ZEUS, at="cam")
    assert play_out_round(players) == (2, 2, 0, 2)


def test_d26_plays_on_without_a_player_who_runs_out_and_without_their_cards():
    players = ana, ben, cam = scenario(
        ana=Seat(hand=[ZEUS], attacked_by=[TROJAN_HORSE]),
        ben=Seat(hand=[POWER_OUTAGE], attacked_by=[SPYWARE], deck=[]),
        cam=Seat(),
        turn="ben",
    )
    ben.end_turn()
    assert (ben.in_play, ben.asked, ana.attacked_by) == ([], [], [])
    assert (cam.asked, cam.discards) == (["play"], {SPYWARE: 1})
    assert play_out_round(players) == (2, 0, 2)
    assert ana.moves == {("play", ZEUS, "cam"), ("end-turn",)}
    ana.end_turn()
    assert cam.asked == ["play"]


def test_d26_plays_on_without_a_starter_who_collapses():
    players = ana, ben, _cam, dee = scenario(
        ana=Seat(score=-45, attacked_by=[ZEUS]), cam=Seat(), dee=Seat(attacked_by=[ZEUS])
    )
    play_out_round(players)
    assert (ana.in_play, ana.asked, dee.attacked_by, ben.asked) == ([], [], [], ["play"])
    assert play_out_round(players) == (0, 2, 2, 2)
