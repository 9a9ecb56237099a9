"""Run inside a server's own database: deals games, and judges what one player was sent."""

import json
from copy import copy
from pathlib import Path

import msgspec

from classroom.models import User
from games.engine import Match, Rng
from games.models import GameSession, MoveRecord
from games.presentation import present
from games.rulesets import RULESETS
from games.services.play import start_game
from games.updates import Update, read_players
from tests.rules.every_game import copy_of, probe
from tests.tables import SHORT

OPTIONS = SHORT | {
    "protector": {"round_cap": 12},
    "realm": {"mode": "demo"},
    "guardian": {"level": "grade-2-up"},
}
OUTSIDE_THE_CARDS = {"as_of", "absent", "status", "team"}


def deal(*user_ids):
    """Two games of each kind, so that pages can be compared."""
    pair = [User.objects.get(pk=pk) for pk in user_ids]
    return {
        slug: [
            str(start_game(ruleset, pair, options=OPTIONS[slug], seed=seed).pk) for seed in (1, 2)
        ]
        for slug, ruleset in RULESETS.items()
    }


def judge(path):
    """Each view must be just what it would be if the cards that its seat cannot know were others.

    Returns the faults, and how many of the views had anything to hide.
    """
    faults, rng, hiding = [], Rng(1), 0
    for view in json.loads(Path(path).read_text()):
        session = GameSession.objects.get(pk=view["id"])
        ruleset, seat, moves = session.ruleset, view["seat"], []
        first = view["steps"][0]["revision"] if view["steps"] else view["revision"]
        for move in session.moves.filter(revision__range=(first, view["revision"])):
            match = move.load_match(ruleset)
            told = next((s["events"] for s in view["steps"] if s["revision"] == move.revision), [])
            named = {p["id"] for event in told for p in (event["piece"], *event["targets"]) if p}
            if named & probe(ruleset).unknown_pieces(match.state, seat):
                faults.append([session.game, move.revision, "an event names a hidden card"])
            twin = _twin(match, seat, rng)
            move.snapshot, move.chances = MoveRecord.pack(twin), []
            moves.append(move)
        hiding += twin.state != match.state
        (other := copy(session)).state = twin.dump()
        other.revision, other.round = view["revision"], twin.state.round
        players = read_players(session)
        since = first - 1 if view["steps"] else None
        expected = present(Update(other, players, moves), players[seat], since)
        expected = msgspec.json.decode(msgspec.json.encode(expected))
        keys = (view.keys() | expected.keys()) - OUTSIDE_THE_CARDS
        faults += [
            [session.game, view["revision"], k] for k in keys if view.get(k) != expected.get(k)
        ]
    return faults, hiding


def _twin(match, seat, rng) -> Match:
    twin = copy_of(match)
    if match.state.outcome is None:
        probe(match.ruleset).rearrange_unknown(twin.state, seat, rng)
        twin.state.rng = Rng(0)
    return twin
