import pytest

from games.rulesets.protector import RULESET
from games.rulesets.protector.cards import (
    ANTI_MALWARE,
    DENIAL_OF_SERVICE,
    ENCRYPTION,
    FIREWALL,
    HARDWARE_FAILURE,
    IP_SPOOFING,
    LAPTOP,
    PHISHING,
    SECURITY_TRAINING,
    SERVER,
    TROJAN_HORSE,
    WIRELESS_SNIFFING,
)
from tests.rules.protector.scenario import Seat, scenario


def test_playing_the_counter_takes_the_chance():
    ana, _ben = scenario(ana=Seat(hand=[FIREWALL], attacked_by=[IP_SPOOFING]))
    ana.play(FIREWALL)
    ana.end_turn()
    assert ana.chances == {(IP_SPOOFING, True)}


def test_passing_it_up_is_one_miss_for_each_kind_of_attack():
    attacks = [IP_SPOOFING, IP_SPOOFING, DENIAL_OF_SERVICE, PHISHING]
    ana, _ben = scenario(ana=Seat(hand=[FIREWALL, LAPTOP], attacked_by=attacks))
    ana.play(LAPTOP)
    ana.end_turn()
    assert ana.chances == {(IP_SPOOFING, False), (DENIAL_OF_SERVICE, False)}
    assert [chance.alternatives for chance in ana.log.chances] == [("laptop",)] * 2


def test_there_is_no_chance_without_the_counter_in_hand():
    ana, _ben = scenario(ana=Seat(hand=[ENCRYPTION], attacked_by=[PHISHING]))
    ana.end_turn()
    assert ana.chances == set()


@pytest.mark.parametrize(
    ("third_play", "misses"),
    [(ENCRYPTION, set()), (LAPTOP, {PHISHING, WIRELESS_SNIFFING})],
    ids=["a counter", "an asset"],
)
def test_it_is_no_miss_when_every_play_went_to_another_counter(third_play, misses):
    ana, _ben = scenario(
        ana=Seat(
            hand=[FIREWALL, ANTI_MALWARE, ENCRYPTION, SECURITY_TRAINING, LAPTOP],
            attacked_by=[IP_SPOOFING, TROJAN_HORSE, WIRELESS_SNIFFING, PHISHING],
        )
    )
    for card in (FIREWALL, ANTI_MALWARE, third_play):
        ana.play(card)
    assert {attack for attack, taken in ana.chances if not taken} == misses


@pytest.mark.parametrize(("score", "chances"), [(19, set()), (18, {(PHISHING, False)})])
def test_it_is_no_miss_when_the_turn_wins_the_game(score, chances):
    _ana, ben = scenario(
        ben=Seat(
            hand=[SECURITY_TRAINING], in_play=[LAPTOP] * 2, attacked_by=[PHISHING], score=score
        ),
        turn="ben",
    )
    ben.end_turn()
    assert ben.chances == chances


@pytest.mark.parametrize(
    ("rest_of_hand", "luck"),
    [
        ([LAPTOP, SERVER, LAPTOP, SERVER], 3 / 5),
        ([LAPTOP, SERVER, LAPTOP, HARDWARE_FAILURE], 3 / 4),
        ([LAPTOP, SERVER, LAPTOP, FIREWALL], 9 / 10),
        ([LAPTOP, ENCRYPTION, ENCRYPTION], 1),
    ],
)
def test_luck_is_how_often_three_blind_plays_include_the_counter(rest_of_hand, luck):
    ana, _ben = scenario(ana=Seat(hand=[FIREWALL, *rest_of_hand], attacked_by=[IP_SPOOFING]))
    ana.end_turn()
    assert ana.log.chances[0].luck == pytest.approx(luck)


def test_hints_point_only_at_cards_that_clear_an_attack():
    ana, _ben = scenario(ana=Seat(hand=[ENCRYPTION, FIREWALL, LAPTOP], attacked_by=[IP_SPOOFING]))
    board = ana.view.board
    assert RULESET.hints(board) == [board.hand[1].id]
