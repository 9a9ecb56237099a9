import json
from collections import Counter
from itertools import count
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from msgspec.structs import replace

from games.engine import IllegalMove, Log, Match, StaleMove
from games.faces import design_faces
from games.rulesets import RULESETS
from games.wording import word_event, word_reason
from tests.rules.every_game import copy_of, every_setup, positions, probe, random_play

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


@every_setup
def test_it_ends_with_its_cards_conserved_and_someone_always_able_to_move(ruleset, seats, options):
    moves = 0
    for seed in count():
        dealt = None
        for match, _log in random_play(ruleset, seats, options, seed):
            state, moves = match.state, moves + 1
            cards = Counter(probe(ruleset).all_cards(state))
            dealt = dealt or cards
            assert cards == dealt
            assert any(not prompt.optional for prompt in state.prompts) == (state.outcome is None)
            assert all(ruleset.moves(state, prompt) for prompt in state.prompts)
        assert dealt.total() == probe(ruleset).deck_size(seats, options)
        assert len(state.outcome.scores) == seats
        if moves > 700:
            break


@every_setup
def test_every_listed_move_applies_and_closes_its_prompt_for_good(ruleset, seats, options):
    for match, _log in positions(ruleset, seats, options, total=30, every=7):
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
    for match, _log in positions(ruleset, seats, options, total=12, every=7):
        before, log = match.dump(), Log()
        for prompt in match.state.prompts:
            legal = ruleset.moves(match.state, prompt)
            pieces = range(match.state.pieces_made + 2)
            tries = {replace(legal[0], piece=piece).id for piece in pieces} | {"", "resign"}
            for change in ({"target": 0}, {"seat": seats}, {"choice": "plaid"}):
                tries |= {replace(move, **change).id for move in legal}
            tries -= {move.id for move in legal} | set(prompt.overtaken)
            refused = [(prompt.seat, move) for move in tries]
            refused += [(seat, legal[0].id) for seat in range(seats) if seat != prompt.seat]
            for seat, move in refused:
                with pytest.raises(IllegalMove):
                    match.play(seat, prompt.id, move, log)
        assert (match.dump(), log.events, log.chances) == (before, [], [])


@every_setup
def test_every_position_survives_being_saved_as_json(ruleset, seats, options):
    for match, _log in positions(ruleset, seats, options, total=200):
        assert Match.load(ruleset, json.loads(json.dumps(match.dump()))).state == match.state


@every_setup
def test_every_event_and_reason_has_words(ruleset, seats, options):
    names = {seat: f"Seat {seat}" for seat in range(seats)}
    for match, log in positions(ruleset, seats, options, total=400):
        lines = [word_event(ruleset, event, seat, names) for event in log.events for seat in names]
        for prompt in match.state.prompts:
            reasons = ruleset.unplayable(match.state, prompt).values()
            lines += [word_reason(ruleset, reason) for reason in reasons]
        assert all(line[0] not in " ." and "  " not in line and " ." not in line for line in lines)


@every_ruleset
def test_every_design_has_rules_and_a_picture_of_its_own(ruleset):
    pictures = set()
    for face in design_faces(ruleset):
        assert face.rules
        pictures.add(Path(finders.find(face.art.removeprefix("/static/"))).read_text())
    assert len(pictures) == len(ruleset.designs)


@every_ruleset
def test_its_first_preset_is_for_a_lesson_and_all_are_playable(ruleset):
    assert ruleset.presets[0].label.startswith("Class game")
    for preset in ruleset.presets:
        assert ruleset.resolve_options(preset.options, seats=2).items() >= preset.options.items()
