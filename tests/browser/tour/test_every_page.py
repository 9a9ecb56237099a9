"""Every page that is no table passes axe, fits a phone, and logs no error.

A route is toured as soon as it has a row in `tests/roles`. If it shows its page only in some
state, add that to `school.situations`.
"""

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.pages import press
from tests.browser.tour.audit import faults

pytestmark = [pytest.mark.browser, pytest.mark.sweep]

LEGS = 4
BLANK_AND_SEND = """(field) => {
  field.value = "";
  field.form.noValidate = true;
  field.form.requestSubmit();
}"""


def stop_at(seed, route):
    return next((stop["role"], stop["path"]) for stop in seed["stops"] if stop["route"] == route)


def dialogs_of(page):
    for opener in page.locator("button[data-opens]:visible").all():
        opener.click()
        yield page
        page.keyboard.press("Escape")


def refused_form_of(page):
    """Its first form, sent without something that it needs."""
    forms = page.locator("main form[method=post]:not(#changelist-form)")
    needed = forms.locator("[required]:not([type=radio]):visible")
    if needed.count():
        with page.expect_navigation():
            needed.first.evaluate(BLANK_AND_SEND)
        expect(page.locator(".errorlist, [role=alert]").first).to_be_visible()
        yield page


def test_the_tour_reaches_every_route(seed):
    assert seed["unreached"] == []


@pytest.mark.parametrize("leg", range(LEGS))
def test_each_page_with_its_dialogs_and_refused_forms(leg, seed, arrive):
    found = []
    for stop in seed["stops"][leg::LEGS]:
        page = arrive(stop["role"], stop["path"])
        found += faults(page)
        for shown in dialogs_of(page):
            found += faults(shown)
        for shown in refused_form_of(page):
            found += faults(shown)
    assert not found, "\n".join(found)


def test_a_grades_dialog(seed, arrive):
    page = arrive(*stop_at(seed, "gradebook:gradebook"))
    page.locator(".grade.missing").first.click()
    expect(page.locator("#grade")).to_be_visible()
    assert faults(page) == []


def test_a_question_and_its_verdict(seed, arrive):
    page = arrive("student", "/my-pairs/")
    press(page, "Practice")
    option = page.locator("#check-options .tile").first
    expect(option).to_be_visible()
    found = faults(page)
    option.press("Enter")
    expect(page.locator("#check-done")).to_be_visible()
    assert found + faults(page) == []


def test_the_teachers_pause(arrive):
    page = arrive("student", "/credits/")
    page.locator("#curtain").evaluate("curtain => curtain.showModal()")
    assert faults(page) == []


def test_the_error_pages(arrive, server):
    def without_its_status(route):  # which the console would log as an error
        route.fulfill(response=route.fetch(), status=200)

    page = arrive("anonymous", "/sign-in/")
    page.route(lambda url: "/static/" not in url, without_its_status)
    page.route(
        "**/broken/",
        lambda route: route.fulfill(body=render_to_string("500.html"), content_type="text/html"),
    )
    page.context.clear_cookies()
    press(page, "Let’s go!")
    expect(page.get_by_role("heading")).to_contain_text("out of date")
    found = faults(page)
    for path, words in {
        "/nowhere/": "can’t find",
        "/join/old-link/": "does not work",
        "/invitations/old-link/": "link",
        "/password/old/link/": "link",
        "/broken/": "went wrong",
    }.items():
        page.goto(server.url + path)
        expect(page.get_by_role("heading", level=1)).to_contain_text(words)
        found += faults(page)
    assert not found, "\n".join(found)
