from collections import Counter

import pytest

from games.rulesets.guardian import RULESET
from games.rulesets.guardian.cards import CARDS
from tests.rules.guardian.scenario import (
    GRADE_2_UP,
    GRADES_1_2,
    ICONS,
    K_1,
    MASTER_TRICKSTER,
    SNEAKY_PEEKER,
    TABLET,
    every_level,
    scenario,
)


def with_one_icon(kind):
    return [card for card in CARDS.values() if card.kind == kind and card.suit in ICONS]


def every(kind):
    return pytest.mark.parametrize("card", with_one_icon(kind), ids=lambda card: card.slug)


ASSET = {card.suit: card for card in with_one_icon("asset")}
DEFENSE = {card.suit: card for card in with_one_icon("defense")}
UNPROTECTED = dict.fromkeys(ASSET.values())
PROTECTED = {ASSET[icon]: DEFENSE[icon] for icon in ICONS}


def test_it_has_four_of_each_kind_for_each_icon_and_two_attacks_with_all_four():
    deck = Counter((card.kind, card.suit) for card in CARDS.values() for _ in range(card.copies))
    split = {(kind, icon): 4 for kind in ("asset", "defense", "attack") for icon in ICONS}
    assert deck == split | {("attack", "every-icon"): 2}
    assert deck.total() == 50


@every_level
@every("asset")
def test_it_puts_an_asset_down_for_a_point(level, card):
    ana, _ben = scenario(level, draws=(card, SNEAKY_PEEKER))
    assert ana.moves == {("play", card)}
    ana.play(card)
    assert (ana.in_play, ana.board.mine.score) == ({card: None}, 1)


@every_level
@every("defense")
def test_g5_it_matches_a_defense_by_icon_at_every_level_but_the_youngest(level, card):
    ana, _ben = scenario(level, ana=UNPROTECTED, draws=(card, SNEAKY_PEEKER))
    places = UNPROTECTED if level == K_1 else [ASSET[card.suit]]
    assert ana.moves == {("play", card, asset) for asset in places}
    ana.play(card, on=ASSET[card.suit])
    assert (ana.in_play, ana.board.mine.score) == (UNPROTECTED | {ASSET[card.suit]: card}, 5)


@every_level
@every("attack")
def test_g5_it_matches_an_attack_by_icon_at_every_level_but_the_youngest(level, card):
    ana, ben = scenario(level, ben=UNPROTECTED, draws=(card, SNEAKY_PEEKER))
    targets = UNPROTECTED if level == K_1 else [ASSET[card.suit]]
    assert ana.moves == {("play", card, asset) for asset in targets}
    ana.play(card, on=ASSET[card.suit])
    assert set(ben.in_play) == set(UNPROTECTED) - {ASSET[card.suit]}


@every("attack")
def test_it_lets_an_attack_remove_a_defense_of_its_icon_at_the_oldest_level(card):
    ana, ben = scenario(GRADE_2_UP, ben=PROTECTED, draws=(card, SNEAKY_PEEKER))
    assert ana.moves == {("play", card, DEFENSE[card.suit])}
    ana.play(card, on=DEFENSE[card.suit])
    assert ben.in_play == PROTECTED | {ASSET[card.suit]: None}


@every("attack")
def test_g14_it_lets_every_defense_with_the_same_icon_stop_an_attack(card):
    defenses = {each for each in with_one_icon("defense") if each.suit == card.suit}
    assert {pair.defense for pair in RULESET.counters if pair.threat is card} == defenses
    for defense in defenses:
        ana, _ben = scenario(GRADES_1_2, ben={ASSET[card.suit]: defense}, draws=(card, card))
        assert ana.moves == {("discard", card)}


def test_g5_it_lets_a_defense_of_any_icon_protect_at_the_youngest_level():
    ana, _ben = scenario(K_1, ben={TABLET: DEFENSE["house"]}, draws=(SNEAKY_PEEKER, SNEAKY_PEEKER))
    assert ana.moves == {("discard", SNEAKY_PEEKER)}


@every_level
@pytest.mark.parametrize("icon", ICONS)
def test_g3_it_lets_the_four_icon_attack_remove_any_unprotected_asset(level, icon):
    ana, ben = scenario(level, ben=UNPROTECTED, draws=(MASTER_TRICKSTER, SNEAKY_PEEKER))
    assert ana.moves == {("play", MASTER_TRICKSTER, asset) for asset in UNPROTECTED}
    ana.play(MASTER_TRICKSTER, on=ASSET[icon])
    assert set(ben.in_play) == set(UNPROTECTED) - {ASSET[icon]}


@pytest.mark.parametrize("level", [K_1, GRADES_1_2])
def test_g3_it_keeps_the_four_icon_attack_off_defenses_at_the_younger_levels(level):
    ana, _ben = scenario(level, ben=PROTECTED, draws=(MASTER_TRICKSTER, SNEAKY_PEEKER))
    assert ana.moves == {("discard", MASTER_TRICKSTER)}


def test_g2_it_lets_the_four_icon_attack_reach_any_defense_but_not_the_asset_behind():
    ana, ben = scenario(GRADE_2_UP, ben=PROTECTED, draws=(MASTER_TRICKSTER, SNEAKY_PEEKER))
    assert ana.moves == {("play", MASTER_TRICKSTER, defense) for defense in DEFENSE.values()}
    ana.play(MASTER_TRICKSTER, on=DEFENSE["lock"])
    assert ben.in_play == PROTECTED | {ASSET["lock"]: None}
