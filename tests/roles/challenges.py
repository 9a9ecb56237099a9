from challenges.models import Challenge
from tests.challenges.playground import allow_challenges
from tests.roles import CLASS, STUDENT, STUDENTS

CLASSMATE = {"classmate"}

ROUTES = {
    "challenges:pick-game": {"GET": STUDENTS},
    "challenges:pick-classmate": {"GET POST": STUDENTS},
    "challenges:notice": {"GET": STUDENTS},
    "challenges:accept": {"POST": CLASSMATE},
    "challenges:decline": {"POST": CLASSMATE},
    "challenges:withdraw": {"POST": STUDENT},
    "api:challenge-list": {"POST": STUDENTS},
    "api:challenge-classmates": {"GET": STUDENTS},
    "api:challenge-current": {"GET": STUDENTS},
    "api:challenge-accept": {"POST": CLASSMATE},
    "api:challenge-decline": {"POST": CLASSMATE},
    "api:challenge-withdraw": {"POST": STUDENT},
    "api:session-rematch": {"GET POST": CLASS},
}


def arguments(cast):
    allow_challenges(cast.classroom)
    challenge = Challenge.objects.create(
        classroom=cast.classroom, sender=cast.student, recipient=cast.classmate, game="protector"
    )
    return {"challenge_id": challenge.pk}
