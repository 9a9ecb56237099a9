"""Says that the players at this process's sockets are here, and looks at who else is."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from games import presence
from games.live.batches import in_batches
from games.models import Player

GLANCE_SECONDS = 3
GLANCES_A_HEARTBEAT = 5


@dataclass(eq=False)
class Onlooker:
    player: Player
    players: Sequence[Player] = ()
    absent: presence.Absences = field(default_factory=dict)
    """As the client was last told."""
    quiet_glances: int = 0
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    """Somebody has come or gone, or the client is due a sign of life."""

    def glance(self, absent: presence.Absences) -> None:
        self.quiet_glances += 1
        has_changed = any(absent.get(each) != self.absent.get(each) for each in self.players)
        if has_changed or self.quiet_glances >= GLANCES_A_HEARTBEAT:
            self.has_news.set()


_onlookers: dict[Onlooker, None] = {}


@contextmanager
def looking_on(player: Player) -> Iterator[Onlooker]:
    _onlookers[onlooker := Onlooker(player)] = None
    presence.note(player)
    try:
        yield onlooker
    finally:
        del _onlookers[onlooker]
        presence.note(player, seconds=GLANCE_SECONDS + 1)  # time enough for a reload


async def glance() -> None:
    async for batch in in_batches(_onlookers):
        presence.note(*(each.player for each in batch if each in _onlookers))
        absent = presence.absences(player for each in batch for player in each.players)
        for each in batch:
            each.glance(absent)
