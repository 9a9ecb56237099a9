import pytest

from games.rulesets.defender.cards.assets import (
    ALL_IN_ONE_COMPUTER,
    DATA_BACKUP,
    DATABASE_SERVER,
    DEDICATED_SERVER,
    DESKTOP_COMPUTER,
    DIGITAL_MEDIA_ARCHIVE,
    ISP_CONNECTION,
    LAPTOP_COMPUTER,
    OFFICE_LAPTOP,
    SCHOLARSHIP_FOR_SERVICE,
    SMARTPHONE,
    WIRELESS_ROUTER,
)
from games.rulesets.defender.cards.attacks import DENIAL_OF_SERVICE, RANSOMWARE, TROJAN_HORSE
from games.rulesets.defender.cards.defenses import HONEYPOT, SECURITY_SYSTEMS_ADMINISTRATOR
from games.rulesets.defender.cards.events import (
    BUDGET_CUTS,
    BUDGET_INCREASED,
    EXTREME_OVERHEATING,
    HARDWARE_FAILURE,
)
from tests.rules.defender.scenario import START, On, Seat, play_out_round, scenario

NO_SLOT = "No ISP slot is free. Each ISP Connection carries two Desktops or Servers."
SLOTLESS = [LAPTOP_COMPUTER, ALL_IN_ONE_COMPUTER, SMARTPHONE, OFFICE_LAPTOP]


@pytest.mark.parametrize(
    ("card", "beside", "on", "points"),
    [
        (DESKTOP_COMPUTER, [], None, [1, 1, 1, 1]),
        (LAPTOP_COMPUTER, [WIRELESS_ROUTER], None, [1, 1, 1, 1]),
        (DEDICATED_SERVER, [SMARTPHONE], SMARTPHONE, [2, 2, 2, 2]),
        (DATABASE_SERVER, [], None, [1, 1, 1, 1]),
        (ALL_IN_ONE_COMPUTER, [], None, [1, 1, 1, 1]),
        (SMARTPHONE, [], None, [1, 1, 1, 1]),
        (OFFICE_LAPTOP, [], None, [1, 1, 1, 1]),
        (SCHOLARSHIP_FOR_SERVICE, [], None, [2, 2, 0, 0]),
    ],
    ids=repr,
)
def test_earns_an_assets_points_for_as_long_as_it_lasts(card, beside, on, points):
    players = ana, _ben = scenario(ana=Seat(hand=[card], in_play=[*START, *beside]))
    ana.play(card, on)
    assert ana.board.plays_left == 2
    assert [play_out_round(players) for _ in points] == [(2 + each, 2) for each in points]
    assert (card in ana.in_play) == bool(points[-1])


def test_d4_earns_one_for_each_isp():
    players = ana, _ben = scenario(ana=Seat(hand=[ISP_CONNECTION]))
    ana.play(ISP_CONNECTION)
    assert play_out_round(players) == (3, 2)


def test_earns_nothing_without_an_isp_but_still_loses_to_attacks():
    network = [SMARTPHONE, On(BUDGET_INCREASED, SMARTPHONE), SCHOLARSHIP_FOR_SERVICE]
    players = ana, _ben = scenario(
        ana=Seat(hand=[ISP_CONNECTION], in_play=network, attacked_by=[TROJAN_HORSE])
    )
    assert play_out_round(players)[0] == -1
    ana.play(ISP_CONNECTION)
    assert play_out_round(players)[0] == 4


def test_d5_earns_nothing_for_a_router_which_lets_in_any_number_of_laptops():
    players = ana, _ben = scenario(ana=Seat(hand=[WIRELESS_ROUTER, *[LAPTOP_COMPUTER] * 3]))
    assert ana.playable == {WIRELESS_ROUTER}
    assert ana.refusal(LAPTOP_COMPUTER) == "First you need a card like Wireless Router in play."
    ana.play(WIRELESS_ROUTER)
    assert play_out_round(players)[0] == 2
    for _ in range(3):
        ana.play(LAPTOP_COMPUTER)
    assert play_out_round(players)[0] == 5


def test_d6_fills_an_isps_two_slots_with_desktops_and_servers_alone():
    hand = [DESKTOP_COMPUTER, DATABASE_SERVER, ISP_CONNECTION, *SLOTLESS]
    ana, _ben = scenario(ana=Seat(hand=hand, in_play=[*START, DATABASE_SERVER, WIRELESS_ROUTER]))
    assert ana.playable == {ISP_CONNECTION, *SLOTLESS}
    assert ana.refusal(DESKTOP_COMPUTER) == ana.refusal(DATABASE_SERVER) == NO_SLOT
    ana.play(ISP_CONNECTION)
    ana.play(DESKTOP_COMPUTER)
    ana.play(DATABASE_SERVER)
    assert ana.board.players[0].free_slots == 0


def test_d6_leaves_the_slots_free_whatever_other_systems_are_in_play():
    ana, _ben = scenario(ana=Seat(hand=[DESKTOP_COMPUTER], in_play=[*START, *SLOTLESS]))
    assert ana.playable == {DESKTOP_COMPUTER}


