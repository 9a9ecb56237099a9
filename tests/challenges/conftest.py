import pytest

from classroom.names import Name
from classroom.services.classes import add_students
from tests.challenges.playground import allow_challenges, come_online


@pytest.fixture
def children(cast, wait):
    """Ana, Ben, Di and Ed, all online, in a class that allows challenges."""
    allow_challenges(cast.classroom)
    everyone = [cast.student, cast.classmate]
    everyone += add_students(cast.classroom, [Name("Di"), Name("Ed")])
    come_online(*everyone)
    return everyone
