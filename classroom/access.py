"""Find and authorise in one call. What is missing and what is forbidden both answer 404."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from classroom.models import Classroom, Enrolment, Invitation, Role, School, User
from classroom.models.classes import ClassroomQuerySet
from classroom.models.credentials import digest
from classroom.student_secrets import card_holder_id, check_card


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def signed_in_student(request: HttpRequest) -> User:
    user = signed_in(request)
    if not user.is_student:
        raise Http404
    return user


def signed_in_educator(request: HttpRequest) -> User:
    user = signed_in(request)
    if not user.is_educator:
        raise Http404
    return user


def signed_in_adult(request: HttpRequest) -> User:
    user = signed_in(request)
    if user.is_student:
        raise Http404
    return user


def schools_administered_by(user: User) -> QuerySet[School]:
    if user.role != Role.ADMINISTRATOR:
        return School.objects.none()
    return School.objects.filter(Q(pk=user.school_id) | Q(pk__in=user.administered_schools.all()))


def schools_served_by(user: User) -> QuerySet[School]:
    """The schools in which this user may open a class."""
    if user.role == Role.TEACHER:
        return School.objects.filter(members=user)
    return schools_administered_by(user)


def classes_managed_by(user: User) -> ClassroomQuerySet:
    if user.role == Role.TEACHER:
        return Classroom.objects.filter(teachers=user)
    return Classroom.objects.filter(school__in=schools_administered_by(user))


def students_visible_to(user: User) -> QuerySet[User]:
    students = User.objects.filter(role=Role.STUDENT)
    if user.is_student:
        return students.filter(pk=user.pk)
    if user.role == Role.TEACHER:
        taught = Enrolment.objects.filter(classroom__in=classes_managed_by(user))
        return students.filter(pk__in=taught.values("student"))
    return students.filter(school__in=schools_administered_by(user))


def students_enrollable_by(user: User, classroom: Classroom) -> QuerySet[User]:
    """Students whom the user already teaches, and those who are in no class this year."""
    if classroom.is_pretend:
        return User.objects.none()
    placed = Enrolment.objects.filter(classroom__in=classroom.school.classes.current())
    return (
        User.objects.filter(role=Role.STUDENT, school=classroom.school_id, is_pretend=False)
        .filter(Q(pk__in=students_in_care_of(user)) | ~Q(pk__in=placed.values("student")))
        .exclude(classes=classroom)
    )


def classes_to_move_to(classroom: Classroom) -> ClassroomQuerySet:
    """A colleague's class too: handing a student over gains the sender nothing."""
    return classroom.school.classes.current().real().exclude(pk=classroom.pk)


def staff_of(school: School) -> QuerySet[User]:
    return User.objects.educators().filter(Q(school=school) | Q(pk__in=school.administrators.all()))


def possible_co_teachers(classroom: Classroom) -> QuerySet[User]:
    return staff_of(classroom.school).filter(is_active=True).exclude(taught_classes=classroom)


def colleagues_of(user: User, school: School) -> QuerySet[User]:
    """Whoever sets a password has the account, so it must reach nothing that the user cannot."""
    return confined_to(schools_administered_by(user), staff_of(school)).exclude(pk=user.pk)


def confined_to(schools: QuerySet[School], users: QuerySet[User]) -> QuerySet[User]:
    """Those of the users whose accounts reach no other school, nor Django's admin."""
    beyond = School.objects.exclude(pk__in=schools)
    return (
        users.filter(is_staff=False, is_superuser=False)
        .exclude(school__in=beyond)
        .exclude(administered_schools__in=beyond)
        .exclude(taught_classes__school__in=beyond)
    )


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def get_school(user: User, school_id: UUID) -> School:
    return get_object_or_404(schools_administered_by(user), pk=school_id)


def get_class(user: User, class_id: UUID) -> Classroom:
    return get_object_or_404(classes_managed_by(user).select_related("school"), pk=class_id)


def get_current_class(user: User, class_id: UUID) -> Classroom:
    """An archived class gives no hold over its students' accounts, who may have moved on."""
    return get_object_or_404(
        classes_managed_by(user).current().select_related("school"), pk=class_id
    )


def students_in_care_of(user: User) -> QuerySet[User]:
    """Those whose accounts the user may change."""
    students = students_visible_to(user)
    if user.role != Role.TEACHER:
        return students
    taught = Enrolment.objects.filter(classroom__in=classes_managed_by(user).current())
    return students.filter(pk__in=taught.values("student"))


def get_student(user: User, student_id: UUID) -> User:
    return get_object_or_404(students_visible_to(user), pk=student_id)


def get_class_student(user: User, class_id: UUID, student_id: UUID) -> tuple[Classroom, User]:
    classroom = get_current_class(user, class_id)
    return classroom, get_object_or_404(classroom.students, pk=student_id)


def get_class_teacher(user: User, class_id: UUID, teacher_id: UUID) -> tuple[Classroom, User]:
    classroom = get_class(user, class_id)
    return classroom, get_object_or_404(classroom.teachers, pk=teacher_id)


def get_colleague(user: User, school_id: UUID, teacher_id: UUID, **facts: bool) -> User:
    colleagues = colleagues_of(user, get_school(user, school_id))
    return get_object_or_404(colleagues, pk=teacher_id, **facts)


def get_resettable_staff(user: User, school_id: UUID, teacher_id: UUID) -> User:
    return get_colleague(user, school_id, teacher_id, is_active=True)


def find_invitation(token: str) -> Invitation | None:
    return open_invitations().select_related("school").filter(token_digest=digest(token)).first()


def find_linked_class(link_key: str) -> Classroom | None:
    return Classroom.objects.current().filter(link_key=link_key).first()


def find_joining_student(classroom: Classroom, student_id: UUID) -> User | None:
    """The class link shows a child, and takes their pictures, only while sign-in is open."""
    if not classroom.is_sign_in_open:
        return None
    return classroom.students.filter(pk=student_id, is_active=True).first()


def find_card_holder(token: str) -> User | None:
    """A card works for as long as its student is in a class that is not archived."""
    enrolled = User.objects.filter(is_active=True, classes__in=Classroom.objects.current())
    student_id = card_holder_id(token)
    student = enrolled.filter(pk=student_id).first() if student_id else None
    return student if student and check_card(student, token) else None
