from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from classroom import access
from classroom.api import serializers
from classroom.api.base import AccessViewSet
from classroom.models import Classroom
from classroom.services import sign_in


class ClassSignInViewSet(AccessViewSet[Classroom]):
    """Getting a class in, and out again."""

    queryset = Classroom.objects.none()
    serializer_class = serializers.ClassSerializer

    def visible(self) -> QuerySet[Classroom]:
        return access.classes_managed_by(self.user)

    @extend_schema(operation_id="classes_open_sign_in", request=None)
    @action(detail=True, methods=["put"], url_path="sign-in")
    def sign_in(self, request: Request, pk: UUID) -> Response:
        """Open picture sign-in for an hour."""
        sign_in.open_sign_in(classroom := self.get_object())
        return Response(self.get_serializer(classroom).data)

    @extend_schema(operation_id="classes_close_sign_in")
    @sign_in.mapping.delete
    def close_sign_in(self, request: Request, pk: UUID) -> Response:
        """Close picture sign-in. Those who are in stay in."""
        sign_in.close_sign_in(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"], url_path="sign-out")
    def sign_out(self, request: Request, pk: UUID) -> Response:
        """Sign every student out, on every device, and close picture sign-in."""
        sign_in.sign_out_class(access.get_current_class(self.user, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def link(self, request: Request, pk: UUID) -> Response:
        """Replace the class link."""
        sign_in.replace_class_link(classroom := self.get_object())
        return Response(self.get_serializer(classroom).data)

    @extend_schema(responses=serializers.SignInSerializer(many=True))
    @action(detail=True, serializer_class=serializers.SignInSerializer)
    def cards(self, request: Request, pk: UUID) -> Response:
        """What is on each student's card. Reading it resets nothing."""
        return self.page(access.get_current_class(self.user, pk).students.all())

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"], url_path="students/<uuid:student_id>/unlock")
    def unlock(self, request: Request, pk: UUID, student_id: UUID) -> Response:
        """End the pause that follows too many wrong tries."""
        _class, student = access.get_class_student(self.user, pk, student_id)
        sign_in.unlock(student)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post"], url_path="students/<uuid:student_id>/admit")
    def admit(self, request: Request, pk: UUID, student_id: UUID) -> Response:
        """For three minutes, and once, their avatar is enough. It opens picture sign-in."""
        sign_in.admit_to(*access.get_class_student(self.user, pk, student_id), by=self.user)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses=serializers.CodeSerializer)
    @action(detail=True, methods=["post"], url_path="students/<uuid:student_id>/code")
    def code(self, request: Request, pk: UUID, student_id: UUID) -> Response:
        """A code that works once, for ten minutes, in place of their password."""
        _class, student = access.get_class_student(self.user, pk, student_id)
        code = sign_in.issue_code(student, by=self.user)
        return Response({"code": code, "expires_at": student.code_expires_at})
