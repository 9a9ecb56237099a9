"""Pages and the API run on a fixed pool of threads; WebSockets run on the event loop."""

import os
from functools import partial
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import path, re_path

# Django's own ASGI handler starts a thread and a connection for every request, without limit.
HTTP_THREADS = 6

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "counterplay.settings")
http = WSGIMiddleware(cast("Any", get_wsgi_application()), workers=HTTP_THREADS)

# These need the apps to be loaded.
from counterplay.serving.gate import Gate  # noqa: E402
from games.live.handshake import refuse_socket  # noqa: E402
from games.live.socket import table_socket  # noqa: E402
from games.live.timekeeper import GAME_CHORES, lifespan  # noqa: E402
from liveboard.dispatch import ROOM_CHORES  # noqa: E402
from liveboard.socket import room_socket  # noqa: E402

sockets = URLRouter(
    [
        path("ws/sessions/<uuid:session_id>/", cast("Any", table_socket)),
        path("ws/room/", cast("Any", room_socket)),
        re_path("", cast("Any", refuse_socket)),
    ]
)
application = ProtocolTypeRouter(
    {
        "http": Gate(cast("Any", http), HTTP_THREADS),
        "websocket": CookieMiddleware(sockets),
        "lifespan": partial(lifespan, [*GAME_CHORES, *ROOM_CHORES]),
    }
)
