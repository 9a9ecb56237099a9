"""Reads the orders for this process's room sockets, many students at a time."""

from collections.abc import Sequence
from time import monotonic

from games.live.batches import in_batches
from games.live.redis_link import LINK
from games.live.threads import in_database
from games.live.timekeeper import Chore
from liveboard import attendance, nudges
from liveboard.orders import orders_by_student

NOTE_SECONDS = 5
REPEAT_SECONDS = 25
LINES_AT_ONCE = 40


async def hand_out_orders() -> None:
    lines = await nudges.take_due(LINES_AT_ONCE)
    orders = await in_database(orders_by_student, [line.student_id for line in lines])
    for line in lines:
        line.orders, line.ordered_at = orders[line.student_id], monotonic()
        line.has_orders.set()


async def take_attendance() -> None:
    async for lines in in_batches(nudges.open_lines()):
        attendance.note(*(line.student_id for line in lines))
        for line in lines:
            # Without Redis, a nudge from another process may have been lost.
            if monotonic() > line.ordered_at + REPEAT_SECONDS or not LINK.is_steady:
                line.nudge()


ROOM_CHORES: Sequence[Chore] = [(0.01, hand_out_orders), (NOTE_SECONDS, take_attendance)]
