"""Thirty-one students on Chromebooks. A pair and a latecomer are acted out."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Table, fill_in, follow, guess_through_quiz, press
from tests.browser.players import follow_the_hand, play_until

pytestmark = [pytest.mark.browser, pytest.mark.sweep(with_mishaps=True)]

ACTED = ["Zoë O'Neil", "Renée Núñez", "Late Comer"]
NAMES = [*ACTED, *(f"Pupil {first}{second}" for first in "ABCD" for second in "abcdefg")]
CHROMEBOOK = {"reduced_motion": "reduce"}


def import_roster(teacher, folder):
    """As Excel saves it on Windows."""
    rows = [f"{number:05};{name.replace(' ', ';')}" for number, name in enumerate(NAMES, start=1)]
    roster = folder / "period 3.csv"
    roster.write_text("\r\n".join(["Student ID;First name;Last name", *rows]), encoding="cp1252")
    fill_in(teacher, "Create and import a file", {"Class name": "Period 3"})
    teacher.get_by_label("Choose a file").set_input_files(roster)
    press(teacher, "Show a preview", "Import now")
    follow(teacher, "Sign-in cards", "Students")


def warm_up(page, *, skips_tutorial=True):
    follow(page, "Start")
    press(page, "Warm up")
    guess_through_quiz(page)
    press(page, "Learn to play")
    if skips_tutorial:
        follow(page, "I know how to play")
    else:
        follow_the_hand(page)
        follow(page, "I’m ready!")
    press(page, "Play")


def test_the_grade_7_lesson(sign_in, new_device, server, tmp_path):
    teacher = sign_in("other_teacher", **CHROMEBOOK)
    teacher.goto(f"{server.url}/classes/new/")
    import_roster(teacher, tmp_path)
    code = teacher.locator(".class-code b").inner_text()
    passwords = {
        name: teacher.get_by_role("row", name=name).locator("td").nth(1).inner_text()
        for name in ACTED
    }

    def arrive(name, password=None, *, block_sockets=False):
        page = new_device(**CHROMEBOOK)
        if block_sockets:
            page.route_web_socket("**/ws/**", lambda socket: socket.close())
        page.goto(server.url)
        typed = {"Class code": code, "Your name": name, "Password": password or passwords[name]}
        fill_in(page, "Let’s go!", typed)
        return page

    follow(teacher, "Assignments")
    teacher.get_by_text("Grades 6–8").click()
    follow(teacher, "Assign Survive the Bad Day")
    press(teacher, "Assign", "Start the lesson")
    board = teacher.url

    # Renée has forgotten her password.
    press(teacher, "Give a code Renée Núñez")
    given = teacher.get_by_text("as the password").inner_text().split()[1]
    pages = {ACTED[0]: arrive(ACTED[0]), ACTED[1]: arrive(ACTED[1], given)}
    for page in pages.values():
        warm_up(page)
        expect(page.get_by_text("Your teacher will start the game.")).to_be_visible()
    expect(teacher.locator("#missing li")).to_have_count(29)
    press(teacher, "Make tables", "Start the games")
    for page in pages.values():
        Table(page).settle_in()

    latecomer = arrive("Late Comer")
    warm_up(latecomer, skips_tutorial=False)
    expect(Table(latecomer).settle_in().page.locator(".table-top")).to_contain_text("Pip")
    play_until([latecomer], latecomer.locator("#log .own", has_text="You play").count)
    expect(teacher.locator(".table-card")).to_have_count(2)

    # The student whose turn it is loses their Wi-Fi, and a bot stands in.
    dropped = teacher.locator(".table-card").first.locator(".to-move bdi").first.inner_text()
    pages.pop(dropped).context.close()
    (partner,) = pages.values()
    expect(partner.locator("#absent")).to_contain_text(f"{dropped}: offline")
    press(teacher, f"Stand-in for {dropped}")
    expect(partner.locator("#absent")).to_contain_text(f"A bot is playing for {dropped}")

    # They come back on a borrowed Chromebook, whose network blocks WebSockets.
    borrowed = arrive(dropped, block_sockets=True)
    follow(borrowed, "Keep going")
    press(borrowed, "Got it!")
    expect(borrowed.get_by_role("heading", name="Welcome back!")).to_be_visible()
    press(borrowed, "Keep playing")
    expect(borrowed.locator("#hand .piece").first).to_be_visible()
    expect(partner.locator("#absent")).to_be_hidden()

    # The teacher pauses the room, and her laptop sleeps. She carries on from another device.
    press(teacher, "Pause all")
    teacher.context.close()
    everyone = [partner, borrowed, latecomer]
    for page in everyone:
        expect(page.get_by_role("heading", name="Eyes on your teacher")).to_be_visible()
    teacher = sign_in("other_teacher", **CHROMEBOOK)
    teacher.goto(board)
    press(teacher, "Let them play")
    follow(teacher, "Watch Table 1")
    watched_at = teacher.locator("[data-resting-at]").get_attribute("data-resting-at")
    expect(teacher.locator("#hand .piece[data-slug]")).to_have_count(0)
    moved_on = teacher.locator(f"[data-resting-at]:not([data-resting-at='{watched_at}'])")
    play_until([partner, borrowed], moved_on.count)

    teacher.goto(board)
    press(teacher, "Save for tomorrow")
    for page in everyone:
        expect(page.get_by_role("heading", name="Your game is saved")).to_be_visible()
    follow(latecomer, "What’s next?")
    press(latecomer, "Show what you know")
    guess_through_quiz(latecomer)
    follow(teacher, "Debrief")
    expect(teacher.locator(".slide").first).to_be_visible()
    expect(teacher.get_by_text("Zoë")).to_have_count(0)

    teacher.goto(board)
    press(teacher, "End the lesson")
    teacher.get_by_label("Mark those who never came as absent").check()
    press(teacher, "Save and sign everyone out")
    for page in everyone:
        expect(page.get_by_role("heading", name="Ready to play?")).to_be_visible()
    follow(teacher, "Grades")
    with teacher.expect_download() as download:
        follow(teacher, "CSV")
    _heading, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert len(rows) == 31
    assert sum("Absent" in row for row in rows) == 28
    assert [row[:2] for row in rows if "Done" in row] == [["Late Comer", "00003"]]
