"""One web process. `serve` is the first, and starts the others with its listening socket."""

import gc
import resource
import socket
import sys
from contextlib import suppress

import uvicorn

from counterplay.serving.lifeline import exit_with_parent

MAX_MESSAGE_BYTES = 4096
SWITCH_SECONDS = 0.001
"""A move gives up the interpreter at each query. By default it could wait 5 ms to get it back."""
COLLECT_GARBAGE_AFTER = (1000, 1, 3000)
"""The young in small steps. A full collection walks every open socket's game, so it is rare."""


def run_web(listener: socket.socket) -> None:
    config = uvicorn.Config(
        "counterplay.asgi:application",
        lifespan="on",
        loop="uvloop",
        http="h11",  # httptools would put no limit on a request's headers
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,  # Django reads them, if the settings say that there is a proxy
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,  # lost Wi-Fi closes nothing, so only a missed pong reveals it
        ws_ping_timeout=5,
        timeout_graceful_shutdown=3,
    )
    config.load()
    _allow_many_sockets()
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # or each full collection walks all of Django, and stalls a request for 0.1 s
    gc.set_threshold(*COLLECT_GARBAGE_AFTER)
    uvicorn.Server(config).run(sockets=[listener])


def _allow_many_sockets() -> None:
    """The usual allowance of 1,024 open files would run out at about 300 students."""
    _allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # macOS names a limit that it will not grant
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


if __name__ == "__main__":
    exit_with_parent()
    run_web(socket.socket(fileno=int(sys.argv[1])))
