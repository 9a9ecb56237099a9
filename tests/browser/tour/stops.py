"""Run inside a server's own database: finds every page, by asking for every route as each role."""

import re
from collections import defaultdict

from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment
from django.urls import resolve

from analytics.tasks import collected_afterwards
from classroom.models import User
from tests.browser.tour.school import byways, demo_cast, halfway_in, situations
from tests.routes import APPS, path_maker, routes

ROLES = ["anonymous", "student", "outsider", "teacher", "administrator"]
TABLES = {"games:table", "games:replay"}  # which have sweeps of their own
REDIRECTS = {"home", "class-home", "sso-begin", "openid_connect_callback"}
ELSEWHERE = {"sso-connect", "operations:readiness"}  # a byway, and no page
ELEMENT = re.compile(r'<(\w+)(?:[^>]*?\sclass="([^"]*)")?')


def candidates(cast):
    """Each route as everyone who may read it, and then as the first of them in each situation."""
    path_to, arguments, variants = path_maker(cast), routes(), situations(cast)
    for app in APPS:
        own_values = app.arguments(cast) if hasattr(app, "arguments") else {}
        for name, rules in app.ROUTES.items():
            readers = [role for role in ROLES if role in who_may_get(rules)]
            if (
                readers
                and not name.startswith("api")
                and name not in TABLES | REDIRECTS | ELSEWHERE
            ):
                fitting = [each for each in variants if each.keys() & arguments[name]]
                first, *others = (path_to(name, own_values | each) for each in [*fitting, {}])
                yield from ((name, role, first) for role in readers)
                yield from ((name, readers[0], path) for path in others)


def who_may_get(rules):
    return next((who for methods, who in rules.items() if "GET" in methods), set())


def kinds_of_element(response):
    """What a page is made of, whatever it says. Nothing, for a download or a part of a page."""
    if "Content-Disposition" in response or b"<html" not in response.content:
        return set()
    main = response.text.partition("<main")[2].partition("</main>")[0]
    return {response.templates[0].name, *ELEMENT.findall(main)}


def find_stops(cast, clients):
    """A route is visited again if a role sees more of it, or a situation shows something new."""
    stops, asked, seen_at, seen_by = [], set(), defaultdict(set), set()
    for route, role, path in dict.fromkeys(candidates(cast)):
        asked.add(route)
        response = clients[role].get(path, follow=True)
        if response.status_code != 200 or response.resolver_match.func != resolve(path).func:
            continue
        seen = set().union(*seen_at.values()) if (route, role) in seen_by else seen_at[route]
        if (kinds := kinds_of_element(response)) - seen:
            stops.append({"route": route, "role": role, "path": path})
        seen_at[route] |= kinds
        seen_by.add((route, role))
    return stops, sorted(asked - set(seen_at))


def main():
    setup_test_environment()  # so that a response names its template
    call_command("migrate", verbosity=0)
    with collected_afterwards():
        cast = demo_cast()
        people = {role: getattr(cast, role, None) for role in ROLES}
        people["operator"] = User.objects.create_superuser("operator")
        clients = {role: Client() for role in people}
        cookies = {}
        for role, user in people.items():
            if user:
                clients[role].force_login(user)
                cookies[role] = {"cookie": clients[role].cookies["sessionid"].value}
        stops, unreached = find_stops(cast, clients)
        cookies |= halfway_in(cast)
        stops += [{"route": "", "role": role, "path": path} for role, path in byways(cast)]
    return {"stops": stops, "unreached": unreached, **cookies}
