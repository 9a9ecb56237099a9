"""What a user gets from pip, in an environment that knows nothing of this checkout."""

import re
import subprocess
import sys
import tomllib

import pytest

from tests.live.fixtures import watched_server
from tests.live.server import ROOT

pytestmark = pytest.mark.sweep

PAGES = ["/sign-in/", "/glossary/terms/phishing/", "/games/realm/rules/", "/games/guardian/print/"]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def check_the_demo(environment, folder):
    folder.mkdir()
    with watched_server(folder, backing=None) as server:
        server.program = [environment / "bin/counterplay"]
        server.environment.pop("PYTHONPATH", None)
        server.start("--demo")
        token = server.command("api_token", "student01").stdout.strip()
        with server.client() as client:
            pages = [client.get(path).raise_for_status().text for path in PAGES]
            files = set(re.findall(r'"(/static/[^"]+)"', "".join(pages)))
            assert len(files) > 100
            assert {client.get(path).status_code for path in files} == {200}
            client.headers["Authorization"] = f"Token {token}"
            game = {"game": "realm", "bots": ["expert"]}
            assert client.post("/api/v1/sessions/", json=game).status_code == 201


def missing_from(environment):
    """Every file that git has in our packages should have been installed."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    tracked = run("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD", *packages).splitlines()
    (installed,) = environment.glob("lib/*/site-packages")
    return [name for name in tracked if not (installed / name).exists()]


def test_a_wheel_and_a_git_address_each_give_a_demo_that_works(tmp_path):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", environment)
    pip = (environment / "bin/pip", "--quiet", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    run(*pip, "install", "--constraint", ROOT / "requirements.txt", *tmp_path.glob("*.whl"))
    assert missing_from(environment) == []
    check_the_demo(environment, tmp_path / "from-wheel")

    run(*pip, "uninstall", "--yes", "counterplay")
    run(*pip, "install", f"git+file://{ROOT}")
    assert missing_from(environment) == []
    check_the_demo(environment, tmp_path / "from-git")
