"""Does a move cost more late in a long game, or in a large database?

Usage: .venv/bin/python -m benchmarks.move_cost [--games N]
"""

import argparse
import tempfile
from pathlib import Path

from tests.live.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="in the large database")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder, "data"))
        print(*server.evaluate("benchmarks.timed_moves.main", parser.parse_args().games), sep="\n")


if __name__ == "__main__":
    main()
