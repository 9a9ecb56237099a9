"""A real server and a real browser, for the benchmarks that time the table."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, ViewportSize, sync_playwright

from tests.browser.conftest import QUIET, find_chromium
from tests.live.fixtures import seed_with, start_seeded, watched_server
from tests.live.server import Server


@contextmanager
def classroom_in_a_browser() -> Iterator[tuple[Server, Any, Callable[[ViewportSize], Page]]]:
    """The server, what it was seeded with, and a way to open a student's page with no cache."""
    with (
        tempfile.TemporaryDirectory() as seed_folder,
        tempfile.TemporaryDirectory() as folder,
        watched_server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        seed = seed_with("tests.live.seed", Path(seed_folder))
        start_seeded(server, seed)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        cookie = seed["student"]["cookie"]

        def new_page(screen: ViewportSize) -> Page:
            page = browser.new_page(viewport=screen, has_touch=True)
            page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": server.url}])
            return page

        yield server, seed, new_page
