import pytest

from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.cards.assets import (
    ALL_IN_ONE_COMPUTER,
    DATA_BACKUP,
    DATABASE_SERVER,
    DEDICATED_SERVER,
    DESKTOP_COMPUTER,
    ISP_CONNECTION,
    LAPTOP_COMPUTER,
    OFFICE_LAPTOP,
    SMARTPHONE,
)
from games.rulesets.defender.cards.attacks import (
    ADVANCED_PERSISTENT_THREAT,
    DATA_EXFILTRATION,
    DENIAL_OF_SERVICE,
    PHISHING,
    RANSOMWARE,
    SPYWARE,
    SQL_INJECTION,
    TROJAN_HORSE,
    WIRELESS_SNIFFING,
    ZERO_DAY_EXPLOIT,
    ZEUS,
)
from games.rulesets.defender.cards.defenses import FIREWALL, HONEYPOT
from games.rulesets.defender.cards.events import (
    BUDGET_INCREASED,
    EXTREME_OVERHEATING,
    HARDWARE_FAILURE,
)
from tests.rules.defender.attack_table import ATTACKS, EXPOSED, EXPOSED_EARNS
from tests.rules.defender.scenario import FILLER, START, On, Seat, play_out_round, scenario


def test_has_a_row_for_every_attack():
    assert ATTACKS.keys() == {card for card in CARDS.values() if card.kind == "attack"}


@pytest.mark.parametrize("card", ATTACKS, ids=repr)
def test_d13_costs_an_attacks_points_from_the_round_of_play_until_its_time_is_up(card):
    costs, on = ATTACKS[card]
    players = ana, ben = scenario(
        ana=Seat(in_play=EXPOSED, attacked_by=[ZEUS]), ben=Seat(hand=[card]), turn="ben"
    )
    ben.play(card, on)
    assert ben.board.plays_left == 2
    rounds = [play_out_round(players) for _ in costs]
    assert rounds == [(EXPOSED_EARNS - 2 - cost, 2) for cost in costs]
    assert ana.attacked_by == ([ZEUS, card] if costs[-1] else [ZEUS])
    assert ben.discards[card] == (0 if costs[-1] else 1)


@pytest.mark.parametrize("card", ATTACKS, ids=repr)
def test_stacks_two_copies_of_an_attack(card):
    costs, on = ATTACKS[card]
    players = ana, ben = scenario(
        ana=Seat(hand=[card, card]), ben=Seat(in_play=EXPOSED, attacked_by=[ZEUS])
    )
    ana.play(card, on)
    ana.play(card, on)
    assert ben.attacked_by == [ZEUS, card, card]
    cost = 1 if on is DESKTOP_COMPUTER else 2 * costs[0]  # a System cannot earn less than nothing
    assert play_out_round(players)[1] == EXPOSED_EARNS - 2 - cost


def test_counts_down_each_copy_from_its_own_round():
    players = ana, _ben = scenario(ana=Seat(hand=[PHISHING, PHISHING]))
    ana.play(PHISHING)
    assert play_out_round(players)[1] == 0
    ana.play(PHISHING)
    assert [play_out_round(players)[1] for _ in range(3)] == [-2, 0, 2]


def test_refuses_only_the_attacks_with_a_requirement_against_a_bare_isp():
    ana, _ben = scenario(ana=Seat(hand=list(ATTACKS)), ben=Seat(in_play=[ISP_CONNECTION]))
    needs = "This needs an opponent who has a card like {} in play.".format
    assert {card: ana.refusal(card) for card in ATTACKS.keys() - ana.playable} == {
        DENIAL_OF_SERVICE: needs("Desktop Computer"),
        RANSOMWARE: needs("Desktop Computer"),
        WIRELESS_SNIFFING: needs("Wireless Router"),
        ZERO_DAY_EXPLOIT: needs("Dedicated Server"),
        DATA_EXFILTRATION: needs("Dedicated Server"),
        ADVANCED_PERSISTENT_THREAT: "This needs an opponent who is under attack by a Trojan Horse.",
    }


