"""Who has their table open. It changes too often for the database, so it is kept in the cache."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from time import time

from django.core.cache import cache

from games.live.redis_link import LINK
from games.models import Player

HERE_FOR = 10
"""Seconds for which one sign of life counts."""
GONE_AFTER = 60
REMEMBERED_FOR = 3600
JUST_STARTED = "just-started"


class Absence(StrEnum):
    OFFLINE = "offline"
    GONE = "gone"
    """For long enough that the others may ask for a stand-in."""
    STOOD_IN_FOR = "stood-in-for"


Absences = dict[Player, Absence]


def note(*players: Player, seconds: float = HERE_FOR) -> None:
    cache.set_many(dict.fromkeys(map(_key, players), time() + seconds), REMEMBERED_FOR)


def note_start() -> None:
    """The cache may be empty, so for a while nobody has been away for long."""
    cache.set(JUST_STARTED, True, GONE_AFTER)


def at_table(players: Iterable[Player]) -> list[Player]:
    """Those who have it open, even if their part in the game is over."""
    keyed, now = {_key(each): each for each in players}, time()
    return [keyed[key] for key, until in cache.get_many(keyed).items() if until > now]


def absences(players: Iterable[Player]) -> Absences:
    """Those who are not at their table. Someone who has just been seated has a moment to come."""
    people = {_key(each): each for each in players if each.user_id and not each.is_out}
    noted, now = cache.get_many(people), time()
    found = {}
    for key, player in people.items():
        away_for = now - noted.get(key, player.active_at.timestamp() + HERE_FOR)
        if player.stand_in:
            found[player] = Absence.STOOD_IN_FOR
        elif away_for > 0 and LINK.is_steady:
            is_gone = away_for >= GONE_AFTER and (key in noted or not cache.get(JUST_STARTED))
            found[player] = Absence.GONE if is_gone else Absence.OFFLINE
    return found


def empty_seats(players: Sequence[Player], absent: Absences | None = None) -> dict[int, Absence]:
    """Seats whose people are all away, each by the one who has been away the least."""
    absent, order = absences(players) if absent is None else absent, list(Absence)
    taken = {each.seat for each in players if each not in absent}
    by_length = sorted(absent.items(), key=lambda item: order.index(item[1]), reverse=True)
    return {player.seat: absence for player, absence in by_length if player.seat not in taken}


def _key(player: Player) -> str:
    return f"at-table:{player.session_id}:{player.user_id}"
