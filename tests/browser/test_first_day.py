"""The main job, from an empty data folder and through the pages alone."""

import re

import pytest
from playwright.sync_api import expect

from games.rulesets.protector.cards import CARDS
from tests.browser.pages import Table, fill_in, follow

pytestmark = pytest.mark.browser

PASSWORD = "a long staff password"
TERMS = {
    "i-love-you-virus": "Virus",
    "trojan-horse": "Trojan horse",
    "denial-of-service": "Denial of service",
    "ip-spoofing": "IP spoofing",
    "wireless-sniffing": "Wireless sniffing",
    "password-cracked": "Password cracking",
    "phishing": "Phishing",
}


def create_account(page, name):
    fields = {
        "First name": name,
        "Username": name,
        "Password": PASSWORD,
        "Password confirmation": PASSWORD,
    }
    fill_in(page, "Create my account", fields)


def play_game(ana, ben):
    """Ana attacks until Ben, who never plays a card, has passed up a counter; then she builds."""
    passed_up = set()
    while not (ana.ending.count() and ben.ending.count()):
        for table in (ana, ben):
            if table.check.count():
                table.skip_check()
        if ben.end_turn.count():
            hand = ben.cards("#hand")
            attacks = ben.cards("#network-mine .attacks")
            passed_up |= {
                attack for attack in attacks if CARDS[attack].countered_by[0].slug in hand
            }
            ben.end_turn.click()
        elif ana.end_turn.count():
            if cards := ana.playable("asset" if passed_up else "attack"):
                ana.play(cards[0])
            else:
                ana.end_turn.click()
        ana.page.wait_for_timeout(50)
    return passed_up


def test_a_teacher_assigns_two_students_play_and_the_reports_show_the_missed_pair(
    new_device, empty_server
):
    server = empty_server.start()
    administrator, teacher = new_device(), new_device()
    administrator.goto(re.search(r"http://\S+/invitations/\S+", server.output)[0])
    administrator.get_by_label("School name").fill("Hill School")
    administrator.get_by_label("Time zone").select_option("America/Chicago")
    create_account(administrator, "Administrator")
    follow(administrator, "Invite a teacher")
    fill_in(administrator, "Make an invitation link", {"Who it is for": "Year 4"})

    teacher.goto(administrator.get_by_label("Copy this link").input_value())
    create_account(teacher, "Teacher")
    follow(teacher, "Make my first class")
    fill_in(teacher, "Create class", {"Class name": "4A", "Students' names": "Ana Test\nTest, Ben"})
    follow(teacher, "Sign-in cards")
    expect(teacher.locator(".sign-in-card")).to_have_count(2)
    cards = [
        card.locator("dd").all_inner_texts() for card in teacher.locator(".sign-in-card").all()
    ]
    follow(teacher, "Assignments", "Assign Cyber Threat Protector")
    teacher.get_by_role("button", name="Full game").click()
    teacher.get_by_role("button", name="Assign", exact=True).click()
    follow(teacher, "Report")
    expect(teacher.get_by_text("Nothing to report yet")).to_be_visible()

    students = [new_device(reduced_motion="reduce") for _ in cards]
    for page, (address, code, name, password) in zip(students, cards, strict=True):
        page.goto(f"http://{address}")
        fill_in(
            page,
            "Let’s go!",
            {"Class code": code.lower(), "Your name": f" {name.upper()}", "Password": password},
        )
        page.get_by_role("button", name="Play", exact=True).click()
    ana, ben = (Table(page).settle_in() for page in students)
    passed_up = play_game(ana, ben)
    expect(ana.ending).to_contain_text("You win!")
    expect(ben.ending).to_contain_text("Ana Test wins")

    # The teacher's page has been open all along.
    assert passed_up
    expect(
        teacher.locator(".heat-map tbody tr", has_text="Ben Test").locator(".status")
    ).to_have_count(len(passed_up))
    columns = teacher.locator(".heat-map th[scope=col]").all_inner_texts()
    ana_row, ben_row = (
        row.locator("td").evaluate_all("all => all.map(cell => cell.title)")
        for row in teacher.locator(".heat-map tbody tr").all()
    )
    missed = {
        column
        for column, cell in zip(columns, ben_row, strict=True)
        if re.search(r"missed\s+[1-9]", cell)
    }
    assert missed == {TERMS[attack] for attack in passed_up}
    assert not any("missed" in cell for cell in ana_row)
    follow(teacher, "Ben Test")
    expect(teacher.locator(".misses")).to_contain_text("but did not play it against")

    follow(administrator, "Dashboard")
    # Ana skipped every question and was never attacked, so she has left no evidence.
    expect(administrator.get_by_role("row", name="4A").first).to_contain_text("1 of 2")

    # Ana presses Escape, finds her result again, and takes a rematch; then one of them wanders off.
    ana.page.keyboard.press("Escape")
    ana.page.get_by_role("button", name="See the result").click()
    ben.ending.get_by_role("button", name="Rematch").click()
    expect(ana.ending).to_contain_text("Ben wants a rematch!")
    ana.ending.get_by_role("button", name="Rematch").click()
    for table in (ana, ben):
        expect(table.page.locator("#round")).to_have_text("Round 1")
        table.position()
    absent, waiting = (ana, ben) if ana.end_turn.count() else (ben, ana)
    follow(absent.page, "Home")
    expect(absent.page.get_by_text(re.compile("Your game with .+ is waiting"))).to_be_visible()
    follow(waiting.page, "Home")
    waiting.page.get_by_role("button", name="Partner gone? Play a bot").click()
    expect(waiting.page.locator("#plate-theirs")).to_contain_text("Pip")
