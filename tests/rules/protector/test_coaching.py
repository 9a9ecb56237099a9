import pytest

from games.engine.coaching import Mover
from games.rulesets.protector.cards import (
    ANTI_MALWARE,
    DENIAL_OF_SERVICE,
    ENCRYPTION,
    FIREWALL,
    FIREWALL_RULES_NOT_UPDATED,
    FORGOT_TO_PATCH,
    HARDWARE_FAILURE,
    IP_SPOOFING,
    LAPTOP,
    PHISHING,
    SERVER,
    TROJAN_HORSE,
)
from tests.rules.coached import record, told
from tests.rules.protector.scenario import Seat, scenario


def game(*, last_round=4, **position):
    """It starts in round 2, and nobody draws anything of use."""
    return record(scenario(deck=[FORGOT_TO_PATCH] * 60, round_cap=last_round, **position))


def pass_to_the_end(ana, ben):
    while ana.view.outcome is None:
        (ana if ana.is_asked else ben).end_turn()


def test_a_counter_that_was_held_costs_what_the_threat_then_took():
    ana, ben = game(ana=Seat(hand=[ANTI_MALWARE], attacked_by=[TROJAN_HORSE] * 2, score=10))
    pass_to_the_end(ana, ben)
    assert ana.score == 4
    assert told(ana, "held") == [
        (
            0,
            "Trojan Horse cost you 6 points from round 2 on. "
            "You held Anti-Malware, which stops it.",
        )
    ]


def test_a_counter_that_was_held_is_a_tip_even_with_no_points_to_lose():
    ana, ben = game(ana=Seat(hand=[ANTI_MALWARE, LAPTOP], attacked_by=[TROJAN_HORSE] * 2))
    pass_to_the_end(ana, ben)
    assert told(ana, "held-at-zero") == [
        (0, "Attacks kept your score stuck at 0. You held Anti-Malware, which stops Trojan Horse.")
    ]


def test_points_that_a_score_of_zero_forgave_are_not_counted():
    ana, ben = game(ana=Seat(hand=[ANTI_MALWARE], attacked_by=[TROJAN_HORSE], score=1))
    pass_to_the_end(ana, ben)
    assert "cost you 1 point from" in told(ana, "held")[0][1]


@pytest.mark.parametrize(("third", "tips"), [(LAPTOP, 0), (ENCRYPTION, 1)])
def test_a_counter_is_no_slip_if_every_play_did_as_well(third, tips):
    hand = [ANTI_MALWARE, SERVER, SERVER, third]
    ana, ben = game(ana=Seat(hand=hand, attacked_by=[TROJAN_HORSE], score=5))
    for card in hand[1:]:
        ana.play(card)
    pass_to_the_end(ana, ben)
    assert len(told(ana, "held")) == tips


@pytest.mark.parametrize("mover", [Mover.TEAMMATE, Mover.OTHER])
def test_nobody_is_blamed_for_a_move_that_was_made_for_them(mover):
    ana, ben = game(ana=Seat(hand=[ANTI_MALWARE, LAPTOP], attacked_by=[TROJAN_HORSE], score=5))
    pass_to_the_end(ana, ben)
    assert told(ana, "held", mover) == told(ana, "asset-unplayed", mover) == []


def test_an_asset_that_was_thrown_away_with_a_play_to_spare():
    ana, ben = game(ana=Seat(hand=[LAPTOP, SERVER]))
    ana.play(SERVER)
    pass_to_the_end(ana, ben)
    assert told(ana, "asset-unplayed") == [
        (
            1,
            "You had a play to spare, and Laptop in your hand. "
            "It could have earned up to 3 points.",
        )
    ]
    assert told(ana, "earned") == [
        (0, "You played Server in round 2, and it went on to earn 3 points.")
    ]
    assert told(ana, "best-round") == [
        (2, "Your network earned 1 point in round 2. That was its best.")
    ]


def test_a_stop_says_what_the_threat_had_taken():
    ana, ben = game(
        ana=Seat(hand=[IP_SPOOFING]), ben=Seat(hand=[FIREWALL, PHISHING], score=5), last_round=3
    )
    ana.play(IP_SPOOFING)
    ana.end_turn()
    ben.play(FIREWALL)
    assert told(ben, "stopped-at-once") == [
        (2, "Your Firewall stopped IP Spoofing before it took a single point.")
    ]

    ana, ben = record(scenario(ana=Seat(attacked_by=[IP_SPOOFING], score=5), deck=[FIREWALL] * 20))
    ana.end_turn()
    ben.end_turn()
    ana.play(FIREWALL)
    assert told(ana, "stopped") == [
        (2, "IP Spoofing had taken 1 point. Then your Firewall put a stop to it.")
    ]


def test_a_defense_is_praised_for_the_attacks_that_it_barred():
    theirs = [IP_SPOOFING, DENIAL_OF_SERVICE, FIREWALL_RULES_NOT_UPDATED, PHISHING]
    ana, ben = game(ana=Seat(hand=[FIREWALL]), ben=Seat(hand=theirs))
    ana.play(FIREWALL)
    pass_to_the_end(ana, ben)
    assert told(ana, "kept-out") == [
        (0, "Your Firewall kept IP Spoofing out! In all, it blocked 2 cards in Ben's hand.")
    ]


def test_an_attack_is_one_players_success_and_the_others_bad_luck():
    ana, ben = game(ana=Seat(hand=[TROJAN_HORSE]), ben=Seat(score=9))
    ana.play(TROJAN_HORSE)
    pass_to_the_end(ana, ben)
    assert told(ana, "attacked") == [
        (0, "Your Trojan Horse found a gap in Ben's defenses, and took 3 points.")
    ]
    assert told(ben, "unanswered") == [
        (
            1,
            "Trojan Horse cost you 3 points. Anti-Malware stops it, "
            "but you had no answer in your hand.",
        )
    ]


def test_it_is_no_bad_luck_if_the_counter_was_in_hand():
    ana, ben = game(ana=Seat(hand=[TROJAN_HORSE]), ben=Seat(hand=[ANTI_MALWARE], score=9))
    ana.play(TROJAN_HORSE)
    pass_to_the_end(ana, ben)
    assert told(ben, "unanswered") == []


def test_a_lost_asset_and_a_comeback():
    ana, ben = game(
        ana=Seat(hand=[HARDWARE_FAILURE], in_play=[LAPTOP, LAPTOP]),
        ben=Seat(in_play=[SERVER], score=5),
    )
    ana.play(HARDWARE_FAILURE, on=SERVER)
    pass_to_the_end(ana, ben)
    assert told(ben, "knocked-out") == [
        (0, "Ana's Hardware Failure knocked out your Server, with 3 rounds still to score.")
    ]
    assert told(ana, "came-back") == [(0, "You were 5 points behind here, and you still won.")]
    assert told(ben, "came-back") == []


def test_choosing_an_asset_is_no_slip_because_it_was_later_knocked_out():
    hand = [ANTI_MALWARE, SERVER, SERVER, LAPTOP]
    ana, ben = game(
        ana=Seat(hand=hand, attacked_by=[TROJAN_HORSE], score=5), ben=Seat(hand=[HARDWARE_FAILURE])
    )
    for card in hand[1:]:
        ana.play(card)
    ben.play(HARDWARE_FAILURE, on=LAPTOP)
    pass_to_the_end(ana, ben)
    assert told(ana, "held") == []
