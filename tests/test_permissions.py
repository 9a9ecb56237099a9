"""Who may use each route. A route that `tests/roles` lacks fails the first test."""

from copy import deepcopy

import pytest
from django.conf import settings
from django.contrib import admin
from django.db import transaction
from django.shortcuts import resolve_url
from django.test import Client
from django.urls import reverse

from analytics.services.evidence import collect_answers
from classroom.models import User
from lessons.library import ready_lessons
from lessons.services.checks import close_check
from lessons.services.glossary import map_card
from tests.lessons.school_day import add_gatekeeper
from tests.roles import ANYONE, CLASS, CLASS_STAFF, EDUCATORS, SCHOOL_STAFF, SIGNED_IN, STUDENTS
from tests.routes import APPS, ROLE_TABLE, path_maker, routes

READY = len(ready_lessons())


@pytest.fixture
def path_to(cast):
    return path_maker(cast)


def methods_of(name, path):
    """The API says which it has. A page is tried with both, whatever it says."""
    if not name.startswith("api"):
        return ["GET", "POST"]
    return set(Client().options(path)["Allow"].split(", ")) - {"HEAD", "OPTIONS"}


def is_let_in(client, method, path):
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        response = client.generic(method, path)
        transaction.set_rollback(True)
    client.cookies = cookies
    assert response.status_code < 500 or path == "/readyz", path  # no worker is running here
    sent_to_sign_in = response.get("Location", "").startswith(
        f"{resolve_url(settings.LOGIN_URL)}?next="
    )
    return not sent_to_sign_in and response.status_code not in {401, 403, 404, 405}


def test_the_table_lists_every_route():
    assert set(routes()) == set(ROLE_TABLE)


@pytest.mark.parametrize("app", APPS, ids=lambda app: app.__name__.rpartition(".")[2])
def test_exactly_these_roles_are_let_in(app, path_to, cast, visit):
    clients = {role: visit(getattr(cast, role, None)) for role in ANYONE}
    own_values = app.arguments(cast) if hasattr(app, "arguments") else {}
    found, listed = {}, {}
    for name, rules in app.ROUTES.items():
        path = path_to(name, own_values)
        listed |= {(name, each): who for methods, who in rules.items() for each in methods.split()}
        for method in methods_of(name, path):
            if let_in := {role for role, each in clients.items() if is_let_in(each, method, path)}:
                found[name, method] = let_in
    assert found == listed


@pytest.mark.parametrize(
    ("resource", "counts"),
    [
        ("classes", {"administrator": 2, "teacher": 1, "other_teacher": 1}),
        (
            "students",
            {"administrator": 3, "teacher": 2, "other_teacher": 1} | dict.fromkeys(STUDENTS, 1),
        ),
        ("assignments", dict.fromkeys(CLASS_STAFF | CLASS, 1)),
        ("lessons", dict.fromkeys(SCHOOL_STAFF, READY + 1) | {"other_administrator": READY}),
        ("sessions", dict.fromkeys(CLASS, 1)),
        ("schools", dict.fromkeys(EDUCATORS, 1)),
    ],
)
def test_lists_hold_only_what_the_role_may_see(resource, counts, path_to, cast, visit):
    for role in SIGNED_IN:
        page = visit(getattr(cast, role)).get(f"/api/v1/{resource}/").json()
        assert page["count"] == counts.get(role, 0), role


def test_only_the_operator_gets_into_djangos_admin_where_every_model_opens(path_to, cast, visit):
    assert {visit(getattr(cast, role)).get("/admin/").status_code for role in SIGNED_IN} == {302}
    close_check(cast.student.checks.get(), 0)
    collect_answers(cast.student.pk)
    map_card(cast.school, ("protector", "firewall"), [add_gatekeeper(cast.school)])
    operator = visit(User.objects.create_superuser("operator"))
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        assert operator.get(reverse(f"{name}_changelist"), {"q": "a"}).status_code == 200
        assert operator.get(reverse(f"{name}_add")).status_code in {200, 403}
        for row in model.objects.all()[:1]:
            assert operator.get(reverse(f"{name}_change", args=[row.pk])).status_code == 200
