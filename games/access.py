from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from classroom.access import students_visible_to
from classroom.models import User
from games.engine import AnyRuleset
from games.models import GameSession, MoveRecord, Player, players_and_users
from games.replay.seating import read_seating
from games.replay.vantage import Sight, Vantage
from games.rulesets import RULESETS

UNFINISHED_SHOWN = 3
FINISHED_SHOWN = 6


def sessions_played_by(user: User) -> QuerySet[GameSession]:
    return GameSession.objects.filter(players__user=user)


def real_games_of(user: User) -> QuerySet[GameSession]:
    """Not tutorials or retries."""
    return sessions_played_by(user).filter(purpose=GameSession.Purpose.GAME)


def real_moves_by(user: User) -> QuerySet[MoveRecord]:
    return user.moves.filter(session__purpose=GameSession.Purpose.GAME)


def games_met_by(user: User) -> set[str]:
    """Those at whose table the user has sat, if only for a tutorial that they skipped."""
    return set(sessions_played_by(user).order_by().values_list("game", flat=True).distinct())


def unfinished_games(user: User) -> QuerySet[GameSession]:
    unfinished = GameSession.objects.filter(
        players__user=user, players__is_out=False, purpose=GameSession.Purpose.GAME
    ).exclude(status=GameSession.Status.FINISHED)
    return unfinished.defer("state").prefetch_related(players_and_users())


def finished_games(user: User) -> QuerySet[GameSession]:
    """The latest first."""
    finished = real_games_of(user).filter(status=GameSession.Status.FINISHED)
    return finished.order_by("-updated_at").defer("state").prefetch_related(players_and_users())


def get_player(user: User, session_id: UUID) -> Player:
    """The user's place in a game. Nobody else may see it, since a view shows a hand."""
    return get_object_or_404(user.players.select_related("session"), session=session_id)


def get_vantage(
    user: User, session_id: UUID, *, student_id: UUID | None = None, seat: int | None = None
) -> Vantage:
    """A replay is for those who played, and for the educators of any student who did.

    Until it is over, and every game that was dealt alike, a player is kept to their own seat.
    """
    session = get_object_or_404(GameSession.objects.defer("state"), pk=session_id)
    seating = read_seating(session)
    seats = seating.seats_by_user
    students = list(students_visible_to(user).filter(pk__in=seats))
    has_played = user.pk in seats
    if not (has_played or students):
        raise Http404
    if student_id not in {None, *seats} or seat not in {None, *seating.seats}:
        raise Http404

    last_revision, is_over = session.revision, session.is_finished and session.shuffle is None
    if has_played and not is_over:
        sight, seat = Sight.SEAT, seats[user.pk]
        last_revision = seating.left_after.get(user.pk, last_revision)
    else:
        sight = Sight.EVERYTHING if is_over else Sight.PUBLIC
        if seat is None:
            seat = seats[student_id or (user.pk if has_played else students[0].pk)]

    at_seat = [each for each in students if seats[each.pk] == seat]
    if student_id and seats[student_id] == seat and user.is_educator:
        at_seat = [each for each in at_seat if each.pk == student_id]
    is_playing_staff = sight is Sight.SEAT and user.is_educator
    student = at_seat[0] if at_seat and not is_playing_staff else None
    return Vantage(user, session, seating, seat, sight, last_revision, student)


def get_own_vantage(user: User, session_id: UUID) -> Vantage:
    """From the seat in which the user played, even if they have left it."""
    vantage = get_vantage(user, session_id)
    if not vantage.is_own:
        raise Http404
    return vantage


def get_ruleset(slug: str) -> AnyRuleset:
    if slug not in RULESETS:
        raise Http404
    return RULESETS[slug]


def get_collectible_ruleset(slug: str) -> AnyRuleset:
    ruleset = get_ruleset(slug)
    if ruleset.deck_rules is None:
        raise Http404
    return ruleset
