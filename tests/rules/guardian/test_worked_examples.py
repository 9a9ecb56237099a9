"""The rulebook's two examples for each level. Ana is its Player 1, and Ben its Player 2."""

import pytest

from tests.rules.guardian.scenario import (
    GRADE_2_UP,
    GRADES_1_2,
    K_1,
    LAPTOP,
    MY_NAME,
    PHONE,
    SAFE_PLACE,
    SCREEN_LOCK,
    SNEAKY_PEEKER,
    TABLET,
    scenario,
)


@pytest.mark.parametrize(
    ("level", "places"),
    [
        pytest.param(K_1, {TABLET, MY_NAME}, id="k-1, where g5 ignores the example's icons"),
        pytest.param(GRADES_1_2, {TABLET}, id=GRADES_1_2),
        pytest.param(GRADE_2_UP, {TABLET}, id=GRADE_2_UP),
    ],
)
def test_g7_it_plays_example_one_an_asset_and_then_a_green_defense(level, places):
    ana, ben = scenario(
        level, ben={TABLET: None, MY_NAME: None, LAPTOP: SAFE_PLACE}, draws=(PHONE, SCREEN_LOCK)
    )
    assert (ana.moves, ben.asked) == ({("play", PHONE)}, [])
    ana.play(PHONE)

    assert ben.moves == {("play", SCREEN_LOCK, asset) for asset in places}
    ben.play(SCREEN_LOCK, on=TABLET)

    assert ana.in_play == {PHONE: None}
    assert ben.in_play == {TABLET: SCREEN_LOCK, MY_NAME: None, LAPTOP: SAFE_PLACE}
    assert ana.asked == ben.asked == ["draw"]


@pytest.mark.parametrize(
    ("level", "targets"),
    [
        pytest.param(K_1, {LAPTOP, MY_NAME}, id=K_1),
        pytest.param(GRADES_1_2, {LAPTOP}, id=GRADES_1_2),
        pytest.param(GRADE_2_UP, {LAPTOP, SCREEN_LOCK}, id=GRADE_2_UP),
    ],
)
def test_it_plays_example_two_a_defense_and_then_an_attack(level, targets):
    ana, ben = scenario(
        level, ben={TABLET: None, MY_NAME: None, LAPTOP: None}, draws=(SNEAKY_PEEKER, SCREEN_LOCK)
    )
    assert ana.asked == []
    ben.play(SCREEN_LOCK, on=TABLET)

    assert ana.moves == {("play", SNEAKY_PEEKER, target) for target in targets}
    ana.play(SNEAKY_PEEKER, on=LAPTOP)

    assert ben.in_play == {TABLET: SCREEN_LOCK, MY_NAME: None}
    assert ana.asked == ben.asked == ["draw"]
