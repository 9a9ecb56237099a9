import pytest

from games.rulesets.defender import RULESET
from games.rulesets.defender.cards.assets import LAPTOP_COMPUTER, SMARTPHONE
from games.rulesets.defender.cards.attacks import (
    ADVANCED_PERSISTENT_DOS,
    PASSWORD_CRACKED,
    PHISHING,
    SPOOFING_HACKING,
    SPYWARE,
    SQL_INJECTION,
    TROJAN_HORSE,
    ZEUS,
)
from games.rulesets.defender.cards.defenses import (
    ANTI_MALWARE,
    BACKUP_POWER_GENERATOR,
    FIREWALL,
    HOST_BASED_FIREWALL,
    INTRUSION_PREVENTION,
    OS_UPDATE,
    SECURE_CODING_PRACTICES,
    SECURITY_SYSTEMS_ADMINISTRATOR,
    TWO_FACTOR_AUTHENTICATION,
)
from games.rulesets.defender.cards.events import (
    FIREWALL_RULES_NOT_UPDATED,
    FORGOT_TO_PATCH_OS,
    POWER_OUTAGE,
)
from games.rulesets.defender.cards.training import SECURITY_TRAINING
from tests.rules.defender.scenario import START, Seat, play_out_round, scenario

TAKEN, MISSED = True, False


def test_takes_the_chance_once_however_many_copies_the_counter_clears():
    players = ana, _ben = scenario(ana=Seat(hand=[ANTI_MALWARE], attacked_by=[ZEUS, ZEUS]))
    ana.play(ANTI_MALWARE)
    play_out_round(players)
    assert ana.chances == {(ZEUS, ANTI_MALWARE, TAKEN): 1}


def test_records_one_miss_a_round_for_each_kind_of_attack():
    players = ana, _ben = scenario(
        ana=Seat(hand=[ANTI_MALWARE, SMARTPHONE], attacked_by=[ZEUS, ZEUS, TROJAN_HORSE, PHISHING])
    )
    play_out_round(players)
    assert [chance.alternatives for chance in ana.log.chances] == [(SMARTPHONE.slug,)] * 2
    play_out_round(players)
    assert ana.chances == {(ZEUS, ANTI_MALWARE, MISSED): 2, (TROJAN_HORSE, ANTI_MALWARE, MISSED): 2}


@pytest.mark.parametrize(
    "seat",
    [
        Seat(hand=[FIREWALL], attacked_by=[ZEUS]),
        Seat(deck=[ANTI_MALWARE] * 2, attacked_by=[ZEUS]),
        Seat(hand=[SECURITY_SYSTEMS_ADMINISTRATOR], attacked_by=[PHISHING]),
        Seat(hand=[FIREWALL], in_play=[FIREWALL], attacked_by=[FIREWALL_RULES_NOT_UPDATED]),
    ],
    ids=["the wrong card", "drawn too late", "clears nothing", "a duplicate"],
)
def test_sees_no_chance_and_gives_no_hint_without_a_legal_counter(seat):
    players = ana, _ben = scenario(ana=seat)
    assert RULESET.hints(ana.board) == []
    play_out_round(players)
    assert ana.chances == {}


def test_hints_at_the_cards_that_clear_a_threat():
    hand = [FIREWALL, ANTI_MALWARE, SECURITY_TRAINING]
    ana, _ben = scenario(ana=Seat(hand=hand, attacked_by=[ZEUS, PHISHING]))
    assert RULESET.threats(ana.board) == [ZEUS, PHISHING]
    assert RULESET.hints(ana.board) == [piece.id for piece in ana.board.hand[1:]]


@pytest.mark.parametrize(
    ("third_play", "is_missed"),
    [(SECURE_CODING_PRACTICES, False), (INTRUSION_PREVENTION, False), (SMARTPHONE, True)],
    ids=repr,
)
def test_excuses_a_miss_when_every_play_went_to_another_counter(third_play, is_missed):
    attacks = [ZEUS, SPOOFING_HACKING, SQL_INJECTION, PASSWORD_CRACKED, ADVANCED_PERSISTENT_DOS]
    network = [*START] if third_play is INTRUSION_PREVENTION else [*START, INTRUSION_PREVENTION]
    plays = [ANTI_MALWARE, FIREWALL, third_play]
    players = ana, _ben = scenario(
        ana=Seat(hand=[*plays, HOST_BASED_FIREWALL], in_play=network, attacked_by=attacks)
    )
    for card in plays:
        ana.play(card)
    ana.do("use", INTRUSION_PREVENTION, PASSWORD_CRACKED)
    play_out_round(players)
    assert ana.chances[ADVANCED_PERSISTENT_DOS, HOST_BASED_FIREWALL, MISSED] == is_missed


@pytest.mark.parametrize(("score", "misses"), [(29, 0), (28, 1)])
def test_excuses_a_miss_when_the_round_wins_the_game(score, misses):
    players = ana, _ben = scenario(
        ana=Seat(hand=[ANTI_MALWARE], attacked_by=[SPYWARE], score=score)
    )
    play_out_round(players)
    assert ana.chances.total() == misses


