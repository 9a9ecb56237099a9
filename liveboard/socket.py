"""A student's line to the teacher, on every page. `docs/api.md` describes it."""

import asyncio

import msgspec

from games.live.handshake import HangUp, Receive, Scope, Send, closing_socket, is_same_origin
from games.live.sign_ins import find_sign_in
from games.live.threads import in_database
from liveboard import nudges


async def room_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    async with closing_socket(send):
        sign_in = await in_database(find_sign_in, scope) if is_same_origin(scope) else None
        if sign_in and sign_in.user.is_student:
            await send({"type": "websocket.accept"})
            with nudges.listen(sign_in.user.pk) as line:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(_pass_on_orders(line, send))
                    tasks.create_task(sign_in.hang_up_when_over())
                    await receive()  # the client has nothing to say but goodbye
                    raise HangUp


async def _pass_on_orders(line: nudges.Line, send: Send) -> None:
    while await line.has_orders.wait():
        line.has_orders.clear()
        await send({"type": "websocket.send", "text": msgspec.json.encode(line.orders).decode()})
