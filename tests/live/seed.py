"""Run inside a server's own database: the cast, signed in, and games in known positions."""

from django.core.management import call_command
from django.test import Client

from classroom.names import Name
from classroom.services.classes import add_students
from classroom.services.tokens import issue_token
from tests.cast import make_cast
from tests.live import positions
from tests.roles import SIGNED_IN


def main():
    call_command("migrate", verbosity=0)
    cast = make_cast()
    cast.student.earnings.create(game="defender", amount=30)
    (fourth,) = add_students(cast.other_class, [Name("Dee", "Test")])
    games = {
        **positions.realm_games([cast.student, cast.classmate], [cast.outsider, fourth]),
        **positions.protector_games(cast, fourth),
        **positions.guardian_games(cast),
        **positions.defender_games(cast),
        **positions.cyberuno_games(cast),
        **positions.finished_games(fourth, cast.outsider),
    }
    seeded = {name: str(session.pk) for name, session in games.items()}
    for name, user in (
        {name: getattr(cast, name) for name in SIGNED_IN} | {"fourth": fourth}
    ).items():
        client = Client()
        client.force_login(user)
        cookie = client.cookies["sessionid"].value
        seeded[name] = {"id": str(user.pk), "token": issue_token(user), "cookie": cookie}
    client = Client()
    client.force_login(cast.student)  # a second session, for a test that will end it
    seeded["left_signed_in"] = {"cookie": client.cookies["sessionid"].value}
    return seeded
