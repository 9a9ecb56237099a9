"""Two simulated students, who play their games one after another."""

import asyncio
from functools import partial
from random import Random
from time import perf_counter

import msgspec

from benchmarks.load.lines import Browser, PolledLine, SocketLine, View

CHECKS_A_MOVE = 0.25
"""How often the table asks whether a quick check is due: about once a turn."""


class OutOfGames(Exception):
    pass


class Table:
    def __init__(
        self, browsers: list[Browser], games: list[str], line: type[SocketLine | PolledLine]
    ) -> None:
        self.browsers, self.games, self.line = browsers, games, line
        self.rng = Random(games[0])  # noqa: S311 (nothing secret)
        self.lines: list[SocketLine | PolledLine] = []
        self.views: dict[int, View] = {}
        self.changed = asyncio.Event()

    async def sit_down(self) -> None:
        """At the next game."""
        await self.leave()
        if not self.games:
            raise OutOfGames
        self.game, self.views = self.games.pop(0), {}
        for seat, browser in enumerate(self.browsers):
            self.lines.append(self.line(browser, self.game, partial(self._show, self.views, seat)))
            await self.lines[-1].open()

    async def leave(self) -> None:
        while self.lines:
            await self.lines.pop().close()

    async def move(self) -> float:
        """Play a card if any can be played. Returns the seconds until the opponent saw it."""
        while self.views[0].status == "finished":
            await self.sit_down()
        self.mover, prompt = next(
            (seat, prompt)
            for seat, view in self.views.items()
            for prompt in view.prompts
            if not prompt.optional
        )
        move = self.rng.choice([each for each in prompt.moves if each.piece] or prompt.moves)
        revision, sent_at = self.views[self.mover].revision + 1, perf_counter()
        sending = asyncio.create_task(self.lines[self.mover].send(prompt.id, move.id))
        await self._reach(1 - self.mover, revision)
        seen_after = perf_counter() - sent_at
        await self._reach(self.mover, revision)
        await sending
        return seen_after

    async def answer_a_check(self) -> None:
        """As the one who is waiting, if a question is due."""
        browser = self.browsers[1 - self.mover]
        if self.rng.random() < CHECKS_A_MOVE and (
            asked := await browser.request(f"/api/v1/sessions/{self.game}/checks/", {})
        ):
            check = msgspec.json.decode(asked)["id"]
            await browser.request(f"/api/v1/checks/{check}/answer/", {"choice": 0})

    def _show(self, views: dict[int, View], seat: int, view: View) -> None:
        if seat not in views or view.revision > views[seat].revision:
            views[seat] = view
            self.changed.set()

    async def _reach(self, seat: int, revision: int) -> None:
        while self.views[seat].revision < revision:
            self.changed.clear()
            await self.changed.wait()
