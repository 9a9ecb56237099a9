import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pages import Table, follow, press
from tests.browser.players import play_together
from tests.live.fixtures import start_seeded

pytestmark = [pytest.mark.browser, pytest.mark.sweep]

A_TABLE = re.compile("/tables/")


@pytest.fixture
def server(empty_server, seed):
    """On a shared one, the call to the rematch would fetch these students out of later tests."""
    return start_seeded(empty_server, seed)


@pytest.fixture
def challenges_allowed(server, seed):
    headers = {"Authorization": f"Token {seed['other_teacher']['token']}"}
    with server.client(headers=headers) as teacher:
        classes = teacher.get("/api/v1/classes/").json()["results"]
        path = next(f"/api/v1/classes/{each['id']}/" for each in classes if each["name"] == "4B")
        teacher.patch(path, json={"allows_challenges": True}).raise_for_status()


def challenge(page, name):
    follow(page, "Play a classmate")
    page.get_by_role("link", name="Cyber Threat Guardian").click()
    page.get_by_role("button", name=f"{name} Ready to play").click()
    expect(page.get_by_role("dialog", name=f"Asking {name}")).to_be_visible()


def test_two_students_challenge_play_and_have_a_rematch(server, challenges_allowed, sign_in):
    cy, dee = pages = [sign_in(who, reduced_motion="reduce") for who in ("outsider", "fourth")]
    for page in pages:
        page.goto(f"{server.url}/games/")

    challenge(dee, "Cy")
    expect(cy.get_by_role("dialog", name="Dee wants to play with you!")).to_be_visible()
    cy.keyboard.press("Escape")
    expect(dee.get_by_role("dialog", name="Cy can’t play just now.")).to_be_visible()
    found = violations(dee)
    press(dee, "Close")
    expect(dee.get_by_role("dialog")).to_have_count(0)
    found += violations(dee)

    challenge(cy, "Dee")
    expect(dee.get_by_role("dialog", name="Cy wants to play with you!")).to_be_visible()
    found += violations(cy) + violations(dee)
    press(dee, "Play!")
    for page in pages:
        expect(page).to_have_url(A_TABLE)
        Table(page).settle_in()
    first_game = cy.url
    assert dee.url == first_game

    play_together(pages)
    press(cy, "Rematch")
    expect(Table(dee).ending).to_contain_text("Cy wants a rematch!")
    found += violations(dee)
    press(dee, "Not now")
    expect(Table(cy).ending).to_contain_text("Dee can’t play just now.")
    expect(cy.get_by_role("button", name="Play a bot")).to_be_visible()
    press(dee, "Rematch")  # she changes her mind
    for page in pages:
        expect(page).not_to_have_url(first_game)
        expect(page).to_have_url(A_TABLE)
    assert cy.url == dee.url
    assert found == []
