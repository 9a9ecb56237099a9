"""Run by `move_cost`, inside an installation of its own."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from statistics import median
from time import perf_counter

from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from analytics.backlog import uncollected_games
from analytics.tasks import collected_afterwards
from classroom.models import User
from games.bots import BOTS
from games.bots.arena import answer
from games.engine import Rng
from games.models import GameSession, MoveRecord, Player
from games.presentation import present
from games.rulesets import RULESETS
from games.services.play import make_move, start_game
from games.services.timing import keep_time
from tests.cast import make_cast

SAMPLE = 100
MOVES_KEPT = 5
BATCH = 2000


def main(games: int) -> list[str]:
    call_command("migrate", verbosity=0)
    cast = make_cast()
    pair = [cast.student, cast.classmate]
    with collected_afterwards():
        lines = list(_measure("Empty", pair))
        _fill(games, pair)
        return [*lines, *_measure(f"{games:,} games", pair)]


def _measure(label: str, pair: list[User]) -> Iterator[str]:
    session = start_game(RULESETS["cyberuno"], pair, options={"points": 1000}, seed=1)
    players, rng, seconds = list(session.players.all()), Rng(1), []
    while not session.is_finished:
        match = session.load_match()
        prompt = match.state.prompts[0]
        move, started = answer(match, prompt, BOTS["hasty"], rng), perf_counter()
        update = make_move(players[prompt.seat], prompt.id, move.id)
        for player in players:
            present(update, player, session.revision)
        seconds.append(perf_counter() - started)
        session = update.session
    first, last = (1000 * median(each) for each in (seconds[:SAMPLE], seconds[-SAMPLE:]))
    yield f"{label}, {len(seconds)} moves: the first {SAMPLE} {first:.2f} ms, last {last:.2f} ms"
    recent = GameSession.objects.filter(updated_at__gt=timezone.now() - timedelta(hours=1))
    yield f"  the timekeeper's round {_ms(keep_time)}"
    yield f"  the sweep of recent games {_ms(lambda: uncollected_games(recent).count())}"
    yield f"  the sweep of all {_ms(lambda: uncollected_games(GameSession.objects.all()).count())}"


def _ms(work: Callable[[], object]) -> str:
    seconds = []
    for _ in range(9):
        started = perf_counter()
        work()
        seconds.append(perf_counter() - started)
    return f"{1000 * median(seconds):.1f} ms"


def _fill(games: int, pair: list[User]) -> None:
    """With finished copies of the first game's opening."""
    model = GameSession.objects.get()
    moves = list(model.moves.values()[:MOVES_KEPT])
    alike = {"game": model.game, "state": model.state, "status": GameSession.Status.FINISHED}
    for first in range(0, games, BATCH):
        ended_at = timezone.now() - timedelta(days=1, minutes=first)
        with transaction.atomic():
            sessions = GameSession.objects.bulk_create(
                GameSession(**alike, updated_at=ended_at) for _ in range(min(BATCH, games - first))
            )
            Player.objects.bulk_create(
                Player(session=each, seat=seat, user=user)
                for each in sessions
                for seat, user in enumerate(pair)
            )
            MoveRecord.objects.bulk_create(
                MoveRecord(**move | {"id": None, "session_id": each.pk})
                for each in sessions
                for move in moves
            )
