import json
from collections import Counter
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from games.engine import IllegalMove, Log, Match, Move, StaleMove
from games.faces import card_faces
from games.rulesets import RULESETS
from games.wording import word_event, word_reason
from tests.rules.every_game import copy_of, every_setup, probe, random_play


@every_setup
def test_it_ends_with_its_cards_conserved_and_someone_always_able_to_move(ruleset, seats, options):
    deck = Counter({card.slug: card.copies for card in ruleset.cards.values()})
    for seed in range(60):
        for match, _log in random_play(ruleset, seats, options, seed):
            state = match.state
            assert Counter(probe(ruleset).all_cards(state)) == deck
            assert bool(state.prompts) == (state.outcome is None)
            assert all(ruleset.moves(state, prompt) for prompt in state.prompts)
        assert len(state.outcome.scores) == seats


@every_setup
def test_every_listed_move_applies_and_closes_its_prompt_for_good(ruleset, seats, options):
    for seed in range(5):
        for match, _log in random_play(ruleset, seats, options, seed):
            for prompt in match.state.prompts:
                moves = [move.id for move in ruleset.moves(match.state, prompt)]
                assert len(set(moves)) == len(moves)
                for move in moves:
                    branch = copy_of(match)
                    branch.play(prompt.seat, prompt.id, move, Log())
                    with pytest.raises(StaleMove):
                        branch.play(prompt.seat, prompt.id, move, Log())


@every_setup
def test_any_other_move_is_refused_and_changes_nothing(ruleset, seats, options):
    for match, _log in random_play(ruleset, seats, options, seed=1):
        before, log = match.dump(), Log()
        for prompt in match.state.prompts:
            legal = ruleset.moves(match.state, prompt)
            pieces = range(match.state.pieces_made + 2)
            tries = {Move(move.verb, piece, move.target).id for move in legal for piece in pieces}
            tries |= {Move(move.verb, move.piece, 0).id for move in legal} | {"", "resign"}
            refused = [(prompt.seat, move) for move in tries - {move.id for move in legal}]
            refused += [(seat, legal[0].id) for seat in range(seats) if seat != prompt.seat]
            for seat, move in refused:
                with pytest.raises(IllegalMove):
                    match.play(seat, prompt.id, move, log)
        assert (match.dump(), log.events, log.chances) == (before, [], [])


@every_setup
def test_every_position_survives_being_saved_as_json(ruleset, seats, options):
    for match, _log in random_play(ruleset, seats, options, seed=2):
        assert Match.load(ruleset, json.loads(json.dumps(match.dump()))).state == match.state


@every_setup
def test_every_event_and_reason_has_words(ruleset, seats, options):
    names = {seat: f"Seat {seat}" for seat in range(seats)}
    for seed in range(10):
        for match, log in random_play(ruleset, seats, options, seed):
            lines = [
                word_event(ruleset, event, seat, names) for event in log.events for seat in names
            ]
            for prompt in match.state.prompts:
                reasons = ruleset.unplayable(match.state, prompt).values()
                lines += [word_reason(ruleset, reason) for reason in reasons]
            assert all(line[0].isupper() and "  " not in line for line in lines), lines


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_card_has_rules_and_a_picture_of_its_own(ruleset):
    pictures = set()
    for face in card_faces(ruleset):
        assert face.rules
        pictures.add(Path(finders.find(face.art.removeprefix("/static/"))).read_text())
    assert len(pictures) == len(ruleset.cards)
