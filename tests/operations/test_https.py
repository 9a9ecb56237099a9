"""The Caddyfile that we ship, in front of the real server."""

import json
import os
import ssl
import subprocess
from contextlib import suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.cast import PASSWORD
from tests.live.fixtures import needs, start_seeded
from tests.live.server import ROOT, assert_refused
from tests.live.services import free_port
from tests.live.waiting import wait_for

# With a certificate authority of its own, and nothing beyond loopback.
ON_LOOPBACK = f"""{{
	admin off
	auto_https disable_redirects
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
}}
import {ROOT}/deploy/Caddyfile
"""


def test_djangos_deployment_checks_find_nothing(empty_server):
    empty_server.environment["COUNTERPLAY_URL"] = "https://play.example.org"
    result = empty_server.command("check", "--deploy", "--fail-level=WARNING")
    assert (result.returncode, result.stderr) == (0, "")
    empty_server.environment["COUNTERPLAY_URL"] = "http://play.example.org/games"
    assert_refused(empty_server.command("check"), "COUNTERPLAY_URL must look like")


@pytest.fixture
def proxy(empty_server, seed, tmp_path):
    """Its address, and what trusts it."""
    needs("caddy")
    url = empty_server.environment["COUNTERPLAY_URL"] = f"https://localhost:{free_port()}"
    empty_server.port = free_port()
    start_seeded(empty_server, seed)
    (tmp_path / "Caddyfile").write_text(ON_LOOPBACK)
    environment = {
        "PATH": os.environ["PATH"],
        "COUNTERPLAY_URL": url,
        "COUNTERPLAY_UPSTREAM": f"127.0.0.1:{empty_server.port}",
        **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path)),
    }
    authority = tmp_path / "caddy/pki/authorities/local/root.crt"

    def trust_that_works():
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=authority)
            return httpx.get(f"{url}/healthz", verify=trust, trust_env=False).is_success and trust

    with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=environment) as caddy:
        try:
            yield url, wait_for(trust_that_works)
        finally:
            caddy.kill()


@pytest.mark.sweep
def test_people_sign_in_and_play_through_the_proxy(proxy, empty_server, seed):
    url, trust = proxy
    with httpx.Client(base_url=url, verify=trust, trust_env=False) as browser:
        page = browser.get("/sign-in/staff/")
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        headers = {"Origin": url, "X-CSRFToken": page.cookies["csrftoken"]}
        form = {"username": "teacher", "password": PASSWORD}
        cookies = browser.post("/sign-in/staff/", data=form, headers=headers).cookies.jar
        assert {each.name: each.secure for each in cookies} == {
            "csrftoken": True,
            "sessionid": True,
        }

    with connect(
        f"{url.replace('https', 'wss')}/ws/sessions/{seed['game']}/",
        origin=url,
        ssl=trust,
        proxy=None,
        additional_headers={"Cookie": f"sessionid={seed['student']['cookie']}"},
    ) as socket:
        socket.send(json.dumps({"prompt": 1, "move": "end-turn"}))
        kinds = [json.loads(socket.recv(timeout=10))["type"] for _ in range(3)]
    assert kinds == ["view", "view", "confirmed"]

    with empty_server.client() as direct:
        assert direct.get("/sign-in/").headers["Location"] == f"{url}/sign-in/"
