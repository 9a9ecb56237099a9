"""Run inside a server's own database: pairs of students, signed in, at long games."""

from django.core.management import call_command
from django.test import Client

from analytics.services.calibration import calibrate_if_due
from classroom.names import Name
from classroom.services.classes import add_students
from games.models import GameSession
from games.rulesets import RULESETS
from games.services.play import start_game
from tests.cast import make_cast

GAMES = ["protector", "defender", "protector", "realm"]


def main():
    call_command("migrate", verbosity=0)
    cast, tables = make_cast(), []
    calibrate_if_due(cast.school)
    for seed, game in enumerate(GAMES):
        pair = add_students(cast.classroom, [Name(f"Pupil {'ABCD'[seed]}{e}") for e in "ab"])
        session = start_game(RULESETS[game], pair, seed=seed)
        tables.append({"game": str(session.pk), "cookies": [_sign_in(each) for each in pair]})
    return {"tables": tables}


def _sign_in(user):
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


def sign_in_again():
    games = GameSession.objects.all()
    return {
        "tables": [
            {"game": str(each.pk), "cookies": [_sign_in(p.user) for p in each.players.all()]}
            for each in games
        ]
    }
