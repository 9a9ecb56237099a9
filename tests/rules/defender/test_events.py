from collections import Counter

import pytest

from games.engine import Rng
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.cards.assets import (
    DATABASE_SERVER,
    DESKTOP_COMPUTER,
    ISP_CONNECTION,
    SCHOLARSHIP_FOR_SERVICE,
    SMARTPHONE,
    WIRELESS_ROUTER,
)
from games.rulesets.defender.cards.attacks import (
    PASSWORD_CRACKED,
    PHISHING,
    SPEAR_PHISHING,
    SPOOFING_HACKING,
    SPYWARE,
    ZEUS,
)
from games.rulesets.defender.cards.defenses import (
    ANTI_MALWARE,
    ENCRYPTION,
    FIREWALL,
    HOST_BASED_FIREWALL,
    OS_UPDATE,
)
from games.rulesets.defender.cards.events import (
    ANTI_MALWARE_NOT_UPDATED,
    ATTEND_SECURITY_CONFERENCE,
    BUDGET_CUTS,
    BUDGET_INCREASED,
    EXTREME_OVERHEATING,
    FIREWALL_RULES_NOT_UPDATED,
    FORGOT_TO_PATCH_OS,
    HARDWARE_FAILURE,
    POOR_ENCRYPTION_KEY,
    POWER_OUTAGE,
)
from games.rulesets.defender.cards.training import PHISHING_TRAINING, SECURITY_TRAINING
from tests.rules.defender.scenario import START, On, Seat, Second, play_out_round, scenario

EVENTS = {card for card in CARDS.values() if card.kind == "event"}


def test_offers_only_the_events_whose_requirements_are_met():
    bare = [ISP_CONNECTION]
    ana, _ben = scenario(ana=Seat(hand=list(EVENTS), in_play=bare), ben=Seat(in_play=bare))
    assert ana.moves == {
        ("play", FORGOT_TO_PATCH_OS, "ben"),
        ("play", POWER_OUTAGE, "ben"),
        ("play", BUDGET_CUTS, "ben"),
        ("play", ATTEND_SECURITY_CONFERENCE),
        ("end-turn",),
    }


@pytest.mark.parametrize(
    ("event", "targets"),
    [
        (ANTI_MALWARE_NOT_UPDATED, [ANTI_MALWARE]),
        (POOR_ENCRYPTION_KEY, [ENCRYPTION]),
        (HARDWARE_FAILURE, [DESKTOP_COMPUTER, SMARTPHONE]),
        (EXTREME_OVERHEATING, [DATABASE_SERVER, DESKTOP_COMPUTER, SMARTPHONE]),
    ],
    ids=repr,
)
def test_discards_a_knockout_event_along_with_its_target(event, targets):
    assets = [*START, SMARTPHONE, DATABASE_SERVER, WIRELESS_ROUTER]
    network = [*assets, ANTI_MALWARE, On(ENCRYPTION, WIRELESS_ROUTER), FIREWALL, OS_UPDATE]
    ana, ben = scenario(ana=Seat(hand=[event]), ben=Seat(in_play=network))
    before = set(ben.in_play)
    assert ana.targets(event) == set(targets)
    ana.play(event, on=targets[0])
    assert (set(ben.in_play), ben.attacked_by) == (before - {targets[0]}, [])
    assert (ana.discards, ben.discards) == ({event: 1}, {targets[0]: 1})


def test_adds_a_point_for_each_budget_increase_while_its_system_lasts():
    players = ana, ben = scenario(
        ana=Seat(hand=[BUDGET_INCREASED] * 2, in_play=[*START, SMARTPHONE]),
        ben=Seat(hand=[HARDWARE_FAILURE]),
    )
    assert ana.targets(BUDGET_INCREASED) == {DESKTOP_COMPUTER, SMARTPHONE}
    ana.play(BUDGET_INCREASED, on=SMARTPHONE)
    ana.play(BUDGET_INCREASED, on=SMARTPHONE)
    assert [play_out_round(players)[0] for _ in range(3)] == [5, 5, 5]
    ben.play(HARDWARE_FAILURE, on=SMARTPHONE)
    assert play_out_round(players)[0] == 2


@pytest.mark.parametrize("firewall", [HOST_BASED_FIREWALL, FIREWALL], ids=repr)
def test_d14_counts_the_two_points_that_outdated_firewall_rules_cost_for_one_round(firewall):
    players = ana, ben = scenario(
        ana=Seat(hand=[FIREWALL_RULES_NOT_UPDATED]), ben=Seat(in_play=[*START, firewall])
    )
    ana.play(FIREWALL_RULES_NOT_UPDATED, on=firewall)
    assert ben.discards == {firewall: 1}
    assert [play_out_round(players) for _ in range(2)] == [(2, 0), (2, 2)]
    assert ana.discards == {FIREWALL_RULES_NOT_UPDATED: 1}


