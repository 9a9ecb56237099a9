"""The coach's review as JSON. It reads the whole game, so it is no part of a frame."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.engine.coaching import Recording, Remark
from games.extensions import Moment
from games.naming import names_by_seat
from games.presentation import Json
from games.replay.frames import moments_seen_from
from games.replay.recording import read_recording
from games.replay.vantage import Vantage
from games.retrying import decision_near
from games.wording import word_remark


def present_review(vantage: Vantage) -> Json:
    """Ask the vantage `why_no_coach` first."""
    game, coach = read_recording(vantage), vantage.session.ruleset.coach
    left_after = vantage.seating.left_after.get(vantage.coached.pk) if vantage.coached else None
    remarks = [e for e in coach.review(game) if left_after is None or e.revision <= left_after]
    notes: dict[str, int] = {}  # each is said once
    for moment in moments_seen_from(vantage):
        if not any(_says_the_same(remark, moment) for remark in remarks):
            notes.setdefault(moment.text, moment.revision)
    return {
        "headline": _headline(vantage, game) if remarks else _("Nothing stood out in this game."),
        "chart": _chart(vantage, game),
        "remarks": [_remark(vantage, game, remark) for remark in remarks],
        "notes": [{"revision": revision, "text": text} for text, revision in notes.items()],
    }


def _says_the_same(remark: Remark, moment: Moment) -> bool:
    is_then = remark.revision <= moment.revision <= remark.until
    return is_then and bool(moment.cards) and set(moment.cards) <= set(remark.cards.values())


def _remark(vantage: Vantage, game: Recording[Any], remark: Remark) -> Json:
    ruleset = vantage.session.ruleset
    advice, names = ruleset.coach.advice[remark.kind], _names(vantage, remark.revision)
    return {
        "kind": remark.kind,
        "tone": advice.tone,
        "revision": remark.revision,
        "until": remark.until,
        "round": remark.round,
        "title": _(advice.title),
        "text": word_remark(ruleset, remark, vantage.seat, names, is_own=vantage.is_own),
        "cards": list(remark.cards.values()),
        "pieces": [piece.id for piece in remark.pieces],
        "retry_at": decision_near(ruleset, game, remark.revision) if vantage.is_own else None,
    }


def _headline(vantage: Vantage, game: Recording[Any]) -> str:
    winners, name = game.end.outcome.winners, {"name": _names(vantage, 0)[vantage.seat]}
    if not winners or set(winners) >= {vantage.seat, *game.rivals}:
        return _("That was close! Here is what mattered.")
    if not vantage.is_own:
        won, lost = _("Here is how %(name)s won."), _("Here is what mattered for %(name)s.")
        return (won if game.is_won else lost) % name
    return _("You won! Here is how.") if game.is_won else _("Good game! Here is what mattered.")


def _chart(vantage: Vantage, game: Recording[Any]) -> Json:
    ruleset, names = vantage.session.ruleset, _names(vantage, 0)
    chart = ruleset.coach.chart(game)
    own, rival = _("You") if vantage.is_own else names[vantage.seat], names[game.rivals[0]]
    if len({ruleset.side(seat) for seat in game.rivals}) > 1:
        rival = _("Best opponent")
    elif len(game.rivals) > 1:
        team = _("%(name)s's team") % {"name": own}
        own, rival = _("Your team") if vantage.is_own else team, _("Other team")
    lines = [(own, chart.own), (rival, chart.rival)] if chart.rival else [("", chart.own)]
    return {
        "title": _(chart.title),
        "lines": [{"name": name, "values": list(values)} for name, values in lines],
    }


def _names(vantage: Vantage, revision: int) -> Mapping[int, str]:
    if names := vantage.session.ruleset.seat_names:
        return dict(enumerate(map(_, names)))
    return names_by_seat(vantage.seating.at(revision))
