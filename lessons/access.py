from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from classroom.access import classes_managed_by
from classroom.models import User
from lessons.models import Assignment


def assignments_managed_by(user: User) -> QuerySet[Assignment]:
    return _with_school().filter(classroom__in=classes_managed_by(user))


def assignments_set_for(user: User) -> QuerySet[Assignment]:
    return _with_school().filter(classroom__students=user)


def assignments_visible_to(user: User) -> QuerySet[Assignment]:
    return assignments_set_for(user) if user.is_student else assignments_managed_by(user)


def get_managed_assignment(user: User, assignment_id: UUID) -> Assignment:
    return get_object_or_404(assignments_managed_by(user), pk=assignment_id)


def get_own_assignment(user: User, assignment_id: UUID) -> Assignment:
    return get_object_or_404(assignments_set_for(user), pk=assignment_id)


def _with_school() -> QuerySet[Assignment]:
    return Assignment.objects.select_related("classroom__school")
