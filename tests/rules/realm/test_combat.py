from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.vocabulary import Aura, Phase
from tests.rules.realm.scenario import (
    STURDY,
    Laid,
    Seat,
    next_turn,
    relief,
    scenario,
    sturdy,
    wave_through,
)

KIDDIE, CREW, OPERATOR, HERO = "script-kiddie", "forum-crew", "plant-operator", "security-chief"


def attack(card):
    return CARDS[card].attack


def test_w8_lets_a_new_operator_attack_at_once_and_once_a_turn_but_never_at_an_asset():
    teams = blue, red = scenario(blue=Seat(in_play=["well"]), red=Seat(hand=[KIDDIE]))
    red.play(KIDDIE)
    assert red.moves == {("attack", KIDDIE), ("end-turn",)}
    red.do("attack", KIDDIE)
    assert (blue.scp, red.moves) == (20 - min(4, attack(KIDDIE)), {("end-turn",)})
    next_turn(teams)
    next_turn(teams)
    assert ("attack", KIDDIE) in red.moves


def test_w8_allows_one_blocker_for_each_attacker_and_one_block_for_each_blocker():
    blue, red = scenario(
        blue=Seat(in_play=[sturdy(OPERATOR), sturdy(HERO)]), red=Seat(in_play=[KIDDIE, CREW])
    )
    red.do("attack", KIDDIE)
    assert blue.moves == {("block", OPERATOR), ("block", HERO), ("no-block",)}
    blue.do("block", HERO)
    red.do("attack", CREW)
    assert blue.moves == {("block", OPERATOR), ("no-block",)}
    blue.do("no-block")
    assert blue.scp == 20 - min(4, attack(CREW))


def test_w8_deals_both_blows_at_once_and_spills_nothing_over():
    blue, red = scenario(blue=Seat(in_play=[Laid(OPERATOR, 1)]), red=Seat(in_play=[Laid("apt", 1)]))
    red.do("attack", "apt")
    blue.do("block", OPERATOR)
    assert (blue.discards, red.discards, blue.scp) == ([OPERATOR], ["apt"], 20)


def test_w9_keeps_an_operators_damage_from_turn_to_turn():
    teams = blue, red = scenario(blue=Seat(in_play=[sturdy(HERO)]), red=Seat(in_play=[KIDDIE]))
    red.do("attack", KIDDIE)
    blue.do("block", HERO)
    next_turn(teams)
    next_turn(teams)
    assert blue.shown(HERO).health == STURDY - attack(KIDDIE)


def test_w10_hits_a_blocker_with_all_ten_of_an_apts_attack():
    blue, red = scenario(blue=Seat(in_play=[sturdy(HERO)]), red=Seat(in_play=["apt"]))
    red.do("attack", "apt")
    blue.do("block", HERO)
    assert blue.shown(HERO).health == STURDY - 10


def test_w10_takes_at_most_four_scp_for_each_operator_bonuses_included():
    _, red = scenario(chain=Phase.INSTALL, red=Seat(["apt"], ["apt", "small-botnet"]))
    red.play("apt", bonus="attack")
    red.do("attack", "apt")
    red.do("attack", "apt")
    assert red.scp == 20 - 4 - 4


def test_w39_takes_a_reduction_off_what_the_cap_leaves():
    blue, red = scenario(blue=Seat(hand=["log-review"]), red=Seat(in_play=["apt"]))
    red.do("attack", "apt")
    blue.do("react", "log-review")
    assert blue.scp == 20 - max(0, 4 - relief("log-review"))


def test_w11_lets_no_asset_attack_or_block():
    blue, red = scenario(blue=Seat(in_play=["well"]), red=Seat(in_play=[KIDDIE, "hidden-tunnel"]))
    assert red.moves == {("attack", KIDDIE), ("end-turn",)}
    red.do("attack", KIDDIE)
    assert blue.asked == []


def test_w7_aims_blues_attacks_at_operators_and_assets_and_never_at_scp():
    teams = blue, red = scenario(
        turn="blue",
        scp=10,
        blue=Seat(in_play=[OPERATOR]),
        red=Seat(in_play=[KIDDIE, Laid("cryptominer", 1), "web-shell"]),
    )
    assert blue.moves == {
        ("attack", OPERATOR, KIDDIE),
        ("attack", OPERATOR, "cryptominer"),
        ("end-turn",),
    }
    blue.do("attack", OPERATOR, "cryptominer")
    wave_through(teams)
    assert (red.discards, blue.scp, blue.shown(OPERATOR).damage) == (["cryptominer"], 10, 0)


def test_lets_red_block_for_the_card_that_was_picked():
    blue, red = scenario(
        turn="blue", blue=Seat(in_play=[HERO]), red=Seat(in_play=[KIDDIE, sturdy(CREW)])
    )
    blue.do("attack", HERO, KIDDIE)
    assert red.moves == {("block", CREW), ("no-block",)}
    red.do("block", CREW)
    assert (red.shown(KIDDIE).damage, red.shown(CREW).health) == (0, STURDY - attack(HERO))


def test_w36_has_a_targeted_operator_strike_back():
    blue, _ = scenario(turn="blue", blue=Seat(in_play=[sturdy(HERO)]), red=Seat(in_play=[CREW]))
    blue.do("attack", HERO, CREW)
    assert blue.shown(HERO).health == STURDY - attack(CREW)


def test_w36_softens_an_intruder_that_strikes_back():
    blue, _ = scenario(
        turn="blue", blue=Seat(in_play=[sturdy(HERO), "honeypot"]), red=Seat(in_play=["apt"])
    )
    blue.do("attack", HERO, "apt")
    assert blue.shown(HERO).health == STURDY - 10 + relief("honeypot")


def test_adds_an_attack_aura_to_its_own_teams_operators():
    blue, red = scenario(blue=Seat(in_play=[HERO]), red=Seat(in_play=[KIDDIE, "small-botnet"]))
    assert red.shown(KIDDIE).attack == attack(KIDDIE) + CARDS["small-botnet"].auras[Aura.ATTACK]
    assert blue.shown(HERO).attack == attack(HERO)
