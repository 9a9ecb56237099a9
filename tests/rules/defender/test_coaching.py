from dataclasses import replace

import pytest

from games.engine.coaching import Mover
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.cards.assets import DESKTOP_COMPUTER, LAPTOP_COMPUTER
from games.rulesets.defender.cards.attacks import ADVANCED_PERSISTENT_DOS, PHISHING, TROJAN_HORSE
from games.rulesets.defender.cards.defenses import (
    BACKUP_POWER_GENERATOR,
    HOST_BASED_FIREWALL,
    INTRUSION_PREVENTION,
    OS_UPDATE,
)
from games.rulesets.defender.cards.events import FORGOT_TO_PATCH_OS, POWER_OUTAGE
from games.rulesets.defender.cards.training import SECURITY_TRAINING
from tests.rules.coached import record, told
from tests.rules.defender.scenario import FILLER, START, Seat, play_out_round, scenario


def game(**position):
    return record(scenario(round_cap=3, **position))


def pass_to_the_end(*players):
    while players[0].view.outcome is None:
        play_out_round(players)


@pytest.fixture
def flooded():
    ana, ben = game(ana=Seat(hand=[HOST_BASED_FIREWALL], attacked_by=[ADVANCED_PERSISTENT_DOS]))
    pass_to_the_end(ana, ben)
    return ana


def test_a_counter_that_was_held_costs_what_the_threat_then_took(flooded):
    assert told(flooded, "held")[0] == (
        0,
        "Advanced Persistent DoS cost you 6 points from round 1 on. "
        "You held Host-based Firewall, which stops it.",
    )
    assert told(flooded, "held", Mover.OTHER) == []


def test_it_names_no_cost_that_corrected_cards_no_longer_add_up_to(flooded, monkeypatch):
    corrected = replace(ADVANCED_PERSISTENT_DOS, points_per_round=-3)
    monkeypatch.setitem(CARDS, corrected.slug, corrected)
    assert told(flooded, "held") == []


def test_a_cure_is_weighed_against_one_threat_for_as_long_as_it_lasted():
    ana, ben = game(ana=Seat(hand=[SECURITY_TRAINING], attacked_by=[PHISHING] * 2))
    pass_to_the_end(ana, ben)
    assert "Phishing cost you 4 points from round 1 on." in told(ana, "held")[0][1]


def test_a_sweep_that_was_not_used():
    ana, ben = game(ana=Seat(in_play=[*START, INTRUSION_PREVENTION], attacked_by=[TROJAN_HORSE]))
    pass_to_the_end(ana, ben)
    assert told(ana, "unswept")[0] == (
        0,
        "Trojan Horse cost you 3 points from round 1 on. "
        "Your Intrusion Prevention could have cleared it.",
    )


def test_an_asset_costs_the_rounds_for_which_it_was_held_if_it_had_a_place():
    ana, ben = game(ana=Seat(hand=[DESKTOP_COMPUTER, LAPTOP_COMPUTER]), ben=Seat(score=20))
    play_out_round([ana, ben])
    play_out_round([ana, ben])
    ana.play(DESKTOP_COMPUTER)
    pass_to_the_end(ana, ben)
    assert [text.partition(" and ")[2] for _at, text in told(ana, "asset-unplayed")] == [
        "Desktop Computer in your hand. It could have earned up to 2 points.",
        "Desktop Computer in your hand. It could have earned up to 1 point.",
    ]


def test_an_attack_that_runs_out_is_counted_to_its_last_round():
    ana, ben = game(ana=Seat(hand=[PHISHING]))
    ana.play(PHISHING)
    pass_to_the_end(ana, ben)
    assert told(ana, "attacked") == [
        (0, "Your Phishing found a gap in Ben's defenses, and took 4 points.")
    ]


def test_a_guard_that_was_played_ahead_of_time():
    ana, ben = game(ana=Seat(hand=[OS_UPDATE, FILLER]), ben=Seat(hand=[FORGOT_TO_PATCH_OS]))
    ana.play(OS_UPDATE)
    ben.play(FORGOT_TO_PATCH_OS)
    assert told(ana, "prepared") == [
        (
            1,
            "You had OS Update/Patch in play ahead of time, "
            "so Ben's Forgot to Patch OS did nothing.",
        )
    ]


def test_an_outage_is_a_slip_only_if_it_could_have_been_cancelled():
    ana, ben = game(ana=Seat(hand=[POWER_OUTAGE]))
    ana.play(POWER_OUTAGE)
    ana.end_turn()
    assert told(ben, "blacked-out") == [
        (2, "Power Outage cost you a whole turn. Backup Power Generator in play would cancel it.")
    ]

    ana, ben = game(
        ana=Seat(hand=[POWER_OUTAGE]), ben=Seat(in_play=[*START, BACKUP_POWER_GENERATOR])
    )
    ana.play(POWER_OUTAGE)
    ben.do("accept")
    ana.end_turn()
    assert told(ben, "blacked-out") == told(ben, "guard-unused", Mover.OTHER) == []
    assert told(ben, "guard-unused") == [
        (
            1,
            "Power Outage cost you a turn. "
            "Your Backup Power Generator was ready, and could have cancelled it.",
        )
    ]


def test_a_deck_that_ran_out():
    ana, ben = game(ana=Seat(deck=[FILLER]))
    ana.end_turn()
    assert told(ana, "decked") == [
        (0, "Your deck ran out in round 1. That puts a player out, whatever the score.")
    ]
    assert told(ben, "decked") == []
