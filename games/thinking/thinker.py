"""A thinker's process. It reads pickled puzzles, and prints the place of each chosen move.

Only its parent holds its standard input open, so it ends however the parent does.
"""

import pickle
import signal
import sys
from contextlib import suppress

from games.thinking.puzzle import Puzzle


def main() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # an answer that nobody awaits is no error
    with suppress(EOFError):
        while True:
            puzzle: Puzzle = pickle.load(sys.stdin.buffer)  # noqa: S301 (our parent wrote it)
            sys.stdout.write(f"{puzzle.moves.index(puzzle.solve())}\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
