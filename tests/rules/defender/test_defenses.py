import pytest

from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.cards.assets import DATABASE_SERVER, WIRELESS_ROUTER
from games.rulesets.defender.cards.attacks import (
    ADVANCED_PERSISTENT_DOS,
    ADVANCED_PERSISTENT_THREAT,
    BUFFER_OVERFLOW,
    DATA_EXFILTRATION,
    DENIAL_OF_SERVICE,
    I_LOVE_YOU_VIRUS,
    PASSWORD_CRACKED,
    PHISHING,
    POLYMORPHIC_MALWARE,
    RANSOMWARE,
    SPEAR_PHISHING,
    SPOOFING_HACKING,
    SPYWARE,
    SQL_INJECTION,
    TROJAN_HORSE,
    WIRELESS_SNIFFING,
    ZERO_DAY_EXPLOIT,
    ZEUS,
)
from games.rulesets.defender.cards.defenses import (
    ANTI_MALWARE,
    BACKUP_POWER_GENERATOR,
    DEFENSE_IN_DEPTH,
    ENCRYPTION,
    FIREWALL,
    HONEYPOT,
    HOST_BASED_FIREWALL,
    INTRUSION_PREVENTION,
    OS_UPDATE,
    REDUNDANT_SYSTEM,
    SECURE_CODING_PRACTICES,
    SECURITY_SYSTEMS_ADMINISTRATOR,
    TWO_FACTOR_AUTHENTICATION,
)
from tests.rules.defender.attack_table import ATTACKS, EVERY_ATTACK, EXPOSED, EXPOSED_EARNS
from tests.rules.defender.scenario import FILLER, START, On, Seat, Second, play_out_round, scenario

KNOWN_MALWARE = {I_LOVE_YOU_VIRUS, TROJAN_HORSE, SPYWARE, RANSOMWARE, ZEUS}
HACKS = {PASSWORD_CRACKED, SPOOFING_HACKING, ADVANCED_PERSISTENT_THREAT, ZERO_DAY_EXPLOIT}
CLEARS = {
    ANTI_MALWARE: KNOWN_MALWARE,
    BACKUP_POWER_GENERATOR: set(),
    ENCRYPTION: {WIRELESS_SNIFFING},
    HOST_BASED_FIREWALL: {ADVANCED_PERSISTENT_DOS, DENIAL_OF_SERVICE},
    OS_UPDATE: set(),
    FIREWALL: {SPOOFING_HACKING},
    TWO_FACTOR_AUTHENTICATION: {PASSWORD_CRACKED, SPOOFING_HACKING},
    SECURE_CODING_PRACTICES: {SQL_INJECTION, BUFFER_OVERFLOW},
    REDUNDANT_SYSTEM: set(),
    INTRUSION_PREVENTION: set(),
    SECURITY_SYSTEMS_ADMINISTRATOR: set(),
    DEFENSE_IN_DEPTH: set(),
    HONEYPOT: set(),
}
BARS = CLEARS | {
    SECURITY_SYSTEMS_ADMINISTRATOR: HACKS | {DATA_EXFILTRATION, PHISHING, SPEAR_PHISHING}
}
HOSTS = {ENCRYPTION: WIRELESS_ROUTER, HONEYPOT: DATABASE_SERVER}
LASTS = {DEFENSE_IN_DEPTH: 1, SECURITY_SYSTEMS_ADMINISTRATOR: 3}

every_defense = pytest.mark.parametrize(
    "defense", [card for card in CARDS.values() if card.kind == "defense"], ids=repr
)


@every_defense
def test_clears_every_copy_of_the_attacks_that_a_defense_stops_and_no_others(defense):
    ana, ben = scenario(ana=Seat(hand=[defense], in_play=EXPOSED, attacked_by=EVERY_ATTACK * 2))
    ana.play(defense, HOSTS.get(defense))
    assert set(ana.attacked_by) == ATTACKS.keys() - CLEARS[defense]
    assert ben.discards == dict.fromkeys(CLEARS[defense], 2)
    assert ana.board.plays_left == 2


@every_defense
def test_bars_the_attacks_that_a_defense_keeps_out_and_no_others(defense):
    placed = On(defense, HOSTS[defense]) if defense in HOSTS else defense
    ana, _ben = scenario(
        ana=Seat(hand=list(ATTACKS)), ben=Seat(in_play=[*EXPOSED, placed], attacked_by=[ZEUS])
    )
    assert ana.playable == ATTACKS.keys() - BARS[defense]
    for attack in BARS[defense]:
        assert ana.refusal(attack) == f"Your opponent's {defense.name} blocks this attack."