@pytest.mark.parametrize(("fresh", "points"), [(HOST_BASED_FIREWALL, 0), (FIREWALL, 2)], ids=repr)
def test_d15_cancels_that_loss_with_a_fresh_booster_firewall_only(fresh, points):
    players = ana, ben = scenario(
        ana=Seat(hand=[FIREWALL_RULES_NOT_UPDATED]),
        ben=Seat(hand=[fresh], in_play=[*START, HOST_BASED_FIREWALL]),
    )
    ana.play(FIREWALL_RULES_NOT_UPDATED, on=HOST_BASED_FIREWALL)
    ana.end_turn()
    ben.play(fresh)
    assert play_out_round(players)[1] == points


def test_d15_keeps_that_loss_when_the_booster_firewall_was_already_there():
    players = ana, _ben = scenario(
        ana=Seat(hand=[FIREWALL_RULES_NOT_UPDATED]),
        ben=Seat(in_play=[*START, HOST_BASED_FIREWALL, FIREWALL]),
    )
    ana.play(FIREWALL_RULES_NOT_UPDATED, on=HOST_BASED_FIREWALL)
    assert play_out_round(players)[1] == 0


def test_spends_a_patch_on_the_first_forgotten_update_and_a_held_card_on_the_next():
    hand = [OS_UPDATE, PHISHING, ZEUS]
    ana, ben = scenario(
        ana=Seat(hand=[FORGOT_TO_PATCH_OS] * 2), ben=Seat(hand=hand, in_play=[*START, OS_UPDATE])
    )
    ana.play(FORGOT_TO_PATCH_OS)
    assert (ben.hand, ben.in_play, ben.discards) == (hand, [*START], {OS_UPDATE: 1})
    ana.play(FORGOT_TO_PATCH_OS)
    (lost,) = set(hand) - set(ben.hand)
    assert ben.discards == Counter([OS_UPDATE, lost])
    assert ana.discards == {FORGOT_TO_PATCH_OS: 2}


def test_picks_that_card_at_random():
    hand, lost = [OS_UPDATE, PHISHING, ZEUS], set()
    for seed in range(12):
        ana, ben = scenario(ana=Seat(hand=[FORGOT_TO_PATCH_OS]), ben=Seat(hand=hand))
        ana.match.state.rng = Rng(seed)
        ana.play(FORGOT_TO_PATCH_OS)
        lost |= ben.discards.keys()
    assert lost == set(hand)


def test_wastes_a_forgotten_update_on_an_empty_hand():
    ana, ben = scenario(ana=Seat(hand=[FORGOT_TO_PATCH_OS]))
    ana.play(FORGOT_TO_PATCH_OS)
    assert (ana.discards, ben.discards) == ({FORGOT_TO_PATCH_OS: 1}, {})


@pytest.mark.parametrize(
    ("event", "other"),
    [(SECURITY_TRAINING, PASSWORD_CRACKED), (PHISHING_TRAINING, SPEAR_PHISHING)],
    ids=repr,
)
def test_d18_cures_one_attack_with_a_training_and_prevents_none(event, other):
    attacks = [PHISHING, PHISHING, PASSWORD_CRACKED, SPEAR_PHISHING, SPOOFING_HACKING]
    ana, ben = scenario(ana=Seat(hand=[event], attacked_by=attacks), ben=Seat(hand=[PHISHING]))
    assert ana.targets(event) == {PHISHING, Second(PHISHING), other}
    ana.play(event, on=PHISHING)
    assert ana.attacked_by == attacks[1:]
    assert (ana.discards, ben.discards) == ({event: 1}, {PHISHING: 1})
    ana.end_turn()
    assert ben.playable == {PHISHING}


def test_d35_lets_the_victim_of_budget_cuts_pick_any_asset_and_nothing_else():
    assets = [*START, WIRELESS_ROUTER, SCHOLARSHIP_FOR_SERVICE]
    others = [On(ENCRYPTION, WIRELESS_ROUTER), On(BUDGET_INCREASED, DESKTOP_COMPUTER)]
    ana, ben = scenario(ana=Seat(hand=[BUDGET_CUTS]), ben=Seat(in_play=[*assets, *others]))
    ana.play(BUDGET_CUTS)
    assert (ana.asked, ben.moves) == ([], {("give-up", asset) for asset in assets})
    ben.do("give-up", WIRELESS_ROUTER)
    assert (ana.discards, ben.discards) == ({BUDGET_CUTS: 1}, {WIRELESS_ROUTER: 1, ENCRYPTION: 1})
    assert ana.asked == ["play"]


def test_d35_refuses_budget_cuts_when_there_is_no_asset_to_lose():
    ana, _ben = scenario(ana=Seat(hand=[BUDGET_CUTS]), ben=Seat(in_play=[FIREWALL]))
    assert ana.refusal(BUDGET_CUTS) == "No opponent has an asset to lose."


def test_d34_draws_three_at_a_conference_and_refuses_one_with_fewer_left():
    conference, drawn = ATTEND_SECURITY_CONFERENCE, [ZEUS, SPYWARE, PHISHING]
    ana, ben = scenario(
        ana=Seat(hand=[conference], deck=drawn), ben=Seat(hand=[conference], deck=drawn[:2])
    )
    ana.play(conference)
    assert (ana.hand, ana.discards, ana.view.outcome) == (drawn, {conference: 1}, None)
    assert ben.refusal(conference) == "Your deck has fewer than 3 cards left."