def test_excuses_the_other_counters_to_a_threat_that_is_cleared():
    players = ana, _ben = scenario(
        ana=Seat(hand=[FIREWALL, TWO_FACTOR_AUTHENTICATION], attacked_by=[SPOOFING_HACKING])
    )
    ana.play(FIREWALL)
    play_out_round(players)
    assert ana.chances == {(SPOOFING_HACKING, FIREWALL, TAKEN): 1}


@pytest.mark.parametrize(("copies", "misses"), [(1, 0), (2, 1)])
def test_excuses_a_second_threat_when_the_only_training_went_to_the_first(copies, misses):
    players = ana, _ben = scenario(
        ana=Seat(hand=[SECURITY_TRAINING] * copies, attacked_by=[PHISHING, PASSWORD_CRACKED])
    )
    ana.play(SECURITY_TRAINING, on=PHISHING)
    play_out_round(players)
    assert ana.chances[PHISHING, SECURITY_TRAINING, TAKEN] == 1
    assert ana.chances[PASSWORD_CRACKED, SECURITY_TRAINING, MISSED] == misses


@pytest.mark.parametrize("zone", ["hand", "in_play"])
def test_expects_one_use_of_intrusion_prevention_in_each_turn(zone):
    seat = Seat(attacked_by=[ZEUS, SPOOFING_HACKING])
    getattr(seat, zone).append(INTRUSION_PREVENTION)
    players = ana, _ben = scenario(ana=seat)
    if zone == "hand":
        ana.play(INTRUSION_PREVENTION)
    ana.do("use", INTRUSION_PREVENTION, ZEUS)
    play_out_round(players)
    assert ana.chances == {(ZEUS, INTRUSION_PREVENTION, TAKEN): 1}
    play_out_round(players)
    assert ana.chances[SPOOFING_HACKING, INTRUSION_PREVENTION, MISSED] == 1


@pytest.mark.parametrize("is_turn_over", [False, True])
def test_excuses_a_counter_that_is_stolen_before_the_turn_is_over(is_turn_over):
    players = ana, ben = scenario(
        ana=Seat(hand=[ANTI_MALWARE], attacked_by=[ZEUS], deck=[ANTI_MALWARE] * 2),
        ben=Seat(hand=[FORGOT_TO_PATCH_OS]),
    )
    if is_turn_over:
        ana.end_turn()
    ben.play(FORGOT_TO_PATCH_OS)
    play_out_round(players)
    assert ana.chances[ZEUS, ANTI_MALWARE, MISSED] == is_turn_over


@pytest.mark.parametrize("when", ["interject", "last-call"])
def test_lets_an_event_take_its_chance_at_any_time_before_the_scoring(when):
    players = ana, ben = scenario(
        ana=Seat(hand=[SECURITY_TRAINING]), ben=Seat(hand=[PHISHING]), turn="ben"
    )
    ben.play(PHISHING)
    if when != "interject":
        ben.end_turn()
    ana.play(SECURITY_TRAINING, on=PHISHING)
    if ana.view.round == 1:
        play_out_round(players)
    assert ana.chances == {(PHISHING, SECURITY_TRAINING, TAKEN): 1}
    assert ana.log.chances[0].luck == 1


def test_sees_no_miss_in_a_last_call_since_the_browser_may_have_passed_it():
    players = ana, ben = scenario(
        ana=Seat(hand=[SECURITY_TRAINING]), ben=Seat(hand=[PHISHING]), turn="ben"
    )
    ben.play(PHISHING)
    play_out_round(players)
    assert ana.chances == {}


def test_sees_no_miss_in_a_window_that_nobody_waits_for():
    players = _ana, ben = scenario(ben=Seat(deck=[SECURITY_TRAINING] * 2, attacked_by=[PHISHING]))
    play_out_round(players)
    assert ben.chances == {}


@pytest.mark.parametrize("answer", [("use", BACKUP_POWER_GENERATOR), ("accept",)])
def test_sees_no_chance_in_a_reaction_because_its_prompt_names_the_answer(answer):
    players = ana, ben = scenario(
        ana=Seat(hand=[POWER_OUTAGE]), ben=Seat(in_play=[*START, BACKUP_POWER_GENERATOR])
    )
    ana.play(POWER_OUTAGE)
    ben.do(*answer)
    play_out_round(players)
    assert ben.chances == {}


def test_sees_no_chance_in_a_patch_that_works_by_itself():
    players = ana, ben = scenario(
        ana=Seat(hand=[FORGOT_TO_PATCH_OS]), ben=Seat(in_play=[*START, OS_UPDATE])
    )
    ana.play(FORGOT_TO_PATCH_OS)
    play_out_round(players)
    assert ben.chances == {}


@pytest.mark.parametrize(
    ("rest_of_hand", "luck"),
    [
        ([SMARTPHONE] * 4, 3 / 5),
        ([*[SMARTPHONE] * 3, LAPTOP_COMPUTER, POWER_OUTAGE], 3 / 4),
        ([*[SMARTPHONE] * 3, ANTI_MALWARE], 9 / 10),
        ([SMARTPHONE, OS_UPDATE, OS_UPDATE], 1),
    ],
)
def test_takes_luck_as_how_often_three_blind_plays_include_the_counter(rest_of_hand, luck):
    ana, _ben = scenario(ana=Seat(hand=[ANTI_MALWARE, *rest_of_hand], attacked_by=[ZEUS]))
    ana.play(ANTI_MALWARE)
    assert ana.log.chances[0].luck == pytest.approx(luck)
