from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from classroom.access import schools_administered_by
from classroom.models import Role, User


def students_with_records(user: User) -> QuerySet[User]:
    """Only an administrator exports or erases a whole record, even of a student in no class."""
    schools = schools_administered_by(user)
    return User.objects.filter(role=Role.STUDENT, is_pretend=False, school__in=schools)


def get_record_holder(user: User, student_id: UUID) -> User:
    return get_object_or_404(students_with_records(user).select_related("school"), pk=student_id)
