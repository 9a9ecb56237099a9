from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from challenges.access import get_received_challenge, get_sent_challenge
from challenges.api import serializers
from challenges.classmates import classmates_of
from challenges.models import Challenge
from challenges.notices import notice_for
from challenges.rematch import assignment_of, read_rematch
from challenges.services import challenging, rematching
from classroom.access import signed_in_student
from classroom.api.base import AccessViewSet
from games import presence
from games.access import get_player
from games.models import GameSession
from games.rulesets import RULESETS


class ChallengeViewSet(AccessViewSet[Challenge]):
    queryset = Challenge.objects.none()
    serializer_class = serializers.ChallengeSerializer

    @extend_schema(request=serializers.NewChallengeSerializer, responses={201: serializer_class})
    def create(self, request: Request) -> Response:
        """Challenge a classmate. If they have asked the caller for the same game, it starts."""
        student = signed_in_student(request)
        asked = self.validated(serializers.NewChallengeSerializer)
        ruleset = RULESETS[asked["game"]]
        challenge = challenging.send(student, asked["classmate"], ruleset, asked["options"])
        return Response(self.get_serializer(challenge).data, status.HTTP_201_CREATED)

    @extend_schema(responses=serializers.ClassmateSerializer(many=True))
    @action(detail=False, pagination_class=None)
    def classmates(self, request: Request) -> Response:
        """Whom the caller may challenge just now."""
        classmates = classmates_of(signed_in_student(request))
        return Response(serializers.ClassmateSerializer(classmates, many=True).data)

    @extend_schema(responses={200: serializers.NoticeSerializer, 204: None})
    @action(detail=False)
    def current(self, request: Request) -> Response:
        """The challenge that the caller should be shown, if any."""
        if notice := notice_for(signed_in_student(request)):
            return Response(serializers.NoticeSerializer(notice).data)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, pk: UUID) -> Response:
        """Start the game. Accepting again gives the same one."""
        challenging.accept(challenge := get_received_challenge(self.user, pk))
        return Response(self.get_serializer(challenge).data)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"])
    def decline(self, request: Request, pk: UUID) -> Response:
        challenging.decline(get_received_challenge(self.user, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def withdraw(self, request: Request, pk: UUID) -> Response:
        """Take a challenge back. If it was accepted first, the answer has its `session`."""
        challenging.withdraw(challenge := get_sent_challenge(self.user, pk))
        return Response(self.get_serializer(challenge).data)


class RematchViewSet(AccessViewSet[Any]):
    queryset = GameSession.objects.none()
    serializer_class = serializers.RematchSerializer

    @action(detail=True)
    def rematch(self, request: Request, pk: UUID) -> Response:
        """Who wants another game. Asking counts as being at the table."""
        presence.note(player := get_player(self.user, pk))
        rematch = read_rematch(player, assignment_of(player.session))
        return Response(self.get_serializer(rematch).data)

    @extend_schema(request=serializers.ReplySerializer)
    @rematch.mapping.post
    def reply(self, request: Request, pk: UUID) -> Response:
        """Offer, accept, decline or withdraw a rematch, or start it with whoever is ready."""
        presence.note(player := get_player(self.user, pk))
        said = rematching.Reply(self.validated(serializers.ReplySerializer)["reply"])
        return Response(self.get_serializer(rematching.reply(player, said)).data)
