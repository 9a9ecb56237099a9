"""Run inside a server's own database: the cast, signed in, and games in known positions."""

import json

from django.core.management import call_command
from django.test import Client

from classroom.services.tokens import issue_token
from tests.cast import make_cast
from tests.live import positions


def main():
    call_command("migrate", verbosity=0)
    cast = make_cast()
    cast.student.earnings.create(game="defender", amount=30)
    games = {
        **positions.protector_games(cast),
        **positions.guardian_games(cast),
        **positions.defender_games(cast),
        **positions.cyberuno_games(cast),
    }
    seeded = {name: str(session.pk) for name, session in games.items()}
    for name in ("student", "classmate", "outsider"):
        user, client = getattr(cast, name), Client()
        client.force_login(user)
        cookie = client.cookies["sessionid"].value
        seeded[name] = {"id": str(user.pk), "token": issue_token(user), "cookie": cookie}
    return json.dumps(seeded)
