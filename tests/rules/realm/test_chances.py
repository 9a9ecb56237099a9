import pytest

from tests.rules.realm.scenario import Seat, scenario

LOIC, BLOCK, SWEEP = "low-orbit-ion-cannon", "block-the-address", "antivirus-sweep"
TAKEN, MISSED = True, False


def flooded(*hand):
    blue, red = scenario(blue=Seat(hand=list(hand)), red=Seat(hand=[LOIC]))
    red.play(LOIC)
    return blue


def test_records_a_reaction_that_was_taken_with_the_odds_of_a_guess():
    blue = flooded(BLOCK, "log-review", "well")
    blue.do("react", BLOCK)
    assert blue.chances == {(LOIC, BLOCK, TAKEN): 1}
    (chance,) = blue.log.chances
    assert (chance.seat, chance.alternatives, chance.luck) == (0, ("log-review",), 0.5)


@pytest.mark.parametrize("verb", ["pass", "pass-for-turn"])
def test_records_one_miss_however_many_copies_were_held(verb):
    blue = flooded(BLOCK, BLOCK)
    blue.do(verb)
    assert blue.chances == {(LOIC, BLOCK, MISSED): 1}


def test_records_no_miss_when_another_reaction_was_used():
    blue = flooded(BLOCK, "log-review")
    blue.do("react", "log-review")
    assert not blue.chances


def test_records_nothing_when_no_answer_could_be_played():
    blue = flooded("firewall", "manual-override")
    blue.do("pass")
    assert not blue.chances

    blue, _ = scenario(turn="blue", blue=Seat([SWEEP], realms=""), red=Seat([], ["cryptominer"]))
    blue.do("end-turn")
    assert not blue.chances


@pytest.mark.parametrize("taken", [TAKEN, MISSED])
def test_records_a_removal_when_it_is_played_or_the_turn_ends_without_it(taken):
    blue, _ = scenario(turn="blue", blue=Seat([SWEEP, "well"]), red=Seat([], ["cryptominer"]))
    blue.play("well")
    if taken:
        blue.play(SWEEP, "cryptominer")
    blue.do("end-turn")
    assert blue.chances == {("cryptominer", SWEEP, taken): 1}


def test_records_nothing_for_reds_reactions():
    blue, red = scenario(turn="blue", blue=Seat(["incident-responder"]), red=Seat(["new-address"]))
    blue.play("incident-responder")
    red.do("react", "new-address")
    assert not red.chances
