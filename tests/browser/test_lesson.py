"""A lesson, from assigning it to the practice that follows from its results."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Table, follow, guess_through_quiz
from tests.browser.players import play_to_the_ending

pytestmark = pytest.mark.browser


@pytest.mark.sweep(with_mishaps=True)
def test_a_lesson_is_taken_and_its_misses_lead_to_a_replay_and_to_practice(sign_in, server, seed):
    teacher = sign_in("other_teacher", reduced_motion="reduce")
    teacher.goto(server.url)
    follow(teacher, "Lessons")
    teacher.get_by_role("link", name="Guard the Gate").click()
    teacher.locator("a[href*='/assign/lesson/']", has_text="4B").click()
    teacher.locator("summary", has_text="Only for these students").click()
    teacher.get_by_label("Dee Test").check()
    teacher.get_by_label("Round limit").fill("3")
    teacher.get_by_role("button", name="Assign", exact=True).click()
    follow(teacher, "Results")

    dee = sign_in("fourth", reduced_motion="reduce")
    dee.goto(server.url)
    follow(dee, "Start")
    expect(dee.locator(".word")).to_have_count(0)
    dee.get_by_role("button", name="Warm up").click()
    before = guess_through_quiz(dee)
    expect(dee.locator(".word", has_text="Firewall").first).to_be_visible()
    dee.get_by_role("button", name="Play", exact=True).click()
    table = Table(dee).settle_in()
    play_to_the_ending(dee)
    dee.get_by_role("button", name="Go for bonus stars").click()
    for _ in range(3):
        dee.locator("#check[open] #check-options .tile:enabled").first.press("Enter")
        dee.locator("#check-done:visible").press("Enter")
    table.skip_check()
    follow(dee, "On with the lesson")
    dee.get_by_role("button", name="Show what you know").click()
    after = guess_through_quiz(dee)
    expect(dee.locator(".prompts li").first).to_be_visible()

    teacher.reload()
    expect(teacher.get_by_role("row", name="Dee Test")).to_contain_text(
        re.compile(rf"{before}\s+{after}")
    )
    follow(teacher, "Report")
    teacher.locator(f"[form=assign-practice][value*='{seed['fourth']['id']}']").first.click()
    expect(teacher.get_by_text("Practice assigned").first).to_be_visible()
    follow(teacher, "Dee Test", "More misses", "Replay")
    expect(teacher.locator("#moment-text")).to_contain_text(re.compile("Asked a question|Missed"))

    follow(dee, "Today")
    dee.get_by_role("button", name="Practice", exact=True).click()
    guess_through_quiz(dee)
    expect(dee.locator(".list")).to_contain_text("Practice:")
