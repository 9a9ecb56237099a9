from collections.abc import Callable
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from classroom.api.base import AccessViewSet
from games import presence
from games.access import get_own_vantage, get_player, get_vantage, sessions_played_by
from games.api import schema, serializers
from games.bots import BOTS
from games.choices import DEFAULT_BOT
from games.models import GameSession, Player
from games.presentation import present
from games.replay.frames import present_frame
from games.replay.review import present_review
from games.replay.vantage import Vantage
from games.rulesets import RULESETS
from games.services.play import MoveRefused, make_move
from games.services.practice import start_practice
from games.services.retries import start_retry
from games.services.seats import ask_for_stand_ins, take_seat_back
from games.services.teamwork import Handover, hand_over, vote
from games.services.tutorials import start_tutorial
from games.signals import cards_looked_up
from games.updates import Update, read_update

ANSWERS = {200: schema.View, 400: schema.Refusal, 409: schema.Refusal}


class SessionViewSet(mixins.ListModelMixin, AccessViewSet[GameSession]):
    """The games in which the caller has a seat."""

    queryset = GameSession.objects.none()
    serializer_class = serializers.SessionSerializer
    filterset_fields = ["status"]

    def visible(self) -> QuerySet[GameSession]:
        return sessions_played_by(self.user).defer("state")

    @extend_schema(request=serializers.PracticeSerializer, responses={201: schema.View})
    def create(self, request: Request) -> Response:
        """Start a practice game against bots."""
        data = self.validated(serializers.PracticeSerializer)
        session = start_practice(
            self.user,
            RULESETS[data["game"]],
            [BOTS[slug] for slug in data["bots"]],
            seat=data["seat"],
            options=data["options"],
        )
        return self.view_of_new(session)

    @extend_schema(request=serializers.TutorialSerializer, responses={201: schema.View})
    @action(detail=False, methods=["post"])
    def tutorial(self, request: Request) -> Response:
        """Start a guided first game, in place of the caller's last one of that game."""
        game = self.validated(serializers.TutorialSerializer)["game"]
        return self.view_of_new(start_tutorial(self.user, RULESETS[game]))

    @extend_schema(parameters=[serializers.SinceSerializer], responses=schema.View)
    def retrieve(self, request: Request, pk: UUID) -> Response:
        """The game as the caller's seat sees it."""
        player, since = get_player(self.user, pk), self.since()
        presence.note(player)
        return Response(present(read_update(player.session, since), player, since))

    @extend_schema(
        parameters=[serializers.SinceSerializer],
        request=serializers.AnswerSerializer,
        responses=ANSWERS,
    )
    @action(detail=True, methods=["post"])
    def moves(self, request: Request, pk: UUID) -> Response:
        """Answer a prompt. A resent move applies once."""
        player, data = get_player(self.user, pk), self.validated(serializers.AnswerSerializer)
        return self.view_after(player, lambda: make_move(player, data["prompt"], data["move"]))

    @extend_schema(
        parameters=[serializers.SinceSerializer],
        request=serializers.VoteSerializer,
        responses=ANSWERS,
    )
    @action(detail=True, methods=["post"])
    def votes(self, request: Request, pk: UUID) -> Response:
        """Propose a move to your teammates, or back one of theirs."""
        player, data = get_player(self.user, pk), self.validated(serializers.VoteSerializer)
        return self.view_after(player, lambda: vote(player, data["prompt"], data["move"]))

    @extend_schema(
        parameters=[serializers.SinceSerializer],
        request=serializers.HandoverSerializer,
        responses=ANSWERS,
    )
    @action(detail=True, methods=["post"])
    def control(self, request: Request, pk: UUID) -> Response:
        """Pass or take control of your team, or say that you have left or returned."""
        player, data = get_player(self.user, pk), self.validated(serializers.HandoverSerializer)
        return self.view_after(player, lambda: hand_over(player, Handover(data["action"])))

    @extend_schema(parameters=[serializers.SinceSerializer], request=None, responses=ANSWERS)
    @action(detail=True, methods=["post"], url_path="stand-in")
    def stand_in(self, request: Request, pk: UUID) -> Response:
        """Have a bot play for whoever is `gone`, until they return."""
        player = get_player(self.user, pk)
        return self.view_after(player, lambda: ask_for_stand_ins(player, BOTS[DEFAULT_BOT]))

    @extend_schema(parameters=[serializers.SinceSerializer], request=None, responses=ANSWERS)
    @action(detail=True, methods=["post"], url_path="return")
    def come_back(self, request: Request, pk: UUID) -> Response:
        """Take back a seat that was kept for you: the stand-in stops, and any clock starts."""
        player = get_player(self.user, pk)
        return self.view_after(player, lambda: take_seat_back(player))

    @extend_schema(
        parameters=[serializers.ReplaySerializer],
        responses={200: schema.Frame, 400: schema.Refusal},
    )
    @action(detail=True)
    def replay(self, request: Request, pk: UUID) -> Response:
        """One position of a stored game, for its players and their educators."""
        query = serializers.ReplaySerializer(data=request.query_params)
        vantage, asked = self.look_on(pk, query), query.validated_data
        return Response(present_frame(vantage, asked["at"], asked["since"]))

    @extend_schema(
        parameters=[serializers.VantageSerializer],
        responses={200: schema.Review, 400: schema.Refusal, 409: schema.Refusal},
    )
    @action(detail=True)
    def review(self, request: Request, pk: UUID) -> Response:
        """The moments of a finished game that mattered to one seat."""
        vantage = self.look_on(pk, serializers.VantageSerializer(data=request.query_params))
        if vantage.why_no_coach:
            return Response({"detail": vantage.why_no_coach}, status.HTTP_409_CONFLICT)
        return Response(present_review(vantage))

    @extend_schema(request=serializers.RetrySerializer, responses={201: schema.View})
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: UUID) -> Response:
        """Play on against bots from a position of a finished game, in place of the last retry."""
        vantage, data = get_own_vantage(self.user, pk), self.validated(serializers.RetrySerializer)
        return self.view_of_new(start_retry(vantage, data["at"]))

    def look_on(self, pk: UUID, query: serializers.VantageSerializer) -> Vantage:
        query.is_valid(raise_exception=True)
        asked = query.validated_data
        vantage = get_vantage(self.user, pk, student_id=asked["student"], seat=asked["seat"])
        cards_looked_up.send(GameSession, user=self.user)
        return vantage.without_names() if asked["names"] == "hidden" else vantage

    def view_of_new(self, session: GameSession) -> Response:
        view = present(read_update(session), get_player(self.user, session.pk))
        return Response(view, status.HTTP_201_CREATED)

    def view_after(self, player: Player, change: Callable[[], Update]) -> Response:
        since = self.since()
        presence.note(player)
        try:
            update = change()
        except MoveRefused as refusal:
            return Response({"detail": str(refusal)}, refusal.status)
        if since is not None and not update.follows(since):
            update = read_update(update.session, since)
        return Response(present(update, player, since))

    def since(self) -> int | None:
        query = serializers.SinceSerializer(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        since: int | None = query.validated_data.get("since")
        return since
