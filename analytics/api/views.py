from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from analytics.access import checks_asked_of, get_student_player
from analytics.api import serializers
from analytics.models import PairStat, QuickCheck
from analytics.reports.classes import class_report
from analytics.reports.schools import school_report
from analytics.services import checks
from classroom.access import get_class, get_school, get_student, signed_in
from classroom.api.base import AccessViewSet


class StudentPairs(ListAPIView[PairStat]):
    """A student's pairs, weakest first, with play and quick checks added up."""

    queryset = PairStat.objects.none()
    serializer_class = serializers.PairStatSerializer
    filter_backends = []

    def get_queryset(self) -> QuerySet[PairStat]:
        student = get_student(signed_in(self.request), self.kwargs["pk"])
        return student.pair_stats.select_related("attack", "defense")


class ClassReportView(APIView):
    @extend_schema(responses=serializers.ClassReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The class's most missed pairs, and every student's pairs."""
        report = class_report(get_class(signed_in(request), pk))
        return Response(serializers.ClassReportSerializer(report).data)


class SchoolReportView(APIView):
    @extend_schema(responses=serializers.SchoolReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Participation and progress by class."""
        report = school_report(get_school(signed_in(request), pk))
        return Response(serializers.SchoolReportSerializer(report).data)


class NextCheck(APIView):
    @extend_schema(
        request=serializers.SeenSerializer, responses={200: serializers.CheckSerializer, 204: None}
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """The caller's open quick check, or a new one; 204 if none is due."""
        student = signed_in(request)
        player = get_student_player(student, pk)
        seen = serializers.SeenSerializer(data=request.data)
        seen.is_valid(raise_exception=True)
        check = checks.next_check(student, player, seen.validated_data.get("revision"))
        if check is None:
            return Response(status=status.HTTP_204_NO_CONTENT)
        return Response(serializers.CheckSerializer(check).data)


class CheckViewSet(AccessViewSet[QuickCheck]):
    queryset = QuickCheck.objects.none()

    def visible(self) -> QuerySet[QuickCheck]:
        return checks_asked_of(self.user)

    @extend_schema(
        request=serializers.ChoiceSerializer, responses=serializers.ClosedCheckSerializer
    )
    @action(detail=True, methods=["post"])
    def answer(self, request: Request, pk: UUID) -> Response:
        """Answer or skip. Only the first answer stands."""
        check = self.get_object()
        closed = checks.close_check(check, self.validated(serializers.ChoiceSerializer)["card"])
        return Response(serializers.ClosedCheckSerializer(closed).data)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"])
    def hint(self, request: Request, pk: UUID) -> Response:
        """Record that the caller looked the cards up, so that the answer is no evidence."""
        checks.mark_hinted(self.visible().filter(pk=self.get_object().pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
