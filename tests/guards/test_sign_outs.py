import asyncio

import pytest
from django.test import Client

from classroom.services import classes, sign_in, staff
from games.live import sign_ins
from games.live.handshake import HangUp
from privacy.record.erasure import erase

ENDINGS = {
    "signing out": lambda cast, browser: browser.post("/sign-out/"),
    "signing the class out": lambda cast, browser: sign_in.sign_out_class(cast.classroom),
    "a new card": lambda cast, browser: sign_in.reset_password(cast.student),
    "leaving the class": lambda cast, browser: classes.unenrol(cast.classroom, cast.student),
    "erasure": lambda cast, browser: erase(cast.student, by=None),
    "removal": lambda cast, browser: staff.remove(cast.teacher, by=cast.administrator),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_socket_is_told_to_close_without_waiting_for_the_periodic_check(
    ending, cast, monkeypatch, django_capture_on_commit_callbacks
):
    (browser := Client()).force_login(cast.teacher if ending == "removal" else cast.student)
    found = sign_ins.find_sign_in({"cookies": {"sessionid": browser.session.session_key}})
    assert sign_ins._ended_among([found]) == []
    with django_capture_on_commit_callbacks() as after_the_commit:
        ENDINGS[ending](cast, browser)
    ended = sign_ins._ended_among([found])

    async def as_just_read(*work):  # another thread could not see this test's transaction
        return ended

    async def listen():
        socket = asyncio.create_task(found.hang_up_when_over())
        await asyncio.sleep(0)
        for callback in after_the_commit:
            callback()
        await asyncio.wait_for(socket, 10)

    monkeypatch.setattr(sign_ins, "in_database", as_just_read)
    with pytest.raises(HangUp):
        asyncio.run(listen())


def test_a_session_that_owes_its_second_step_opens_no_socket(cast):
    (browser := Client()).force_login(cast.teacher)
    scope = {"cookies": {"sessionid": browser.session.session_key}}
    assert sign_ins.find_sign_in(scope)
    cast.school.requires_two_steps = True
    cast.school.save()
    assert sign_ins.find_sign_in(scope) is None