def test_d6_counts_the_slots_after_the_dedicated_servers_sacrifice():
    ana, _ben = scenario(
        ana=Seat(hand=[DEDICATED_SERVER], in_play=[*START, DATABASE_SERVER, SMARTPHONE])
    )
    assert ana.targets(DEDICATED_SERVER) == {DESKTOP_COMPUTER}
    ana.play(DEDICATED_SERVER, on=DESKTOP_COMPUTER)
    assert ana.in_play == [ISP_CONNECTION, DATABASE_SERVER, SMARTPHONE, DEDICATED_SERVER]
    assert ana.discards == {DESKTOP_COMPUTER: 1}


@pytest.mark.parametrize(
    ("network", "refusal"),
    [
        ([DATABASE_SERVER], "First you need a card like Desktop Computer in play."),
        ([DATABASE_SERVER, DATABASE_SERVER, SMARTPHONE], NO_SLOT),
    ],
    ids=["no System", "no slot"],
)
def test_refuses_a_dedicated_server_that_has_no_place_to_take(network, refusal):
    ana, _ben = scenario(ana=Seat(hand=[DEDICATED_SERVER], in_play=[ISP_CONNECTION, *network]))
    assert ana.refusal(DEDICATED_SERVER) == refusal


def test_d6_checks_requirements_on_play_only():
    network = [*START, ISP_CONNECTION, *[DESKTOP_COMPUTER] * 2, WIRELESS_ROUTER, LAPTOP_COMPUTER]
    players = ana, ben = scenario(ana=Seat(hand=[BUDGET_CUTS] * 2), ben=Seat(in_play=network))
    for lost in (ISP_CONNECTION, WIRELESS_ROUTER):
        ana.play(BUDGET_CUTS)
        ben.do("give-up", lost)
    assert play_out_round(players)[1] == 5


def test_d7_does_not_take_a_server_for_a_system():
    hand = [HARDWARE_FAILURE, DENIAL_OF_SERVICE, RANSOMWARE, BUDGET_INCREASED]
    servers = [ISP_CONNECTION, DEDICATED_SERVER, DATABASE_SERVER]
    ana, _ben = scenario(ana=Seat(hand=hand, in_play=servers), ben=Seat(in_play=servers))
    assert ana.moves == {("end-turn",)}


def test_doubles_an_office_laptop_while_its_owner_has_personnel():
    players = ana, _ben = scenario(
        ana=Seat(hand=[SECURITY_SYSTEMS_ADMINISTRATOR], in_play=[*START, OFFICE_LAPTOP]),
        ben=Seat(in_play=[*START, OFFICE_LAPTOP]),
    )
    ana.play(SECURITY_SYSTEMS_ADMINISTRATOR)
    assert [play_out_round(players) for _ in range(4)] == [(4, 3), (4, 3), (4, 3), (3, 3)]


@pytest.mark.parametrize(("card", "points"), [(DIGITAL_MEDIA_ARCHIVE, 1), (DATA_BACKUP, 0)])
def test_d27_attaches_data_to_any_of_the_players_own_servers(card, points):
    players = ana, ben = scenario(
        ana=Seat(hand=[card], in_play=[ISP_CONNECTION, DEDICATED_SERVER, DATABASE_SERVER]),
        ben=Seat(hand=[card]),
    )
    assert ana.targets(card) == {DEDICATED_SERVER, DATABASE_SERVER}
    ana.play(card, on=DEDICATED_SERVER)
    ana.end_turn()
    assert ben.refusal(card) == "First you need a card like Dedicated Server in play."
    assert [play_out_round(players)[0] for _ in range(4)] == [4 + points] * 4


def test_d28_uses_up_a_backup_to_return_the_other_data_on_its_server():
    data = [On(DIGITAL_MEDIA_ARCHIVE, DATABASE_SERVER)] * 2 + [On(DATA_BACKUP, DATABASE_SERVER)]
    others = [On(HONEYPOT, DATABASE_SERVER), On(DIGITAL_MEDIA_ARCHIVE, DEDICATED_SERVER)]
    ana, ben = scenario(
        ana=Seat(hand=[EXTREME_OVERHEATING] * 2),
        ben=Seat(in_play=[ISP_CONNECTION, DATABASE_SERVER, DEDICATED_SERVER, *data, *others]),
    )
    ana.play(EXTREME_OVERHEATING, on=DEDICATED_SERVER)
    assert ben.hand == []
    ana.play(EXTREME_OVERHEATING, on=DATABASE_SERVER)
    assert (ben.hand, ben.in_play) == ([DIGITAL_MEDIA_ARCHIVE] * 2, [ISP_CONNECTION])
    lost = [DEDICATED_SERVER, DIGITAL_MEDIA_ARCHIVE, DATABASE_SERVER, DATA_BACKUP, HONEYPOT]
    assert ben.discards == dict.fromkeys(lost, 1)


def test_d8_discards_what_was_attached_to_or_aimed_at_a_card_that_leaves():
    ana, ben = scenario(
        ana=Seat(
            hand=[DEDICATED_SERVER],
            in_play=[*START, On(BUDGET_INCREASED, DESKTOP_COMPUTER)],
            attacked_by=[On(RANSOMWARE, DESKTOP_COMPUTER), TROJAN_HORSE],
        )
    )
    ana.play(DEDICATED_SERVER, on=DESKTOP_COMPUTER)
    assert (ana.in_play, ana.attacked_by) == ([ISP_CONNECTION, DEDICATED_SERVER], [TROJAN_HORSE])
    assert ana.discards == {DESKTOP_COMPUTER: 1, BUDGET_INCREASED: 1}
    assert ben.discards == {RANSOMWARE: 1}
