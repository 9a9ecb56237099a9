import asyncio

from games.live import hub
from games.models import GameSession
from games.updates import Update


def test_a_stalled_socket_holds_only_the_newest_update_and_leaves_no_trace():
    game = GameSession().pk

    async def listen():
        with hub.subscribe(game) as inbox:
            for version in (1, 3, 2):
                hub.publish(Update(GameSession(pk=game, version=version), []))
            hub.publish(Update(GameSession(version=9), []))
            await asyncio.sleep(0)
            return await inbox.take()

    assert asyncio.run(listen()).session.version == 3
    assert hub._inboxes == {}
