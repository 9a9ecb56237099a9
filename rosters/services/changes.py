"""Carrying out a plan: slowly made ready, then quickly committed."""

from collections import Counter, defaultdict
from collections.abc import Callable
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.utils.translation import gettext as _

from classroom import audit, plain_sql
from classroom.avatars import least_used_avatar
from classroom.models import Classroom, Enrolment, Role, School, User
from classroom.models.classes import new_class_code
from classroom.names import Name
from classroom.services.classes import free_username
from classroom.student_ids import made_up_id
from classroom.student_passwords import generate_password, set_password
from rosters.matching.plan import Match, Plan
from rosters.matching.records import IdRank, Records
from rosters.matching.students import id_rank
from rosters.models import IssuedId
from rosters.reading.roster import Teacher
from rosters.services.target import Target

Teaching = Classroom.teachers.through
Progress = Callable[[float], None]

_REPORT_EVERY = 1000
_LONGEST_LOGIN = 150


class Overtaken(Exception):
    """The school's records changed after the plan was made. Nothing was written."""


class Changes:
    def __init__(
        self, target: Target, records: Records, plan: Plan, report: Progress = lambda share: None
    ) -> None:
        self.target, self.records, self.plan = target, records, plan
        self._usernames = _Usernames(records.taken_usernames)
        self._avatars: dict[str, Counter[str]] = defaultdict(Counter)
        self._class_ids: dict[str, UUID] = {}
        self._class_external_ids: list[str] = []
        self._statements = [*self._classes(), *self._teachers()]
        for start in range(0, len(plan.students), _REPORT_EVERY):
            report(start / len(plan.students))
            self._statements += self._students(plan.students[start : start + _REPORT_EVERY])

    @transaction.atomic
    def commit(self) -> None:
        if not any(statement.rows for statement in self._statements):
            return
        school = School.objects.select_for_update().get(pk=self.target.school.pk)
        if self.target.records() != self.records:
            raise Overtaken
        if self._class_external_ids:  # a new year may reuse the ids of the last
            school.classes.filter(
                archived_at__isnull=False, external_id__in=self._class_external_ids
            ).update(external_id="")
        for statement in self._statements:
            statement.run()
        detail = _("Into %(place)s. Students in the file: %(count)d") % {
            "place": self.target.classroom or school,
            "count": len(self.plan.students),
        }
        audit.note(self.target.importer, audit.Action.IMPORT, detail, school_id=school.pk)

    def _classes(self) -> list[plain_sql.Statement]:
        codes = set(Classroom.objects.values_list("code", flat=True))
        new, changed = [], []
        for key, match in self.plan.classes.items():
            if match.updated:
                classroom = Classroom(**match.updated._asdict())
                members = self.records.enrolled[classroom.pk]
                self._avatars[key].update(self.records.students[each].avatar for each in members)
                if match.updated != match.record:
                    changed.append(classroom)
            else:
                section = match.section
                classroom = Classroom(
                    school=self.target.school,
                    name=section.name,
                    grade=section.grade,
                    external_id=section.external_id,
                )
                while classroom.code in codes:
                    classroom.code = new_class_code()
                codes.add(classroom.code)
                new.append(classroom)
            self._class_ids[key] = classroom.pk
        self._class_external_ids = [each.external_id for each in new + changed if each.external_id]
        return [
            plain_sql.insert(Classroom, new),
            plain_sql.update(Classroom, changed, ["external_id", "grade"]),
        ]

    def _teachers(self) -> list[plain_sql.Statement]:
        users = {match: _altered(match) or self._new_teacher(match) for match in self.plan.teachers}
        teaching = [
            Teaching(classroom_id=self._class_ids[key], user_id=user.pk)
            for match, user in users.items()
            for key in match.joins
        ]
        return [*_accounts(users), plain_sql.insert(Teaching, teaching)]

    def _students(self, matches: list[Match]) -> list[plain_sql.Statement]:
        users = {match: _altered(match) or self._new_student(match) for match in matches}
        enrolments = [
            Enrolment(classroom_id=self._class_ids[key], student_id=user.pk)
            for match, user in users.items()
            for key in match.joins
        ]
        return [
            *_accounts(users),
            plain_sql.insert(Enrolment, enrolments),
            *self._issued_ids(users),
        ]

    def _issued_ids(self, users: dict[Match, User]) -> list[plain_sql.Statement]:
        is_official = self.target.classroom is None
        new, vouched_for = [], []
        for match, user in users.items():
            person, account = match.person, match.account
            if id_rank(person) < IdRank.ISSUED or person.external_id != user.external_id:
                continue
            mark = IssuedId(student_id=user.pk, is_official=is_official)
            if account and account.id_rank is IdRank.ISSUED:
                if is_official and not account.is_official:
                    vouched_for.append(mark)
                continue
            is_new_id = account is None or account.external_id != user.external_id
            was_taken_for_login = account is not None and account.id_rank is IdRank.LOGIN
            if is_new_id or (is_official and was_taken_for_login):
                new.append(mark)
        return [
            plain_sql.insert(IssuedId, new),
            plain_sql.update(IssuedId, vouched_for, ["is_official"]),
        ]

    def _new_user(self, match: Match, role: Role, *logins: str) -> User:
        return User(
            role=role,
            school=self.target.school,
            first_name=match.name.first,
            last_name=match.name.last,
            username=self._usernames.take(match.name, *logins),
            external_id=match.external_id or made_up_id(),
        )

    def _new_student(self, match: Match) -> User:
        student = self._new_user(match, Role.STUDENT)
        classes = [self._avatars[key] for key in match.joins]
        student.avatar = least_used_avatar(classes[0] if classes else Counter())
        for in_use in classes:
            in_use[student.avatar] += 1
        set_password(student, generate_password())
        return student

    def _new_teacher(self, match: Match) -> User:
        person = match.person
        logins = (person.email, person.username) if isinstance(person, Teacher) else ()
        teacher = self._new_user(match, Role.TEACHER, *logins)
        teacher.email = next((each for each in logins if _passes(validate_email, each)), "")
        teacher.is_email_from_roster = True
        teacher.set_unusable_password()
        return teacher


class _Usernames:
    def __init__(self, taken: set[str]) -> None:
        self._taken = set(taken)
        self._last_number: Counter[str] = Counter()

    def take(self, name: Name, *preferred: str) -> str:
        valid = (each.lower() for each in preferred if _passes(User.username_validator, each))
        username = next((each for each in valid if each not in self._taken), "")
        # Names in other scripts all start from one word, so counting from 1 each time is too slow.
        base = free_username(name, ())[: _LONGEST_LOGIN - 10]
        while not username or username in self._taken:
            self._last_number[base] += 1
            number = self._last_number[base]
            username = base if number == 1 else f"{base}{number}"
        self._taken.add(username)
        return username


def _passes(validator: Callable[[str], None], login: str) -> bool:
    try:
        validator(login)
    except ValidationError:
        return False
    return login.isascii() and len(login) <= _LONGEST_LOGIN


def _altered(match: Match) -> User | None:
    """Just the fields of an existing account that an import may set."""
    if match.account is None:
        return None
    first, last = match.name
    return User(
        id=match.account.id, first_name=first, last_name=last, external_id=match.external_id
    )


def _accounts(users: dict[Match, User]) -> list[plain_sql.Statement]:
    new = [user for match, user in users.items() if match.account is None]
    altered = [user for match, user in users.items() if match.alters_account]
    return [
        plain_sql.insert(User, new),
        plain_sql.update(User, altered, ["first_name", "last_name", "external_id"]),
    ]
