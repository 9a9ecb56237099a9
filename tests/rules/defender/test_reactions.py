"""Power Outages, and the defenses whose owner decides whether to spend them."""

import pytest

from games.rulesets.defender.cards.assets import (
    DATABASE_SERVER,
    DEDICATED_SERVER,
    DESKTOP_COMPUTER,
    ISP_CONNECTION,
    SCHOLARSHIP_FOR_SERVICE,
    SMARTPHONE,
)
from games.rulesets.defender.cards.attacks import DATA_EXFILTRATION, ZERO_DAY_EXPLOIT, ZEUS
from games.rulesets.defender.cards.defenses import (
    ANTI_MALWARE,
    BACKUP_POWER_GENERATOR,
    HONEYPOT,
    REDUNDANT_SYSTEM,
)
from games.rulesets.defender.cards.events import (
    ANTI_MALWARE_NOT_UPDATED,
    BUDGET_CUTS,
    BUDGET_INCREASED,
    EXTREME_OVERHEATING,
    HARDWARE_FAILURE,
    POWER_OUTAGE,
)
from tests.rules.defender.attack_table import EXPOSED, EXPOSED_EARNS
from tests.rules.defender.scenario import FILLER, START, On, Seat, play_out_round, scenario


def test_d10_skips_a_turn_that_is_still_to_come_in_this_round():
    players = ana, ben = scenario(
        ana=Seat(hand=[POWER_OUTAGE]),
        ben=Seat(in_play=[*START, On(BUDGET_INCREASED, DESKTOP_COMPUTER)], attacked_by=[ZEUS]),
    )
    ana.play(POWER_OUTAGE)
    assert [play_out_round(players) for _ in range(2)] == [(2, -2), (2, 1)]
    assert (ana.discards, ben.attacked_by) == ({POWER_OUTAGE: 1}, [ZEUS])


def test_d10_spares_a_turn_that_has_begun():
    players = ana, ben = scenario(ana=Seat(hand=[SMARTPHONE]), ben=Seat(hand=[POWER_OUTAGE]))
    ben.play(POWER_OUTAGE)
    ana.play(SMARTPHONE)
    assert [play_out_round(players)[0] for _ in range(3)] == [3, 0, 3]


def test_d11_gives_a_skipped_player_events_but_no_plays_discard_or_draw():
    hand = [HARDWARE_FAILURE, *[SMARTPHONE] * 6]
    ana, ben = scenario(ana=Seat(hand=[POWER_OUTAGE]), ben=Seat(hand=hand))
    ana.play(POWER_OUTAGE)
    ana.end_turn()
    assert ben.asked == ["last-call"]
    assert ben.moves == {("play", HARDWARE_FAILURE, DESKTOP_COMPUTER, "ana"), ("pass",)}
    ben.do("pass")
    assert (ben.hand, ben.view.round, ana.asked) == (hand, 2, ["play"])


def test_d11_skips_two_turns_for_two_outages():
    players = ana, ben = scenario(ana=Seat(hand=[POWER_OUTAGE] * 2))
    ana.play(POWER_OUTAGE)
    ana.play(POWER_OUTAGE)
    assert [play_out_round(players)[1] for _ in range(3)] == [0, 0, 2]
    assert len(ben.hand) == 2


def test_scores_a_round_in_which_everyone_is_skipped():
    players = ana, ben = scenario(
        ana=Seat(hand=[POWER_OUTAGE, FILLER]), ben=Seat(hand=[POWER_OUTAGE]), turn="ben"
    )
    ben.play(POWER_OUTAGE)
    ana.play(POWER_OUTAGE)
    play_out_round(players)
    assert ana.asked == ben.asked == ["last-call"]
    assert [play_out_round(players) for _ in range(2)] == [(0, 0), (2, 2)]


def outage_on_a_generator():
    players = ana, ben = scenario(
        ana=Seat(hand=[POWER_OUTAGE, FILLER]), ben=Seat(in_play=[*START, BACKUP_POWER_GENERATOR])
    )
    ana.play(POWER_OUTAGE)
    assert (ana.asked, ben.moves) == ([], {("use", BACKUP_POWER_GENERATOR), ("accept",)})
    return players


def test_d12_cancels_an_outage_with_a_generator_which_goes_under_the_deck():
    players = ana, ben = outage_on_a_generator()
    ben.do("use", BACKUP_POWER_GENERATOR)
    assert (ben.in_play, ben.deck[-1], ben.discards) == ([*START], BACKUP_POWER_GENERATOR, {})
    assert (ana.discards, ana.board.plays_left) == ({POWER_OUTAGE: 1}, 3)
    assert play_out_round(players) == (2, 2)


