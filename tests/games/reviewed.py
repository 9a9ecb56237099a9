"""A finished game about which the coach has something to say."""

from django.urls import reverse

from games.bots import BOTS
from games.rulesets.protector.cards import ANTI_MALWARE, FORGOT_TO_PATCH, LAPTOP, TROJAN_HORSE
from tests.rules.protector.scenario import Seat
from tests.tables import play, staged_game

BOT = BOTS["hasty"]
HELD = "Trojan Horse cost you 2 points from round 2 on. You held Anti-Malware, which stops it."


def begin(first, second):
    ana = Seat(hand=[LAPTOP, ANTI_MALWARE], attacked_by=[TROJAN_HORSE], score=5)
    return staged_game(first, second, ana=ana, deck=[FORGOT_TO_PATCH] * 30, round_cap=3)


def slipped(first, second):
    """The first plays a Laptop and keeps their Anti-Malware. Then both pass to the end."""
    session = begin(first, second)
    play(session, first, LAPTOP)
    for player in (first, second, first, second):
        play(session, player)
    return session


def try_again(client, session, at):
    """As the replay's button does."""
    return client.post(reverse("games:retry", args=[session.pk]), {"at": at}, format="multipart")
