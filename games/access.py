from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.models import User
from games.engine import AnyRuleset
from games.models import GameSession, Player
from games.rulesets import RULESETS

UNFINISHED_SHOWN = 3


def sessions_played_by(user: User) -> QuerySet[GameSession]:
    return GameSession.objects.filter(players__user=user)


def unfinished_games(user: User) -> QuerySet[GameSession]:
    unfinished = GameSession.objects.filter(players__user=user, players__is_out=False).exclude(
        status=GameSession.Status.FINISHED
    )
    return unfinished.defer("state").prefetch_related("players__user")


def get_player(user: User, session_id: UUID) -> Player:
    """The user's place in a game. Nobody else may see it, since a view shows a hand."""
    return get_object_or_404(user.players.select_related("session"), session=session_id)


def get_ruleset(slug: str) -> AnyRuleset:
    if slug not in RULESETS:
        raise Http404
    return RULESETS[slug]


def get_collectible_ruleset(slug: str) -> AnyRuleset:
    ruleset = get_ruleset(slug)
    if ruleset.deck_rules is None:
        raise Http404
    return ruleset