@every_defense
def test_keeps_one_copy_of_a_defense_for_as_long_as_it_lasts(defense):
    players = ana, _ben = scenario(ana=Seat(hand=[defense, defense], in_play=EXPOSED))
    ana.play(defense, HOSTS.get(defense))
    assert ana.refusal(defense) == f"You already have {defense.name} in play. One is enough."
    for scorings in range(1, 5):
        assert play_out_round(players)[0] == EXPOSED_EARNS
        assert (defense in ana.in_play) == (scorings < LASTS.get(defense, 5))


def test_needs_a_host_for_encryption_and_a_honeypot_alone():
    ana, _ben = scenario(ana=Seat(hand=list(CLEARS)), ben=Seat(in_play=EXPOSED))
    assert ana.playable == CLEARS.keys() - {ENCRYPTION, HONEYPOT}


def test_d2_clears_denial_but_not_spoofing_with_the_host_based_firewall():
    attacks = [ADVANCED_PERSISTENT_DOS, SPOOFING_HACKING]
    ana, _ben = scenario(ana=Seat(hand=[HOST_BASED_FIREWALL, FIREWALL], attacked_by=attacks))
    ana.play(HOST_BASED_FIREWALL)
    assert ana.attacked_by == [SPOOFING_HACKING]
    ana.play(FIREWALL)
    assert ana.attacked_by == []


def test_d17_leaves_a_second_router_exposed():
    routers = [WIRELESS_ROUTER, Second(WIRELESS_ROUTER)]
    ana, ben = scenario(
        ana=Seat(
            hand=[ENCRYPTION, ENCRYPTION],
            in_play=[*START, WIRELESS_ROUTER, WIRELESS_ROUTER],
            attacked_by=[On(WIRELESS_SNIFFING, router) for router in routers],
        ),
        ben=Seat(hand=[WIRELESS_SNIFFING]),
    )
    assert ana.targets(ENCRYPTION) == set(routers)
    ana.play(ENCRYPTION, on=WIRELESS_ROUTER)
    assert (ana.attacked_by, ana.playable) == ([WIRELESS_SNIFFING], set())
    ana.end_turn()
    assert ben.targets(WIRELESS_SNIFFING) == {Second(WIRELESS_ROUTER)}


@pytest.mark.parametrize(("others", "points"), [(0, 0), (1, 1), (3, 3), (4, 3)])
def test_d30_pays_defense_in_depth_once_for_up_to_three_other_defenses(others, points):
    defenses = [ANTI_MALWARE, OS_UPDATE, FIREWALL, HOST_BASED_FIREWALL][:others]
    players = ana, _ben = scenario(
        ana=Seat(hand=[DEFENSE_IN_DEPTH], in_play=[*START, *defenses]),
        ben=Seat(in_play=[*START, REDUNDANT_SYSTEM]),
    )
    ana.play(DEFENSE_IN_DEPTH)
    assert [play_out_round(players)[0] for _ in range(2)] == [2 + points, 2]


def test_d31_ends_an_sql_injection_with_secure_coding_before_it_takes_a_card():
    players = ana, _ben = scenario(
        ana=Seat(hand=[SECURE_CODING_PRACTICES], attacked_by=[SQL_INJECTION])
    )
    ana.play(SECURE_CODING_PRACTICES)
    assert (play_out_round(players)[0], ana.discards) == (2, {})


def test_d32_bars_new_attacks_with_an_administrator_but_clears_none():
    ana, ben = scenario(
        ana=Seat(hand=[SECURITY_SYSTEMS_ADMINISTRATOR], attacked_by=[PHISHING]),
        ben=Seat(hand=[PHISHING, SPYWARE]),
    )
    ana.play(SECURITY_SYSTEMS_ADMINISTRATOR)
    ana.end_turn()
    assert (ana.attacked_by, ben.playable) == ([PHISHING], {SPYWARE})


def test_d33_offers_intrusion_prevention_against_any_malware_or_hack():
    ana, _ben = scenario(
        ana=Seat(in_play=[*EXPOSED, INTRUSION_PREVENTION], attacked_by=EVERY_ATTACK)
    )
    stopped = KNOWN_MALWARE | HACKS | {POLYMORPHIC_MALWARE}
    assert ana.moves == {("end-turn",), *(("use", INTRUSION_PREVENTION, each) for each in stopped)}


def test_d33_uses_intrusion_prevention_free_and_once_in_each_own_turn():
    players = ana, ben = scenario(
        ana=Seat(hand=[INTRUSION_PREVENTION, FILLER, FILLER], attacked_by=[ZEUS, TROJAN_HORSE])
    )
    for card in (INTRUSION_PREVENTION, FILLER, FILLER):
        ana.play(card)
    ana.do("use", INTRUSION_PREVENTION, ZEUS)
    assert (ana.moves, ben.discards) == ({("end-turn",)}, {ZEUS: 1})
    ana.end_turn()
    assert ana.moves == {("pass",)}
    play_out_round(players)
    ana.do("use", INTRUSION_PREVENTION, TROJAN_HORSE)
    assert (ana.attacked_by, ana.board.plays_left) == ([], 3)
