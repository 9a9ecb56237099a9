from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from classroom import access
from classroom.api import serializers
from classroom.api.base import AccessViewSet, all_of
from classroom.models import Classroom, School
from classroom.services import archive, staff


class SchoolViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, AccessViewSet[School]):
    """The schools in which the caller teaches or administers."""

    queryset = School.objects.none()
    serializer_class = serializers.SchoolSerializer

    def visible(self) -> QuerySet[School]:
        return access.schools_served_by(self.user)

    @extend_schema(responses=serializers.StaffSerializer(many=True))
    @action(detail=True, serializer_class=serializers.StaffSerializer)
    def staff(self, request: Request, pk: UUID) -> Response:
        """Its teachers and administrators."""
        return self.page(access.staff_of(self.get_object()).filter(is_active=True))

    @extend_schema(request=None, responses=serializers.PasswordLinkSerializer)
    @action(detail=True, methods=["post"], url_path="staff/<uuid:teacher_id>/password-link")
    def password_link(self, request: Request, pk: UUID, teacher_id: UUID) -> Response:
        """For an administrator: a one-time link at which a colleague sets a new password."""
        member = access.get_resettable_staff(self.user, pk, teacher_id)
        path = staff.password_link(member, by=self.user)
        return Response({"url": request.build_absolute_uri(path)})

    @extend_schema(request=serializers.ClassIdsSerializer, responses={204: None})
    @action(detail=True, methods=["post"])
    def archive(self, request: Request, pk: UUID) -> Response:
        """For an administrator: archive a year's classes together."""
        archive.archive(self._named_classes(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=serializers.ClassIdsSerializer, responses={204: None})
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: UUID) -> Response:
        """For an administrator: bring archived classes back."""
        archive.restore(self._named_classes(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _named_classes(self, school_id: UUID) -> list[Classroom]:
        classes = access.get_school(self.user, school_id).classes.all()
        return all_of(classes, self.validated(serializers.ClassIdsSerializer)["classes"], "classes")
