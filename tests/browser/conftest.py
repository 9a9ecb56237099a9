import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import Table
from tests.live.fixtures import start_seeded, watched_server

# The first is Chromium without its windows, which makes it a fifth faster.
BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# Chromium loads two hidden address-bar pages for every window, at a second of CPU a window.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Only the last --disable-features counts, so ours repeats what matters from Playwright's.
OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch"
)
PATIENCE_MS = 20_000
# With nothing moving, the table's short pauses only give time to read, and a test needs none.
CUT_PAUSES = """{
  const wait = setTimeout;
  window.setTimeout = (task, ms, ...rest) => wait(task, ms < 1000 ? 0 : ms, ...rest);
}"""
# Painting cards without a GPU is half of a table's cost, and no test looks at pixels. A clear page
# is still laid out, hit-tested and focused as usual. Tables that move are painted in full.
SKIP_PAINTING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    html, dialog, ::backdrop { opacity: 0 !important }
    * { transition: none !important }
  `);
  document.adoptedStyleSheets.push(sheet);
}"""
NO_PICTURES = "--blink-settings=imagesEnabled=false"

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(playwright):
    """One named in the environment, one on the PATH, or Playwright's own, installed if need be."""
    names = [os.environ.get("COUNTERPLAY_BROWSER", ""), *BROWSERS]
    if installed := next(filter(None, map(shutil.which, names)), None):
        return installed
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        with suppress(subprocess.TimeoutExpired):
            install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            subprocess.run(install, capture_output=True, timeout=120)
    return own if own.exists() else None


@pytest.fixture(scope="package")
def chromium():
    """Gives the browser that was launched with some flags. Playwright closes them all."""
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("Browser tests need Chromium, and none could be found or installed.")
        flags = [*QUIET, f"--disable-features={ADDRESS_BAR},{OFF_IN_PLAYWRIGHT}"]

        @cache
        def browser(*more_flags):
            return playwright.chromium.launch(executable_path=path, args=[*flags, *more_flags])

        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory, seed):
    """One for all of these tests, which saves minutes. So each must play a game of its own."""
    with watched_server(tmp_path_factory.mktemp("browser")) as server:
        yield start_seeded(server, seed)


@pytest.fixture
def new_device(chromium, request):
    """A page with cookies of its own. A script error, or a request elsewhere, fails the test.

    So does any error in the console, in a sweep that provokes no refusal or lost connection.
    """
    contexts, errors = [], []
    sweep = request.node.get_closest_marker("sweep")
    is_strict = sweep is not None and not sweep.kwargs.get("with_mishaps")

    def note(message):
        if "Content Security Policy" in message.text or (is_strict and message.type == "error"):
            errors.append(f"{message.text} ({message.location['url']})")

    def note_address(url):
        if urlsplit(url).hostname not in {"127.0.0.1", None}:
            errors.append(f"A request left our origin, for {url}")

    def open_page(**settings):
        browser = chromium(NO_PICTURES) if settings.get("reduced_motion") else chromium()
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | settings)
        context.set_default_timeout(PATIENCE_MS)
        if settings.get("reduced_motion"):
            context.add_init_script(CUT_PAUSES + SKIP_PAINTING)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note)
        page.on("request", lambda request: note_address(request.url))
        page.on("websocket", lambda socket: note_address(socket.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sign_in(new_device, server, seed):
    """A blank page that is signed in as one of the cast."""

    def open_page(who, **settings):
        page = new_device(**settings)
        page.context.add_cookies(
            [{"name": "sessionid", "value": seed[who]["cookie"], "url": server.url}]
        )
        return page

    return open_page


@pytest.fixture
def sit_down(sign_in, server, seed):
    """Open a seeded game's table."""

    def open_table(who, game="game", *, block_sockets=False, **settings):
        page = sign_in(who, **settings)
        if block_sockets:
            page.route_web_socket("**/ws/**", lambda socket: socket.close())
        page.goto(f"{server.url}/tables/{seed[game]}/")
        return Table(page).settle_in()

    return open_table
