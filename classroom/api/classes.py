from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from classroom import access
from classroom.api import serializers
from classroom.api.base import AccessViewSet, EducatorsWrite, all_of
from classroom.models import Classroom, School
from classroom.services import archive, classes, pretend


class ClassFilter(filters.FilterSet):
    archived = filters.BooleanFilter("archived_at", "isnull", exclude=True)


class ClassViewSet(
    mixins.ListModelMixin,
    mixins.RetrieveModelMixin,
    mixins.UpdateModelMixin,
    AccessViewSet[Classroom],
):
    """The classes that the caller teaches or administers."""

    queryset = Classroom.objects.none()
    serializer_class = serializers.ClassSerializer
    permission_classes = [EducatorsWrite]
    filterset_class = ClassFilter

    def visible(self) -> QuerySet[Classroom]:
        return access.classes_managed_by(self.user).prefetch_related("teachers")

    @extend_schema(request=serializers.NewClassSerializer, responses={201: serializer_class})
    def create(self, request: Request) -> Response:
        data = self.validated(serializers.NewClassSerializer)
        school = data.get("school") or get_object_or_404(School, members=self.user)
        classroom = classes.create_class(
            school,
            self.user,
            data["name"],
            grade=data.get("grade"),
            allows_challenges=data.get("allows_challenges", False),
        )
        return Response(self.get_serializer(classroom).data, status.HTTP_201_CREATED)

    @extend_schema(
        request=serializers.NamesSerializer,
        responses={201: serializers.SignInSerializer(many=True)},
    )
    @action(detail=True, methods=["post"], pagination_class=None)
    def students(self, request: Request, pk: UUID) -> Response:
        """Create accounts for the names that the class lacks, and return their sign-ins."""
        classroom = self.get_object()
        added = classes.add_students(
            classroom, self.validated(serializers.NamesSerializer)["names"]
        )
        return Response(
            serializers.SignInSerializer(added, many=True).data, status.HTTP_201_CREATED
        )

    @extend_schema(operation_id="classes_enrol", request=None, responses={204: None})
    @action(detail=True, methods=["put"], url_path="students/<uuid:student_id>")
    def enrolment(self, request: Request, pk: UUID, student_id: UUID) -> Response:
        """Enrol a student who already has an account."""
        classroom = self.get_object()
        if not classroom.students.filter(pk=student_id).exists():
            enrollable = access.students_enrollable_by(self.user, classroom)
            classes.enrol(classroom, [get_object_or_404(enrollable, pk=student_id)])
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="classes_unenrol")
    @enrolment.mapping.delete
    def unenrol(self, request: Request, pk: UUID, student_id: UUID) -> Response:
        """Take a student out of the class. Their account and record stay."""
        classes.unenrol(*access.get_class_student(self.user, pk, student_id))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=serializers.MoveSerializer, responses={204: None})
    @action(detail=True, methods=["post"])
    def move(self, request: Request, pk: UUID) -> Response:
        """Move students to another class, with their passwords and results."""
        classroom = self.get_object()
        data = self.validated(serializers.MoveSerializer)
        (target,) = all_of(access.classes_to_move_to(classroom), [data["to"]], "to")
        students = all_of(classroom.students.all(), data["students"], "students")
        classes.move(students, classroom, target)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="classes_add_teacher", request=None, responses={204: None})
    @action(detail=True, methods=["put"], url_path="teachers/<uuid:teacher_id>")
    def teacher(self, request: Request, pk: UUID, teacher_id: UUID) -> Response:
        """Add a co-teacher from the school's staff."""
        classroom = self.get_object()
        if not classroom.teachers.filter(pk=teacher_id).exists():
            colleague = get_object_or_404(access.possible_co_teachers(classroom), pk=teacher_id)
            classes.add_teacher(classroom, colleague)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="classes_remove_teacher")
    @teacher.mapping.delete
    def remove_teacher(self, request: Request, pk: UUID, teacher_id: UUID) -> Response:
        """Remove a teacher, unless they are the last."""
        classes.remove_teacher(*access.get_class_teacher(self.user, pk, teacher_id))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="classes_archive", request=None, responses={204: None})
    @action(detail=True, methods=["put"])
    def archive(self, request: Request, pk: UUID) -> Response:
        """Put the class away. Its reports stay."""
        archive.archive([self.get_object()])
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="classes_restore")
    @archive.mapping.delete
    def restore(self, request: Request, pk: UUID) -> Response:
        """Bring an archived class back."""
        archive.restore([self.get_object()])
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(detail=False, methods=["post"])
    def pretend(self, request: Request) -> Response:
        """The caller's pretend class, which is made if they have none."""
        return Response(self.get_serializer(pretend.create_pretend_class(self.user)).data)

    def destroy(self, request: Request, pk: UUID) -> Response:
        """Delete a pretend class and its pupils. A real class is refused."""
        pretend.remove_pretend_class(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)
