from urllib.parse import urlsplit

import pytest

from tests.live.fixtures import seed_with, start_seeded, watched_server


@pytest.fixture(scope="package")
def seed(tmp_path_factory):
    return seed_with("tests.browser.tour.stops", tmp_path_factory.mktemp("school"))


@pytest.fixture(scope="package")
def server(tmp_path_factory, seed):
    with watched_server(tmp_path_factory.mktemp("tour")) as server:
        yield start_seeded(server, seed)


@pytest.fixture
def arrive(sign_in, new_device, server):
    """A role's own page, at a path. A request to any other origin fails the test."""
    pages, requested = {}, []

    def go(role, path):
        if role not in pages:
            still = {"reduced_motion": "reduce"}
            page = new_device(**still) if role == "anonymous" else sign_in(role, **still)
            page.on("request", lambda request: requested.append(request.url))
            page.on("websocket", lambda socket: requested.append(socket.url))
            page.on("dialog", lambda dialog: dialog.accept())
            pages[role] = page
        if "#" in path:
            pages[role].goto("about:blank")  # or only the hash might change
        pages[role].goto(server.url + path)
        return pages[role]

    yield go
    assert {urlsplit(url).netloc for url in requested} == {urlsplit(server.url).netloc}
