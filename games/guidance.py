"""What a guided first game asks of its learner."""

from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.bots.guide import Cued, cued_move
from games.engine import Match, Offer
from games.models import GameSession


def next_cue(session: GameSession, match: Match[Any, Any]) -> Cued | None:
    is_guided = session.purpose == GameSession.Purpose.TUTORIAL
    return cued_move(match, session.revision) if is_guided else None


def narrow(offers: list[Offer], cued: Cued) -> list[Offer]:
    """Only the cued move stays on offer. Cards that the rules refuse still say why."""
    return [replace(offer, moves=[cued.move]) for offer in offers if offer.id == cued.prompt.id]


def present_cue(session: GameSession, cued: Cued) -> dict[str, Any]:
    script = session.ruleset.tutorial.script
    return {
        "text": _(cued.say),
        "step": sum(bool(cue.say) for cue in script[: session.revision + 1]),
        "steps": sum(bool(cue.say) for cue in script),
    }
