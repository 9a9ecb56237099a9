"""A seat's view as JSON, for the API and the socket alike. It makes no queries."""

from collections.abc import Sequence
from time import time
from typing import Any

from django.utils.translation import gettext as _
from msgspec import to_builtins

from games.engine import AnyRuleset, Event, Offer, Outcome
from games.guidance import narrow, next_cue, present_cue
from games.models import MoveRecord, Player
from games.naming import Named, names_by_seat, names_in
from games.presence import Absences, absences, empty_seats
from games.teams import huddle, team_at
from games.updates import Update
from games.waiting import bots_by_seat, waiting_for
from games.wording import word_event, word_reason

Json = dict[str, Any]


def present(
    update: Update, player: Player, since: int | None = None, absent: Absences | None = None
) -> Json:
    """`steps` holds the update's moves after `since`, so that a table can play them out."""
    session, ruleset = update.session, update.session.ruleset
    me = next((each for each in update.players if each == player), player)
    match, seat, now = update.match, me.seat, time()
    view, absent = match.view(seat), absences(update.players) if absent is None else absent
    board = to_builtins(session.as_shown(view.board))
    cued = next_cue(session, match)
    offers = narrow(view.prompts, cued) if cued else view.prompts
    unseen = [move for move in update.moves if since is not None and move.revision > since]
    return {
        "id": str(session.pk),
        "game": session.game,
        "options": session.options,
        "purpose": session.purpose,
        "revision": session.revision,
        "status": session.status,
        "is_saved": session.is_saved,
        "as_of": now,
        "round": view.round,
        "is_last_round": session.is_last_round,
        "deadline": me.deadline_at and me.deadline_at.timestamp(),
        "held_since": me.held_since,
        "absent": [
            {"seat": each, "absence": absence}
            for each, absence in sorted(empty_seats(update.players, absent).items())
            if each != seat and not session.is_finished
        ],
        "seat": seat,
        "players": present_players(ruleset, update.players),
        "team": [
            _teammate(each, view.prompts, is_offline=each in absent and each != me)
            for each in team_at(update.players, seat)
        ],
        "board": board,
        "prompts": [_offer(ruleset, offer) for offer in offers],
        "cue": cued and present_cue(session, cued),
        "waiting_for": waiting_for(match.state.prompts, bots_by_seat(update.players)),
        "hints": ruleset.hints(view.board) if session.hints else [],
        "outcome": view.outcome and present_outcome(ruleset, view.outcome),
        "steps": [_step(update, move, seat, board) for move in unseen],
    }


def circumstances(update: Update, player: Player, absent: Absences) -> list[object]:
    """All of a view that can change while no move is made. Another team's votes are no part."""
    session, me = update.session, next(each for each in update.players if each == player)
    return [
        *(session.status, session.is_saved, session.is_last_round, me.deadline_at, me.held_since),
        [(each.pk, each.user_id) for each in update.players],
        {each.pk: absence for each, absence in absent.items() if each != me},
        huddle(update.players, me.seat),
    ]


def present_players(ruleset: AnyRuleset, players: Sequence[Named]) -> list[Json]:
    names = names_by_seat(players)
    return [
        {
            "seat": each.seat,
            "side": ruleset.side(each.seat),
            "name": names[each.seat] if each.bot else str(each),
            "avatar": each.avatar_url,
            "bot": each.bot or None,
        }
        for each in players
    ]


def present_outcome(ruleset: AnyRuleset, outcome: Outcome) -> Json:
    return {**to_builtins(outcome), "text": outcome.result and _(ruleset.results[outcome.result])}


def present_event(event: Event, text: str) -> Json:
    return {
        "kind": event.kind,
        "seat": event.seat,
        "aimed_at": event.aimed_at,
        "piece": to_builtins(event.piece),
        "targets": to_builtins(event.targets),
        "suit": event.suit,
        "numbers": event.numbers,
        "text": text,
    }


def _teammate(player: Player, offers: Sequence[Offer], *, is_offline: bool) -> Json:
    is_current = any(offer.id == player.vote_prompt for offer in offers)
    return {
        "user": str(player.user_id),
        "name": player.short_name,
        "avatar": player.avatar_url,
        "in_control": player.in_control,
        "is_away": player.is_away or is_offline,
        "active_at": player.active_at.timestamp(),
        "vote": player.vote_move if is_current else "",
    }


def _offer(ruleset: AnyRuleset, offer: Offer) -> Json:
    return {
        "id": offer.id,
        "kind": offer.kind,
        "optional": offer.optional,
        "moves": [{"id": move.id, **to_builtins(move)} for move in offer.moves],
        "unplayable": [
            {"piece": piece, "code": reason.code, "text": word_reason(ruleset, reason)}
            for piece, reason in offer.unplayable.items()
        ],
    }


def _step(update: Update, move: MoveRecord, seat: int, latest_board: Json) -> Json:
    session, ruleset = update.session, update.session.ruleset
    names, in_round, board = names_in(ruleset, move, update.players), session.round, latest_board
    if move.revision < session.revision:
        state = move.load_match(ruleset).state
        in_round, board = state.round, to_builtins(session.board_for(state, seat))
    return {
        "revision": move.revision,
        "seat": move.seat,
        "timed_out": move.timed_out,
        "round": in_round,
        "board": board,
        "events": [
            present_event(event, word_event(ruleset, event, seat, names))
            for event in move.load_events(ruleset)
            if event.is_known_to(seat)
        ],
    }
