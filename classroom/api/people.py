from typing import Any

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.generics import RetrieveAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from classroom import access
from classroom.api import serializers
from classroom.api.base import AccessViewSet, EducatorsWrite
from classroom.models import User
from classroom.services import sign_in


class Me(RetrieveAPIView[User]):
    """The caller."""

    serializer_class = serializers.MeSerializer

    def get_object(self) -> User:
        return access.signed_in(self.request)


class StudentFilter(filters.FilterSet):
    classroom = filters.UUIDFilter("classes")


class StudentViewSet(
    mixins.ListModelMixin,
    mixins.RetrieveModelMixin,
    mixins.UpdateModelMixin,
    AccessViewSet[User],
):
    """The students in the caller's care. A student sees only their own record."""

    queryset = User.objects.none()
    serializer_class = serializers.StudentSerializer
    permission_classes = [EducatorsWrite]
    filterset_class = StudentFilter

    def visible(self) -> QuerySet[User]:
        if self.request.method in SAFE_METHODS:
            return access.students_visible_to(self.user)
        return access.students_in_care_of(self.user)

    @extend_schema(request=None, responses=serializers.SignInSerializer)
    @action(detail=True, methods=["post"])
    def password(self, request: Request, **kwargs: Any) -> Response:
        """Replace the student's password, pictures and QR card."""
        student = self.get_object()
        sign_in.reset_password(student, by=self.user)
        return Response(serializers.SignInSerializer(student).data)
