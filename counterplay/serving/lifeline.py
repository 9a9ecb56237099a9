import os
import sys
from threading import Thread


def exit_with_parent() -> None:
    """The parent holds our standard input open; it closes however the parent ends."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)  # work is done in transactions, and whatever is cut short is done again

    Thread(target=wait, daemon=True).start()
