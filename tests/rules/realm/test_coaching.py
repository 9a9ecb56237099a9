import pytest

from games.engine.coaching import Mover
from games.rulesets.realm.state import Step
from games.rulesets.realm.vocabulary import Phase, Verb
from tests.rules.coached import record, told
from tests.rules.realm.scenario import Seat, amount, next_turn, scenario, wave_through

FLOOD, MINER = "low-orbit-ion-cannon", "cryptominer"


def game(**position):
    return record(scenario(**position))


def test_a_reaction_that_was_not_used():
    blue, red = game(blue=Seat(hand=["block-the-address"]), red=Seat(hand=[FLOOD]))
    red.play(FLOOD)
    blue.do("pass")
    assert told(blue, "not-cancelled") == [
        (
            1,
            "Low Orbit Ion Cannon got through and took 2 SCP. "
            "You could have paid for Block the Address to cancel it.",
        )
    ]
    assert told(blue, "not-cancelled", Mover.TEAMMATE) == []


def test_a_reaction_that_could_not_be_paid_for_is_no_slip():
    blue, red = game(blue=Seat(hand=["block-the-address"], realms=""), red=Seat(hand=[FLOOD]))
    red.play(FLOOD)
    assert told(blue, "not-cancelled") == []
    assert told(blue, "lost-scp-holding") == [
        (
            0,
            "Low Orbit Ion Cannon took 2 SCP in all. "
            "You held Block the Address, which needs resources kept free.",
        )
    ]


def test_a_reaction_to_a_card_that_strikes_every_turn_would_have_saved_one_strike():
    teams = blue, _red = game(blue=Seat(hand=["grab-sample"]), red=Seat(in_play=["rogue-master"]))
    for _ in range(3):
        next_turn(teams)
    tip = (
        "Rogue Master got through and took 1 SCP. You could have paid for Grab Sample to blunt it."
    )
    assert (blue.scp, [text for _at, text in told(blue, "not-reduced")]) == (18, [tip, tip])


def test_a_reaction_that_was_saved_for_later_is_praised_and_not_regretted():
    blue, red = game(blue=Seat(hand=["block-the-address"]), red=Seat(hand=[FLOOD, FLOOD]))
    red.play(FLOOD)
    blue.do("pass")
    red.play(FLOOD)
    blue.do("react", "block-the-address")
    assert told(blue, "not-cancelled") == []
    assert told(blue, "cancelled") == [
        (3, "You had kept resources free, so Block the Address could cancel Low Orbit Ion Cannon.")
    ]
    assert told(red, "foiled") == [
        (3, "Blue had Block the Address in reserve, and cancelled your Low Orbit Ion Cannon.")
    ]
    assert told(red, "drained") == [
        (0, "You played Low Orbit Ion Cannon in round 2, and it went on to take 2 SCP.")
    ]


def test_a_card_that_was_left_in_play_costs_all_that_it_took_since():
    teams = blue, _red = game(
        turn="blue", blue=Seat(hand=["antivirus-sweep"]), red=Seat(in_play=[MINER])
    )
    for _ in range(4):
        next_turn(teams)
    assert blue.scp == 18
    assert told(blue, "not-removed")[0] == (
        0,
        "You could have removed Cryptominer with Antivirus Sweep. "
        "It stayed, and took 2 SCP from here.",
    )
    ((_at, text),) = told(blue, "lost-scp")
    assert text == (
        "Cryptominer took 2 SCP in all, starting here. "
        "Antivirus Sweep is a control that answers it."
    )


def test_a_removal_and_an_asset_that_lasted():
    teams = blue, _red = game(
        turn="blue", blue=Seat(hand=["antivirus-sweep", "well"]), red=Seat(in_play=[MINER])
    )
    blue.play("antivirus-sweep", on=MINER)
    blue.play("well")
    for _ in range(4):
        next_turn(teams)
    assert told(blue, "removed") == [
        (0, "Your Antivirus Sweep removed Cryptominer, 2 rounds before the end.")
    ]
    assert told(blue, "built") == [
        (1, "You put Well in play in round 2, and it was still standing at the end.")
    ]


def test_a_control_that_softened_blows():
    teams = blue, red = game(turn="blue", blue=Seat(hand=["firewall"]), red=Seat(hand=[FLOOD] * 2))
    blue.play("firewall")
    wave_through(teams)
    next_turn(teams)
    for _ in range(2):
        red.play(FLOOD)
        wave_through(teams)
    ((_at, text),) = told(blue, "softened")
    assert text.endswith("blunted Low Orbit Ion Cannon. In all, it lowered the harm 2 times.")


def test_only_the_scp_that_came_back_is_counted():
    blue, red = game(turn="blue", scp=19, blue=Seat(hand=["filter-beds"]))
    blue.play("filter-beds")
    assert amount("filter-beds", Verb.RESTORE) > 1
    assert told(blue, "restored") == [(0, "Your Filter Beds restored 1 SCP in all.")]
    assert told(red, "undone") == [
        (0, "Blue's Filter Beds restored 1 of the SCP that you had taken.")
    ]


def test_a_realm_that_was_kept_in_hand():
    _blue, red = game(step=Step.RESOURCES, red=Seat(hand=["red-network"]))
    red.do("skip")
    assert told(red, "realm-skipped") == [
        (0, "You skipped the Resources step with Network in hand. It is free, and pays every turn.")
    ]


@pytest.mark.parametrize(("guards", "tips"), [([], 1), (["plant-operator"], 0)])
def test_holding_an_attack_back_is_a_slip_only_if_nobody_could_block(guards, tips):
    _blue, red = game(blue=Seat(in_play=guards), red=Seat(in_play=["script-kiddie"]))
    red.do("end-turn")
    tip = (
        "You ended the turn with Script Kiddie ready to attack, "
        "and Blue had no Operator to block it."
    )
    assert told(red, "attack-unused") == [(0, tip)] * tips


def test_a_chain_bonus():
    _blue, red = game(chain=Phase.WEAPONIZE, red=Seat(hand=[FLOOD]))
    red.play(FLOOD, bonus="draw")
    assert told(red, "chained") == [
        (
            0,
            "Low Orbit Ion Cannon followed the chain, "
            "and earned a bonus. You did that once in all.",
        )
    ]
