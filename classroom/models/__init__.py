from classroom.models.classes import Classroom, Enrolment
from classroom.models.credentials import ApiToken, Invitation
from classroom.models.schools import School
from classroom.models.users import Role, User

__all__ = ["ApiToken", "Classroom", "Enrolment", "Invitation", "Role", "School", "User"]
