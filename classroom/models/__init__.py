from classroom.models.audit import AuditEntry
from classroom.models.classes import Classroom, Enrolment
from classroom.models.credentials import ApiToken, Invitation, SecondFactor
from classroom.models.schools import School
from classroom.models.users import Role, User

__all__ = [
    "ApiToken",
    "AuditEntry",
    "Classroom",
    "Enrolment",
    "Invitation",
    "Role",
    "School",
    "SecondFactor",
    "User",
]
