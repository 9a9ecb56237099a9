"""The order in which drawn cards land, and what becomes of those that cannot."""

import pytest

from tests.rules.guardian.scenario import (
    BUTTON_MASHER,
    GRADE_2_UP,
    GRADES_1_2,
    KEEP_IT_PRIVATE,
    LAPTOP,
    MY_NAME,
    NOSY_STRANGER,
    PHONE,
    SAFE_PLACE,
    SCREEN_LOCK,
    SNEAKY_PEEKER,
    TABLET,
    every_level,
    scenario,
)


@every_level
def test_g6_it_shows_an_attack_and_then_discards_it_with_its_target(level):
    ana, ben = scenario(level, draws=(SNEAKY_PEEKER, TABLET))
    ben.play(TABLET)
    assert [piece.card for piece in ben.board.theirs.drawn] == [SNEAKY_PEEKER.slug]
    ana.play(SNEAKY_PEEKER, on=TABLET)
    assert (ana.drawn, ana.in_play, ben.in_play) == ([], {}, {})
    assert set(ana.discards) == {SNEAKY_PEEKER, TABLET}


def test_g10_it_lands_all_assets_then_defenses_then_attacks():
    ana, ben = scenario(GRADE_2_UP, draws=([SNEAKY_PEEKER, MY_NAME], [SCREEN_LOCK, TABLET]))
    assert (ana.moves, ben.moves) == ({("play", MY_NAME)}, {("play", TABLET)})
    ben.play(TABLET)
    assert ben.asked == []
    ana.play(MY_NAME)

    assert (ana.asked, ben.moves) == ([], {("play", SCREEN_LOCK, TABLET)})
    ben.play(SCREEN_LOCK, on=TABLET)

    assert ana.moves == {("play", SNEAKY_PEEKER, SCREEN_LOCK)}


def test_it_says_why_a_drawn_card_must_wait():
    ana, _ben = scenario(GRADE_2_UP, draws=([SCREEN_LOCK, TABLET], [LAPTOP, PHONE]))
    reasons = {piece: reason.code for piece, reason in ana.view.prompts[0].unplayable.items()}
    assert reasons == {ana.board.mine.drawn[0].id: "other-card-first"}


@every_level
@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["ana first", "ben first"])
def test_g10_it_lands_both_attacks_whoever_goes_first(level, order):
    players = scenario(
        level, ana={TABLET: None}, ben={MY_NAME: None}, draws=(NOSY_STRANGER, SNEAKY_PEEKER)
    )
    plays = [(NOSY_STRANGER, MY_NAME), (SNEAKY_PEEKER, TABLET)]
    for seat in order:
        players[seat].play(*plays[seat])
    assert [(player.in_play, player.asked) for player in players] == [({}, ["draw"])] * 2


def test_g10_it_lets_two_attacks_remove_a_defense_and_then_its_asset():
    ana, ben = scenario(GRADE_2_UP, draws=([SNEAKY_PEEKER, BUTTON_MASHER], [TABLET, SCREEN_LOCK]))
    ben.play(TABLET)
    ben.play(SCREEN_LOCK, on=TABLET)
    assert ana.moves == {("play", SNEAKY_PEEKER, SCREEN_LOCK), ("play", BUTTON_MASHER, SCREEN_LOCK)}
    ana.play(BUTTON_MASHER, on=SCREEN_LOCK)
    assert ana.moves == {("play", SNEAKY_PEEKER, TABLET)}
    ana.play(SNEAKY_PEEKER, on=TABLET)
    assert ben.in_play == {}


@every_level
def test_g11_it_makes_a_player_play_a_card_that_fits_and_pick_its_target(level):
    ana, ben = scenario(
        level,
        ana={PHONE: None},
        ben={TABLET: None, LAPTOP: None},
        draws=(SNEAKY_PEEKER, BUTTON_MASHER),
    )
    assert ana.moves == {("play", SNEAKY_PEEKER, TABLET), ("play", SNEAKY_PEEKER, LAPTOP)}
    assert ben.moves == {("play", BUTTON_MASHER, PHONE)}


@every_level
def test_g11_it_discards_cards_with_nowhere_to_go_and_keeps_none(level):
    ana, ben = scenario(level, ana={TABLET: SAFE_PLACE}, draws=(SCREEN_LOCK, NOSY_STRANGER))
    assert ana.moves == {("discard", SCREEN_LOCK)}
    ana.discard(SCREEN_LOCK)
    assert ben.moves == {("discard", NOSY_STRANGER)}
    ben.discard(NOSY_STRANGER)
    assert (ana.drawn, ben.drawn, ana.discards) == ([], [], [SCREEN_LOCK, NOSY_STRANGER])
    assert ana.in_play == {TABLET: SAFE_PLACE}


@pytest.mark.parametrize("level", [GRADES_1_2, GRADE_2_UP])
def test_g11_it_discards_a_defense_that_fits_only_the_opponents_asset(level):
    ana, _ben = scenario(
        level, ana={TABLET: None}, ben={MY_NAME: None}, draws=(KEEP_IT_PRIVATE, NOSY_STRANGER)
    )
    assert ana.moves == {("discard", KEEP_IT_PRIVATE)}


def test_g11_it_discards_the_second_of_two_defenses_for_one_asset():
    ana, ben = scenario(
        GRADE_2_UP, ana={TABLET: None}, draws=([SCREEN_LOCK, SAFE_PLACE], [LAPTOP, PHONE])
    )
    ben.play(LAPTOP)
    ben.play(PHONE)
    ana.play(SAFE_PLACE, on=TABLET)
    assert ana.moves == {("discard", SCREEN_LOCK)}
