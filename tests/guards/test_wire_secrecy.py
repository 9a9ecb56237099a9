"""Every byte that the real server sends one player, over a whole game of each kind."""

import json
import re
from collections import Counter

import pytest

from games.rulesets import RULESETS
from tests.faults.devices import hear, open_socket, owed_move

pytestmark = pytest.mark.sweep

EMBEDDED_VIEW = re.compile(r'<script id="view" type="application/json">(.*?)</script>', re.DOTALL)
DIFFERS_BY_GAME = re.compile(r'name="csrfmiddlewaretoken" value="\w+"|[0-9a-f-]{36}')
HEADERS = {"Set-Cookie", "Date", "Expires", "Content-Length"}


@pytest.fixture(scope="module")
def games(server, seed):
    return server.evaluate("tests.guards.wire.deal", seed["student"]["id"], seed["classmate"]["id"])


def split_page(response):
    """Its view, and all the rest."""
    headers = {
        name: value for name, value in response.headers.items() if name.title() not in HEADERS
    }
    rest = DIFFERS_BY_GAME.sub("", EMBEDDED_VIEW.sub("", response.text))
    return json.loads(EMBEDDED_VIEW.search(response.text)[1]), (headers, rest)


def words_of(page):
    return Counter(re.sub(r"\d+", "", page).split())


@pytest.mark.parametrize("game", RULESETS)
def test_nothing_tells_of_a_card_that_they_may_not_know(game, games, server, seed, tmp_path):
    played, dealt_otherwise = games[game]
    cookies, path = [seed[who]["cookie"] for who in ("student", "classmate")], f"sessions/{played}/"
    views, other_messages, pages = [], [], []

    def ana_hears(revision):
        while not views or views[-1]["revision"] < revision:
            message = json.loads(ana.recv(timeout=10))
            views.append(message.pop("view")) if "view" in message else None
            other_messages.append(message)
        return views[-1]

    with (
        open_socket(server.port, cookies[0], path) as ana,
        open_socket(server.port, cookies[1], path) as ben,
        server.client(cookies={"sessionid": cookies[0]}) as browser,
    ):
        _view, frame = split_page(browser.get(f"/tables/{dealt_otherwise}/"))
        mine, theirs, polled = ana_hears(0), hear(ben, "view")["view"], []
        while mine["status"] != "finished":
            revision = mine["revision"]
            if revision % 10 == 0:
                view, rest = split_page(browser.get(f"/tables/{played}/"))
                polled += [view, browser.get(f"/api/v1/{path}?since={max(revision - 5, 0)}").json()]
                pages.append(rest)
            mover, view = (ana, mine) if owed_move(mine) else (ben, theirs)
            mover.send(json.dumps(owed_move(view)))
            mine = ana_hears(revision + 1)
            while theirs["revision"] <= revision:
                theirs = hear(ben, "view")["view"]

    assert pages[0] == frame
    for headers, page in pages:  # nothing is added to it but scores
        assert headers == frame[0]
        assert words_of(page) <= words_of(frame[1])
    assert {key for message in other_messages for key in message} <= {"type", "prompt"}
    (tmp_path / "views.json").write_text(json.dumps(views + polled))
    faults, hiding = server.evaluate("tests.guards.wire.judge", str(tmp_path / "views.json"))
    assert faults == []
    assert hiding > len(views) / 2 > 10
