from collections import Counter

import pytest

from games.engine import Match, Rng, Silence
from games.rulesets import RULESETS
from tests.rules.every_game import MOVE_LIMIT, every_setup, positions, probe


def imagined(ruleset, seats, options, **sampling):
    """Yields a match, a seat with a prompt, and the match that the seat imagines."""
    if ruleset.judge is None:
        pytest.skip(f"Nothing searches {ruleset.name}.")
    rng = Rng(1)
    for match, _log in positions(ruleset, seats, options, **sampling):
        for seat in sorted({prompt.seat for prompt in match.state.prompts}):
            if state := ruleset.imagine(match.view(seat), rng):
                yield match, seat, Match(ruleset, state)


def all_cards(match, options):
    """Nobody knows what is in a player's own deck, or in which half of a shared one a card is."""
    cards = probe(match.ruleset).all_cards(match.state)
    if options.get("decks") == "custom":
        return Counter(owner for owner, _card in cards)
    return Counter(card for _owner, card in cards) if "decks" in options else Counter(cards)


@every_setup
def test_an_imagined_game_looks_the_same_and_has_the_same_cards(ruleset, seats, options):
    compared = 0
    for match, seat, twin in imagined(ruleset, seats, options, total=300, every=3):
        assert twin.view(seat) == match.view(seat)
        assert all_cards(twin, options) == all_cards(match, options)
        compared += 1
    assert compared > 40


@every_setup
def test_an_imagined_game_plays_to_its_end_and_leaves_the_real_one_alone(ruleset, seats, options):
    rng, played = Rng(2), 0
    for match, _seat, twin in imagined(ruleset, seats, options, total=3, every=23):
        before, cards = match.dump(), all_cards(twin, options)
        for _ in range(MOVE_LIMIT):
            if twin.state.outcome:
                break
            prompt = rng.choice(twin.state.prompts)
            twin.apply(prompt, rng.choice(ruleset.moves(twin.state, prompt)), Silence())
        assert twin.state.outcome
        assert all_cards(twin, options) == cards
        assert match.dump() == before
        played += 1
    assert played


@pytest.mark.parametrize("ruleset", [each for each in RULESETS.values() if each.judge])
def test_it_knows_of_a_last_round(ruleset):
    match, seat, _twin = next(imagined(ruleset, 2, {}, total=10))
    match.state.round_cap = 3
    assert ruleset.imagine(match.view(seat), Rng(1)).round_cap == 3
