"""A position as JSON, in the same number of queries however long the game."""

from msgspec import to_builtins

from games.extensions import REPLAY_MOMENTS, Moment
from games.models import MoveRecord
from games.naming import names_in
from games.presentation import Json, present_event, present_outcome, present_players
from games.replay.vantage import Sight, Vantage
from games.wording import word_event


def present_frame(vantage: Vantage, at: int, since: int | None = None) -> Json:
    """The position after revision `at`, and the timeline of the moves after `since`."""
    session, ruleset = vantage.session, vantage.session.ruleset
    revision = max(0, min(at, vantage.last_revision))
    state = session.moves.get(revision=revision).load_match(ruleset).state
    build_board = ruleset.public_board if vantage.sight is Sight.PUBLIC else session.board_for
    hands = ruleset.hands(state) if vantage.sight is Sight.EVERYTHING else ()
    first = 0 if since is None else min(since, vantage.last_revision) + 1
    moves = session.moves.filter(revision__range=(first, vantage.last_revision)).defer("chances")
    return {
        "id": str(session.pk),
        "game": session.game,
        "options": session.options,
        "status": session.status,
        "revision": revision,
        "last_revision": vantage.last_revision,
        "round": state.round,
        "seat": vantage.seat,
        "sight": vantage.sight,
        "players": present_players(ruleset, vantage.seating.at(revision)),
        "board": to_builtins(build_board(state, vantage.seat)),
        "hands": [{"seat": seat, "pieces": to_builtins(hand)} for seat, hand in enumerate(hands)],
        "outcome": state.outcome and present_outcome(ruleset, state.outcome),
        "moments": [
            {"revision": each.revision, "text": each.text} for each in moments_seen_from(vantage)
        ],
        "timeline": [_entry(vantage, move) for move in moves],
    }


def _entry(vantage: Vantage, move: MoveRecord) -> Json:
    """Its sentences have no reader, so they name everybody and call nobody "you"."""
    ruleset = vantage.session.ruleset
    names = names_in(ruleset, move, vantage.seating.at(move.revision))
    knower = None if vantage.sight is Sight.PUBLIC else vantage.seat
    return {
        "revision": move.revision,
        "seat": move.seat,
        "round": move.load_round(),
        "events": [
            present_event(event, word_event(ruleset, event, None, names))
            for event in move.load_events(ruleset)
            if event.is_known_to(knower)
        ],
    }


def moments_seen_from(vantage: Vantage) -> list[Moment]:
    if vantage.student is None:
        return []
    moments = {
        moment
        for provide in REPLAY_MOMENTS.values()
        for moment in provide(vantage.session, vantage.student, vantage.viewer)
        if 0 <= moment.revision <= vantage.last_revision
    }
    return sorted(moments)
