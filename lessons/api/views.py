from uuid import UUID

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import ReadOnlyModelViewSet

from classroom.api.base import AccessViewSet, EducatorsWrite
from lessons import access
from lessons.api import serializers
from lessons.glossary import MAX_QUERY_LENGTH, matching
from lessons.models import Assignment, Term
from lessons.progress import progress_of
from lessons.services import pairing


class TermFilter(filters.FilterSet):
    kind = filters.ChoiceFilter(choices=Term.Kind.choices)
    search = filters.CharFilter(method="find", max_length=MAX_QUERY_LENGTH)

    def find(self, terms: QuerySet[Term], name: str, query: str) -> QuerySet[Term]:
        return terms.filter(matching(query))


class TermViewSet(ReadOnlyModelViewSet[Term]):
    """The glossary."""

    queryset = Term.objects.prefetch_related("cards")
    serializer_class = serializers.TermSerializer
    lookup_field = "slug"
    lookup_value_converter = "slug"
    filterset_class = TermFilter


class AssignmentFilter(filters.FilterSet):
    classroom = filters.UUIDFilter()


class AssignmentViewSet(
    mixins.ListModelMixin,
    mixins.CreateModelMixin,
    mixins.RetrieveModelMixin,
    mixins.UpdateModelMixin,
    mixins.DestroyModelMixin,
    AccessViewSet[Assignment],
):
    """The assignments of the caller's classes."""

    queryset = Assignment.objects.none()
    serializer_class = serializers.AssignmentSerializer
    permission_classes = [EducatorsWrite]
    filterset_class = AssignmentFilter

    def visible(self) -> QuerySet[Assignment]:
        return access.assignments_visible_to(self.user)

    def get_serializer_class(self) -> type[BaseSerializer[Assignment]]:
        if self.action == "create":
            return serializers.NewAssignmentSerializer
        return super().get_serializer_class()

    @extend_schema(responses=serializers.ProgressSerializer(many=True), filters=False)
    @action(detail=True, serializer_class=serializers.ProgressSerializer)
    def progress(self, request: Request, pk: UUID) -> Response:
        """How far each student has got."""
        assignment = access.get_managed_assignment(self.user, pk)
        return self.page(progress_of([assignment], assignment.classroom.students.all()))

    @extend_schema(request=None, responses=serializers.JoinedSerializer)
    @action(detail=True, methods=["post"], permission_classes=[IsAuthenticated])
    def join(self, request: Request, pk: UUID) -> Response:
        """Resume or start the caller's game. Repeat it every second or two while waiting."""
        session = pairing.join(access.get_own_assignment(self.user, pk), self.user)
        return Response({"session": session and session.pk})