@pytest.mark.parametrize("card", [DENIAL_OF_SERVICE, RANSOMWARE, HARDWARE_FAILURE], ids=repr)
def test_lets_the_attacker_pick_any_system(card):
    systems = {LAPTOP_COMPUTER, ALL_IN_ONE_COMPUTER, SMARTPHONE, OFFICE_LAPTOP}
    ana, _ben = scenario(ana=Seat(hand=[card]), ben=Seat(in_play=[*EXPOSED, *systems]))
    assert ana.targets(card) == {DESKTOP_COMPUTER, *systems}


@pytest.mark.parametrize("card", [DENIAL_OF_SERVICE, RANSOMWARE], ids=repr)
@pytest.mark.parametrize(("target", "points"), [(DESKTOP_COMPUTER, 2), (SMARTPHONE, 3)], ids=repr)
def test_d16_stops_the_budget_bonus_of_a_silenced_system_alone(card, target, points):
    players = ana, _ben = scenario(
        ana=Seat(hand=[card]),
        ben=Seat(in_play=[*START, SMARTPHONE, On(BUDGET_INCREASED, DESKTOP_COMPUTER)]),
    )
    ana.play(card, on=target)
    assert play_out_round(players)[1] == points


@pytest.mark.parametrize(
    ("suffering", "is_playable"), [(TROJAN_HORSE, True), (ZEUS, True), (SPYWARE, False)], ids=repr
)
def test_lets_a_persistent_threat_in_behind_a_trojan_only(suffering, is_playable):
    ana, _ben = scenario(
        ana=Seat(hand=[ADVANCED_PERSISTENT_THREAT], attacked_by=[TROJAN_HORSE]),
        ben=Seat(attacked_by=[suffering]),
    )
    assert bool(ana.playable) == is_playable


def test_takes_the_top_of_the_deck_in_each_round_of_an_sql_injection():
    drained = [ZEUS, SPYWARE, HONEYPOT]
    deck = [card for lost in [*drained, FIREWALL] for card in (FILLER, FILLER, lost)]
    players = ana, ben = scenario(ana=Seat(hand=[SQL_INJECTION]), ben=Seat(deck=deck))
    ana.play(SQL_INJECTION)
    for _ in range(4):
        play_out_round(players)
    assert ben.discards.keys() - {FILLER} == set(drained)
    assert ben.deck == [FIREWALL]


def test_does_not_count_an_sql_injection_on_an_empty_deck_as_a_draw():
    players = _ana, ben = scenario(ben=Seat(attacked_by=[SQL_INJECTION], deck=[FILLER] * 2))
    play_out_round(players)
    assert (ben.deck, ben.view.outcome) == ([], None)


@pytest.mark.parametrize(("server", "cost"), [(DATABASE_SERVER, 8), (DEDICATED_SERVER, 0)])
def test_charges_exfiltration_for_each_data_card_on_the_chosen_server(server, cost):
    network = [*EXPOSED, On(DATA_BACKUP, DATABASE_SERVER), ISP_CONNECTION, DEDICATED_SERVER]
    players = ana, _ben = scenario(ana=Seat(hand=[DATA_EXFILTRATION]), ben=Seat(in_play=network))
    ana.play(DATA_EXFILTRATION, on=server)
    assert play_out_round(players)[1] == 7 - cost


def test_d36_aims_a_zero_day_at_one_server_and_ends_it_with_that_server():
    ana, ben = scenario(
        ana=Seat(hand=[ZERO_DAY_EXPLOIT, EXTREME_OVERHEATING]),
        ben=Seat(in_play=[ISP_CONNECTION, SMARTPHONE, DATABASE_SERVER, DEDICATED_SERVER]),
    )
    assert ana.targets(ZERO_DAY_EXPLOIT) == {DATABASE_SERVER, DEDICATED_SERVER}
    ana.play(ZERO_DAY_EXPLOIT, on=DATABASE_SERVER)
    ana.play(EXTREME_OVERHEATING, on=DATABASE_SERVER)
    assert ben.attacked_by == []
