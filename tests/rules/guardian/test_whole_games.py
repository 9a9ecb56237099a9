"""Setting out, using up the deck, and counting."""

from collections import defaultdict

import pytest

from games.engine import BadOption, StaleMove
from games.rulesets.guardian import RULESET
from games.rulesets.guardian.cards import CARDS
from tests.rules.guardian.scenario import (
    GRADE_2_UP,
    GRADES_1_2,
    K_1,
    LAPTOP,
    LEVELS,
    MY_NAME,
    PHONE,
    SAFE_PLACE,
    SCREEN_LOCK,
    SNEAKY_PEEKER,
    TABLET,
    every_level,
    scenario,
    start,
)

younger_levels = pytest.mark.parametrize("level", [K_1, GRADES_1_2])


def played_out(level, **options):
    """Ana, at the end of a game in which both made the first move on offer each time."""
    players = start(level, **options)
    while prompts := players[0].match.state.prompts:
        player = players[prompts[0].seat]
        offer = player.view.prompts[0]
        player.answer(offer, offer.moves[0])
    return players[0]


def draw_sizes(player):
    """How many cards Ana drew on each turn, and how many Ben did."""
    sizes = defaultdict(list)
    for event in player.log.events:
        if event.kind == "drew":
            sizes[event.seat].append(len(event.targets))
    return sizes[0], sizes[1]


def test_g15_it_is_for_two_players_at_the_level_that_the_teacher_picks():
    assert RULESET.seat_counts == (2,)
    assert tuple(preset.options["level"] for preset in RULESET.presets) == LEVELS
    with pytest.raises(BadOption):
        start("grade-3")


@younger_levels
def test_g4_it_starts_the_younger_levels_with_an_asset_each(level):
    ana, ben = start(level)
    ben.choose(TABLET)
    assert (ana.asked, ben.asked) == (["choose-asset"], [])
    ana.choose(MY_NAME)
    assert (ana.in_play, ben.in_play) == ({MY_NAME: None}, {TABLET: None})
    assert ana.moves == ben.moves == {("draw",)}


def test_it_starts_the_oldest_level_with_nothing_down():
    ana, ben = start(GRADE_2_UP)
    assert (ana.in_play, ben.in_play, ana.board.deck_size) == ({}, {}, 50)
    assert ana.moves == ben.moves == {("draw",)}


@younger_levels
def test_g12_it_offers_any_asset_that_the_other_player_has_not_taken(level):
    ana, ben = start(level)
    assets = {("choose", card) for card in CARDS.values() if card.kind == "asset"}
    assert ana.moves == ben.moves == assets
    ana.choose(TABLET)
    assert ben.moves == assets - {("choose", TABLET)}
    ben.choose(LAPTOP)
    assert ana.board.deck_size == 48


def test_it_tells_the_slower_of_two_who_pick_one_asset_that_the_game_moved_on():
    ana, ben = start(K_1)
    offer = ben.view.prompts[0]
    ana.choose(CARDS[offer.moves[0].choice])
    with pytest.raises(StaleMove):
        ben.answer(offer, offer.moves[0])


def test_g12_it_shuffles_after_the_choice():
    first_cards = set()
    for seed in range(5):
        ana, ben = start(K_1, seed=seed)
        ana.choose(TABLET)
        ben.choose(LAPTOP)
        ana.draw()
        first_cards.update(ana.drawn)
    assert len(first_cards) > 1


def test_it_lets_either_player_draw_first_and_lands_nothing_until_both_have():
    ana, ben = start(GRADE_2_UP)
    ben.draw()
    assert (ana.asked, ben.asked) == (["draw"], [])


@younger_levels
@pytest.mark.parametrize("draws", ["two-then-one", "two"])
def test_g12_it_gives_the_younger_levels_24_turns_of_one_card(level, draws):
    assert draw_sizes(played_out(level, draws=draws)) == ([1] * 24,) * 2


def test_g1_it_draws_two_and_then_one_a_turn_at_the_oldest_level():
    assert draw_sizes(played_out(GRADE_2_UP)) == ([2] + [1] * 23,) * 2


def test_g1_g16_it_can_draw_two_every_turn_and_share_the_last_pair():
    assert draw_sizes(played_out(GRADE_2_UP, draws="two")) == ([2] * 12 + [1],) * 2


@every_level
def test_it_ends_with_the_deck_used_and_records_no_chances_as_its_plays_are_forced(level):
    ana = played_out(level)
    assert (ana.board.deck_size, ana.log.chances) == (0, [])
    assert sum(ana.view.outcome.scores) + len(ana.discards) == 50


@every_level
def test_g8_it_counts_a_point_for_each_asset_and_each_defense(level):
    ana, ben = scenario(
        level,
        ana={TABLET: SAFE_PLACE, LAPTOP: None},
        ben={MY_NAME: None, CARDS["my-photos"]: None},
        draws=(SCREEN_LOCK, PHONE),
        is_last_turn=True,
    )
    ben.play(PHONE)
    ana.play(SCREEN_LOCK, on=LAPTOP)
    assert (ana.view.outcome.scores, ana.has_won, ben.has_won) == ((4, 3), True, False)


@every_level
def test_g9_it_shares_the_win_between_equal_scores(level):
    ana, ben = scenario(level, draws=(TABLET, PHONE), is_last_turn=True)
    ana.play(TABLET)
    ben.play(PHONE)
    assert (ana.has_won, ben.has_won) == (True, True)


@every_level
def test_g13_it_plays_the_last_draw_before_counting(level):
    ana, ben = scenario(level, ana={TABLET: None}, draws=(SNEAKY_PEEKER, PHONE), is_last_turn=True)
    ben.play(PHONE)
    assert (ana.board.deck_size, ana.view.outcome) == (0, None)
    ana.play(SNEAKY_PEEKER, on=PHONE)
    assert ana.view.outcome.scores == (1, 0)
