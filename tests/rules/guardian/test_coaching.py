from games.engine.coaching import Tone
from games.rulesets.guardian import RULESET
from tests.rules.coached import record, told
from tests.rules.guardian.scenario import (
    GRADE_2_UP,
    GRADES_1_2,
    K_1,
    MUSIC_APP,
    NOSY_STRANGER,
    SCREEN_LOCK,
    SNEAKY_PEEKER,
    TABLET,
    scenario,
)


def attacked(level, attack, defense):
    """Ana has a Tablet, and Ben is about to attack."""
    ana, ben = record(scenario(level, ana={TABLET: defense}, draws=[MUSIC_APP, attack]))
    ana.play(MUSIC_APP)
    return ana, ben


def test_nobody_is_given_a_tip():
    assert Tone.TIP not in {advice.tone for advice in RULESET.coach.advice.values()}


def test_a_defense_that_kept_an_attack_out():
    ana, ben = attacked(GRADES_1_2, SNEAKY_PEEKER, SCREEN_LOCK)
    ben.discard(SNEAKY_PEEKER)
    assert told(ana, "kept-out") == [
        (1, "Sneaky Peeker could not get in. Screen Lock kept Tablet safe!")
    ]


def test_a_defense_gets_no_credit_for_an_attack_with_another_icon():
    ana, ben = attacked(GRADES_1_2, NOSY_STRANGER, SCREEN_LOCK)
    ben.discard(NOSY_STRANGER)
    assert told(ana, "kept-out") == []


def test_a_defense_that_took_the_hit():
    ana, ben = attacked(GRADE_2_UP, SNEAKY_PEEKER, SCREEN_LOCK)
    ben.play(SNEAKY_PEEKER, on=SCREEN_LOCK)
    assert told(ana, "took-the-hit") == [
        (1, "Screen Lock stood in the way of Sneaky Peeker, and saved Tablet!")
    ]


def test_an_asset_that_was_taken_is_shown_with_what_keeps_it_safe():
    ana, ben = attacked(K_1, NOSY_STRANGER, None)
    ben.play(NOSY_STRANGER, on=TABLET)
    assert told(ana, "taken") == [
        (1, "Nosy Stranger took Tablet away. It had no defense. Screen Lock can keep it safe.")
    ]
    assert told(ben, "taken") == []


def test_what_was_kept_to_the_end():
    draws = [SCREEN_LOCK, MUSIC_APP]
    ana, ben = record(scenario(K_1, ana={TABLET: None}, draws=draws, is_last_turn=True))
    ben.play(MUSIC_APP)
    ana.play(SCREEN_LOCK, on=TABLET)
    assert told(ben, "kept") == [(1, "You put down Music App, and kept it to the end!")]
    assert told(ana, "kept-safe") == [
        (2, "You put Screen Lock on Tablet. It stayed safe to the end!")
    ]
