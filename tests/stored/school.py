"""Fills a new installation with a little of everything, to be kept as a release's stored data.

Run `python -m tests.stored.school` once for each release. Never change an earlier one's files.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.live.server import Server

HERE = Path(__file__).parent

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server, name = Server(Path(folder, "data"), backing=None), version("counterplay")
        server.evaluate("tests.stored.contents.fill")
        facts = server.evaluate("tests.stored.contents.facts")
        server.command("backup", HERE / f"{name}.zip").check_returncode()
    (HERE / f"{name}.json").write_text(json.dumps(facts, indent=1) + "\n")
