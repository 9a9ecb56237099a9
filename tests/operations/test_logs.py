import logging
from io import StringIO
from smtplib import SMTPRecipientsRefused

import pytest
from django.db import OperationalError
from django.test import Client

from classroom.models import Role
from classroom.services.invitations import invite
from counterplay.logs import DiscreetFormatter, Unrepeated


@pytest.fixture
def log(settings):
    """What the console is sent."""
    assert "Discreet" in settings.LOGGING["formatters"]["discreet"]["()"]
    handler = logging.StreamHandler(StringIO())
    handler.setFormatter(DiscreetFormatter())
    handler.addFilter(Unrepeated())
    logging.getLogger().addHandler(handler)
    yield handler.stream
    logging.getLogger().removeHandler(handler)


def test_a_crash_is_logged_with_its_route_and_stack_but_no_token_or_name(cast, log, monkeypatch):
    def crash(*arguments, **keywords):
        raise ValueError(f"No room for {cast.student}")

    token = invite(cast.school, role=Role.TEACHER, label="Year 4")
    monkeypatch.setattr("django.template.loader.render_to_string", crash)
    Client(raise_request_exception=False).get(f"/invitations/{token}/")
    logged = log.getvalue()
    assert all(each in logged for each in ("/invitations/<", "in crash", "ValueError"))
    assert token not in logged
    assert "Ana" not in logged


def test_a_refused_form_does_not_log_its_link(cast, log):
    Client(enforce_csrf_checks=True).post(f"/join/{cast.classroom.link_key}/")
    assert "CSRF" in log.getvalue()
    assert cast.classroom.link_key not in log.getvalue()


def test_a_failed_task_does_not_quote_its_error(log):
    error = KeyError("Ana Test")
    logging.getLogger("celery.app.trace").error("Task raised %r", error, exc_info=error)
    assert "Task raised KeyError" in log.getvalue()
    assert "Ana" not in log.getvalue()


def test_an_outage_is_one_line_however_many_requests_meet_it(log):
    for _ in range(100):
        logging.getLogger("games").error("No move", exc_info=OperationalError("disk is full"))
    (line,) = log.getvalue().splitlines()
    assert line.endswith("No move (OperationalError: disk is full)")


def test_a_wrong_host_name_says_which_setting_to_change(db, log):
    Client().get("/sign-in/", headers={"Host": "play.example"})
    (line,) = log.getvalue().splitlines()
    assert line.endswith("'play.example' to COUNTERPLAY_HOSTS.")


def test_a_mail_servers_refusal_names_no_address(log):
    error = SMTPRecipientsRefused({"teacher@hill.example": (550, b"No such user")})
    logging.getLogger("django.contrib.auth").error("Failed to send", exc_info=error)
    assert "SMTPRecipientsRefused" in log.getvalue()
    assert "hill.example" not in log.getvalue()
