from collections.abc import Sequence
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import Argon2PasswordHasher, make_password
from django.http import HttpRequest

from classroom import student_passwords, throttle
from classroom.models import Classroom, User
from classroom.names import fold


class ClassroomArgon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id settings. Django's take 100 MiB a sign-in, too much for a staff room."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1


class SchoolBackend(ModelBackend):
    def get_user(self, user_id: Any) -> User | None:
        return User.objects.select_related("school").filter(pk=user_id, is_active=True).first()


class StaffBackend(SchoolBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        if username is None or password is None:
            return None
        candidates = list(User.objects.adults().filter(username__iexact=username, is_active=True))
        if not candidates:
            make_password(password)  # so that an unknown name takes as long as a known one
        return throttle.attempt(candidates, lambda user: user.check_password(password))


class StudentBackend(SchoolBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        students: Sequence[User] = (),
        **kwargs: Any,
    ) -> User | None:
        return throttle.attempt(
            students, lambda student: student_passwords.check_password(student, password or "")
        )


def students_called(classroom: Classroom, typed: str) -> list[User]:
    """Those in a class who answer to a username, or to their name from its first word on."""
    name = fold(typed)
    return [
        student
        for student in classroom.students.filter(is_active=True)
        if name == fold(student.username) or _is_start_of(str(student), name)
    ]


def _is_start_of(full_name: str, typed: str) -> bool:
    first_word = fold(full_name.split()[0])
    return bool(typed) and typed.startswith(first_word) and fold(full_name).startswith(typed)
