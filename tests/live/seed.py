"""Run inside a server's own database: the cast, signed in, and a game in a known position."""

import json

from django.core.management import call_command
from django.test import Client

from classroom.services.tokens import issue_token
from games.bots import BOTS
from games.rulesets.protector import cards
from tests.cast import make_cast
from tests.rules.protector.scenario import Seat
from tests.tables import staged_game


def main():
    call_command("migrate", verbosity=0)
    cast = make_cast()
    ana = Seat(
        hand=[
            cards.LAPTOP,
            cards.FIREWALL,
            cards.TROJAN_HORSE,
            cards.HARDWARE_FAILURE,
            cards.SERVER,
        ],
        attacked_by=[cards.IP_SPOOFING],
    )
    ben = Seat(
        hand=[cards.PHISHING, cards.DESKTOP_COMPUTER],
        in_play=[cards.ANTI_MALWARE, cards.WIRELESS_ROUTER, cards.ISP_CONNECTION],
    )
    by_kind = {
        kind: [c for c in cards.CARDS.values() if c.kind == kind] for kind in ("asset", "attack")
    }
    crowded = Seat(hand=ana.hand, in_play=by_kind["asset"], attacked_by=by_kind["attack"])
    games = {
        "game": staged_game(cast.student, cast.classmate, ana=ana, ben=ben),
        "last_round": staged_game(
            cast.student, BOTS["hasty"], ana=ana, ben=ben, round_cap=2, hints=True
        ),
        "crowded": staged_game(cast.student, cast.classmate, ana=crowded, ben=crowded),
    }
    seeded = {name: str(session.pk) for name, session in games.items()}
    for name in ("student", "classmate", "outsider"):
        user, client = getattr(cast, name), Client()
        client.force_login(user)
        cookie = client.cookies["sessionid"].value
        seeded[name] = {"id": str(user.pk), "token": issue_token(user), "cookie": cookie}
    return json.dumps(seeded)
