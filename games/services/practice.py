from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.models import User
from games.bots import Bot
from games.engine import AnyRuleset
from games.models import GameSession
from games.services.play import check_bot, start_game


def start_practice(
    user: User,
    ruleset: AnyRuleset,
    bots: Sequence[Bot],
    *,
    seat: int = 0,
    options: Mapping[str, object] | None = None,
) -> GameSession:
    if len(bots) + 1 not in ruleset.seat_counts:
        counts = ", ".join(str(count - 1) for count in ruleset.seat_counts)
        message = _("The number of bots for this game must be: %(counts)s.") % {"counts": counts}
        raise ValidationError({"bots": message})
    for bot in bots:
        check_bot(ruleset, bot, field="bots")
    if not 0 <= seat <= len(bots):
        raise ValidationError({"seat": _("Seats run from 0 to %(last)d.") % {"last": len(bots)}})
    return start_game(ruleset, [*bots[:seat], user, *bots[seat:]], options=options)