def test_d12_asks_just_once_and_lets_the_owner_keep_the_generator():
    players = _ana, ben = outage_on_a_generator()
    ben.do("accept")
    assert play_out_round(players) == (2, 0)
    assert BACKUP_POWER_GENERATOR in ben.in_play


def test_d12_gets_no_help_from_a_generator_that_comes_late():
    players = ana, ben = scenario(
        ana=Seat(hand=[BACKUP_POWER_GENERATOR]), ben=Seat(hand=[POWER_OUTAGE])
    )
    ben.play(POWER_OUTAGE)
    ana.play(BACKUP_POWER_GENERATOR)
    assert [play_out_round(players)[0] for _ in range(2)] == [2, 0]


@pytest.mark.parametrize("event", [HARDWARE_FAILURE, EXTREME_OVERHEATING, BUDGET_CUTS], ids=repr)
@pytest.mark.parametrize(
    ("answer", "lost"),
    [
        (("use", REDUNDANT_SYSTEM), [REDUNDANT_SYSTEM]),
        (("accept",), [DESKTOP_COMPUTER, BUDGET_INCREASED]),
    ],
    ids=["used", "kept"],
)
def test_d29_offers_a_redundant_system_in_place_of_an_asset_under_attack(event, answer, lost):
    network = [*START, On(BUDGET_INCREASED, DESKTOP_COMPUTER), REDUNDANT_SYSTEM]
    ana, ben = scenario(ana=Seat(hand=[event]), ben=Seat(in_play=network))
    if event is BUDGET_CUTS:
        ana.play(event)
        ben.do("give-up", DESKTOP_COMPUTER)
    else:
        ana.play(event, on=DESKTOP_COMPUTER)
    assert ben.moves == {("use", REDUNDANT_SYSTEM), ("accept",)}
    ben.do(*answer)
    assert (ana.discards, ben.discards) == ({event: 1}, dict.fromkeys(lost, 1))


def test_d29_does_not_offer_it_for_a_sacrifice_an_expiry_or_a_defense():
    network = [*START, REDUNDANT_SYSTEM, SCHOLARSHIP_FOR_SERVICE, ANTI_MALWARE]
    players = ana, ben = scenario(
        ana=Seat(hand=[DEDICATED_SERVER], in_play=network),
        ben=Seat(hand=[ANTI_MALWARE_NOT_UPDATED]),
    )
    ana.play(DEDICATED_SERVER, on=DESKTOP_COMPUTER)
    ben.play(ANTI_MALWARE_NOT_UPDATED, on=ANTI_MALWARE)
    play_out_round(players)
    play_out_round(players)
    assert ana.in_play == [ISP_CONNECTION, REDUNDANT_SYSTEM, DEDICATED_SERVER]


@pytest.mark.parametrize(
    ("answer", "points", "lost"),
    [(("use", HONEYPOT), EXPOSED_EARNS, {HONEYPOT: 1}), (("accept",), EXPOSED_EARNS - 4, {})],
    ids=["used", "kept"],
)
def test_offers_a_honeypot_against_a_breach_of_its_server(answer, points, lost):
    players = ana, ben = scenario(
        ana=Seat(hand=[DATA_EXFILTRATION]),
        ben=Seat(in_play=[*EXPOSED, On(HONEYPOT, DATABASE_SERVER)]),
    )
    ana.play(DATA_EXFILTRATION, on=DATABASE_SERVER)
    assert ben.moves == {("use", HONEYPOT), ("accept",)}
    ben.do(*answer)
    assert ana.board.plays_left == 2
    assert (play_out_round(players)[1], ben.discards) == (points, lost)


def test_does_not_offer_a_honeypot_for_another_server_or_another_attack():
    ana, ben = scenario(
        ana=Seat(hand=[DATA_EXFILTRATION, ZERO_DAY_EXPLOIT]),
        ben=Seat(in_play=[*EXPOSED, DEDICATED_SERVER, On(HONEYPOT, DEDICATED_SERVER)]),
    )
    ana.play(DATA_EXFILTRATION, on=DATABASE_SERVER)
    ana.play(ZERO_DAY_EXPLOIT, on=DEDICATED_SERVER)
    assert ben.attacked_by == [DATA_EXFILTRATION, ZERO_DAY_EXPLOIT]
