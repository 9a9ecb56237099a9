import pytest

from games.rulesets.protector import RULESET
from games.rulesets.protector.cards import (
    ANTI_MALWARE,
    ANTI_MALWARE_NOT_UPDATED,
    CARDS,
    DENIAL_OF_SERVICE,
    DESKTOP_COMPUTER,
    ENCRYPTION,
    FIREWALL,
    FIREWALL_RULES_NOT_UPDATED,
    FORGOT_TO_PATCH,
    HARDWARE_FAILURE,
    I_LOVE_YOU_VIRUS,
    IP_SPOOFING,
    ISP_CONNECTION,
    LAPTOP,
    PASSWORD_CRACKED,
    PHISHING,
    SECURITY_TRAINING,
    SERVER,
    TROJAN_HORSE,
    WEAK_ENCRYPTION_KEY,
    WIRELESS_ROUTER,
    WIRELESS_SNIFFING,
)
from tests.rules.protector.scenario import Seat, cards_of, scenario

BARRED = [
    (I_LOVE_YOU_VIRUS, ANTI_MALWARE),
    (TROJAN_HORSE, ANTI_MALWARE),
    (DENIAL_OF_SERVICE, FIREWALL),
    (IP_SPOOFING, FIREWALL),
    (WIRELESS_SNIFFING, ENCRYPTION),
    (PASSWORD_CRACKED, SECURITY_TRAINING),
    (PHISHING, SECURITY_TRAINING),
]
BREAKERS = [
    (ANTI_MALWARE_NOT_UPDATED, ANTI_MALWARE),
    (FIREWALL_RULES_NOT_UPDATED, FIREWALL),
    (WEAK_ENCRYPTION_KEY, ENCRYPTION),
]
DEFENSES = [ANTI_MALWARE, FIREWALL, ENCRYPTION, SECURITY_TRAINING]


def test_the_deck_has_21_names_and_54_cards():
    assert (len(CARDS), sum(card.copies for card in CARDS.values())) == (21, 54)


def test_the_ten_attacks_are_the_pairs():
    assert set(RULESET.counters) == {*BARRED, *BREAKERS}


@pytest.mark.parametrize(
    "asset", [DESKTOP_COMPUTER, LAPTOP, ISP_CONNECTION, SERVER, WIRELESS_ROUTER], ids=repr
)
def test_an_asset_needs_nothing_and_earns_a_point(asset):
    ana, ben = scenario(ana=Seat(hand=[asset]))
    ana.play(asset)
    ana.end_turn()
    ben.end_turn()
    assert (ana.score, ben.score) == (1, 0)


@pytest.mark.parametrize(("attack", "defense"), BARRED, ids=repr)
def test_an_attack_passes_the_other_defenses_and_costs_its_victim_a_point(attack, defense):
    others = [each for each in DEFENSES if each is not defense]
    ana, ben = scenario(ana=Seat(hand=[attack], score=5), ben=Seat(in_play=others, score=5))
    ana.play(attack)
    ana.end_turn()
    ben.end_turn()
    assert (ana.score, ben.score) == (5, 4)


@pytest.mark.parametrize(("attack", "defense"), BARRED, ids=repr)
def test_a_defense_bars_its_attack(attack, defense):
    ana, _ben = scenario(ana=Seat(hand=[attack]), ben=Seat(in_play=[defense]))
    assert ana.playable == set()
    assert ana.reason(attack) == ("barred", defense)


@pytest.mark.parametrize(("attack", "defense"), BREAKERS, ids=repr)
def test_a_breaker_discards_its_defense_and_stays_until_a_new_one_is_played(attack, defense):
    ana, ben = scenario(
        ana=Seat(hand=[attack, attack]), ben=Seat(in_play=[defense], hand=[defense])
    )
    ana.play(attack, on=defense)
    assert (ben.in_play, ben.attacked_by) == ([], [attack])
    assert ana.reason(attack) == ("needs-defense", defense)

    ana.end_turn()
    ben.play(defense)
    assert (ben.in_play, ben.attacked_by) == ([defense], [])


@pytest.mark.parametrize("defense", DEFENSES, ids=repr)
def test_a_defense_clears_every_copy_of_its_attacks_and_no_others(defense):
    attacks = [attack for attack, _defense in BARRED] * 2
    ana, _ben = scenario(ana=Seat(hand=[defense], attacked_by=attacks))
    ana.play(defense)
    assert ana.attacked_by == [attack for attack, stopper in BARRED if stopper is not defense] * 2


def test_a_second_copy_of_a_defense_is_refused():
    ana, _ben = scenario(ana=Seat(hand=[FIREWALL, ENCRYPTION], in_play=[FIREWALL]))
    assert ana.playable == {ENCRYPTION}
    assert ana.reason(FIREWALL) == ("already-in-play", FIREWALL)


def test_hardware_failure_takes_the_asset_that_its_player_picks():
    ana, ben = scenario(
        ana=Seat(hand=[HARDWARE_FAILURE], in_play=[DESKTOP_COMPUTER]),
        ben=Seat(in_play=[LAPTOP, SERVER, FIREWALL]),
    )
    assert ana.targets(HARDWARE_FAILURE) == {LAPTOP, SERVER}
    ana.play(HARDWARE_FAILURE, on=SERVER)
    assert ben.in_play == [LAPTOP, FIREWALL]
    assert cards_of(ana.match.state.discards) == [SERVER, HARDWARE_FAILURE]


def test_hardware_failure_needs_a_target():
    ana, _ben = scenario(ana=Seat(hand=[HARDWARE_FAILURE]), ben=Seat(in_play=[FIREWALL]))
    assert ana.reason(HARDWARE_FAILURE) == ("needs-asset",)


def test_security_training_absorbs_forgot_to_patch():
    ana, ben = scenario(
        ana=Seat(hand=[FORGOT_TO_PATCH], in_play=[SECURITY_TRAINING]),
        ben=Seat(hand=[LAPTOP, SERVER], in_play=[SECURITY_TRAINING]),
    )
    ana.play(FORGOT_TO_PATCH)
    assert (ben.in_play, ben.hand) == ([], [LAPTOP, SERVER])
    assert ana.in_play == [SECURITY_TRAINING]


@pytest.mark.parametrize(("held", "left"), [(5, 3), (1, 0), (0, 0)])
def test_forgot_to_patch_otherwise_takes_two_cards_that_are_not_replaced(held, left):
    hand = [LAPTOP, SERVER, FIREWALL, PHISHING, ENCRYPTION][:held]
    ana, ben = scenario(ana=Seat(hand=[FORGOT_TO_PATCH]), ben=Seat(hand=hand))
    ana.play(FORGOT_TO_PATCH)
    ana.end_turn()
    assert len(ben.hand) == left
    assert set(ben.hand) <= set(hand)
