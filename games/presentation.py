"""A seat's view as JSON, for the API and the socket alike. It makes no queries."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from msgspec import to_builtins

from games.engine import AnyRuleset, Offer, Outcome
from games.models import MoveRecord, Player
from games.teams import team_at
from games.updates import Update
from games.waiting import waiting_for
from games.wording import word_event, word_reason

Json = dict[str, Any]


def present(update: Update, seat: int, since: int | None = None) -> Json:
    """`steps` holds the update's moves after `since`, so that a table can play them out."""
    session, ruleset = update.session, update.session.ruleset
    match = session.load_match()
    view, bot_seats = match.view(seat), {each.seat for each in update.players if each.bot}
    names = _names(update.players)
    unseen = [move for move in update.moves if since is not None and move.revision > since]
    return {
        "id": str(session.pk),
        "game": session.game,
        "options": session.options,
        "revision": session.revision,
        "status": session.status,
        "round": view.round,
        "seat": seat,
        "players": [
            {
                "seat": each.seat,
                "side": ruleset.side(each.seat),
                "name": names[each.seat] if each.bot else str(each),
                "avatar": each.avatar_url,
                "bot": each.bot or None,
            }
            for each in update.players
        ],
        "team": [_teammate(each, view.prompts) for each in team_at(update.players, seat)],
        "board": to_builtins(view.board),
        "prompts": [_offer(ruleset, offer) for offer in view.prompts],
        "waiting_for": waiting_for(match.state.prompts, bot_seats),
        "hints": ruleset.hints(view.board) if session.hints else [],
        "outcome": view.outcome and _outcome(ruleset, view.outcome),
        "steps": [_step(ruleset, move, seat, _names_in(move, update, names)) for move in unseen],
    }


def _names(players: Sequence[Player]) -> dict[int, str]:
    """By seat. Two who share a short name are told apart: people in full, bots by a number."""
    sharing = Counter(player.short_name for player in players)
    met: Counter[str] = Counter()
    names = {}
    for player in players:
        name = player.short_name
        met[name] += 1
        if sharing[name] > 1:
            name = f"{name} {met[name]}" if player.bot else str(player)
        names[player.seat] = name
    return names


def _names_in(move: MoveRecord, update: Update, usual: dict[int, str]) -> dict[int, str]:
    """Where seats have names of their own, the log also says who moved for one."""
    seat_names = update.session.ruleset.seat_names
    if not seat_names:
        return usual
    names = dict(enumerate(map(_, seat_names)))
    for player in update.players:
        if move.actor_id and player.user_id == move.actor_id:
            names[player.seat] += f" ({player.short_name})"
    return names


def _teammate(player: Player, offers: Sequence[Offer]) -> Json:
    is_current = any(offer.id == player.vote_prompt for offer in offers)
    return {
        "user": str(player.user_id),
        "name": player.short_name,
        "avatar": player.avatar_url,
        "in_control": player.in_control,
        "is_away": player.is_away,
        "active_at": player.active_at.timestamp(),
        "vote": player.vote_move if is_current else "",
    }


def _outcome(ruleset: AnyRuleset, outcome: Outcome) -> Json:
    return {**to_builtins(outcome), "text": outcome.result and _(ruleset.results[outcome.result])}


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


def _step(ruleset: AnyRuleset, move: MoveRecord, seat: int, names: Mapping[int, str]) -> Json:
    state = move.load_match(ruleset).state
    return {
        "revision": move.revision,
        "seat": move.seat,
        "round": state.round,
        "board": to_builtins(ruleset.board(state, seat)),
        "events": [
            {
                "kind": event.kind,
                "seat": event.seat,
                "aimed_at": event.aimed_at,
                "piece": to_builtins(event.piece),
                "targets": to_builtins(event.targets),
                "suit": event.suit,
                "numbers": event.numbers,
                "text": word_event(ruleset, event, seat, names),
            }
            for event in move.load_events(ruleset)
            if event.is_known_to(seat)
        ],
    }
