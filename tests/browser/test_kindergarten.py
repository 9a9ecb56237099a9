"""Twenty-two children who cannot read, on shared tablets. Two of them are acted out."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Table, fill_in, follow, guess_through_quiz, press
from tests.browser.players import BY_URGENCY, PRESS_NEXT, follow_the_hand, play_together

pytestmark = [pytest.mark.browser, pytest.mark.sweep(with_mishaps=True)]

NAMES = ["Mia", "Mia", "Leo", *(f"Kid {letter}" for letter in "ABCDEFGHIJKLMNOPQRS")]
TABLET = {"has_touch": True, "viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce"}
BETWEEN_TAPS_MS = 450


def tap(tablet, target):
    """Slowly enough not to be taken for the second half of a double tap."""
    target.wait_for()
    tablet.wait_for_timeout(BETWEEN_TAPS_MS)
    target.tap()


def read_card(card):
    pictures = card.locator(".pictures img").evaluate_all("all => all.map(each => each.alt)")
    return {"animal": card.locator("header img").first.get_attribute("src"), "pictures": pictures}


def tap_animal(tablet, card):
    tap(tablet, tablet.locator(f".join-faces a:has(img[src='{card['animal']}'])"))


def tap_pictures(tablet, pictures):
    tap(tablet, tablet.get_by_role("button", name=pictures[0], exact=True))
    for picture in pictures[1:]:
        tablet.get_by_role("button", name=picture, exact=True).tap()


def warm_up_and_play(tablet):
    follow(tablet, "Start")
    # Until the quiz's script has come, there is no Start to tap in vain.
    tablet.route(
        "**/lessons/quiz.*", lambda route: route.fulfill(content_type="text/javascript"), times=1
    )
    press(tablet, "Warm up")
    tablet.locator("#quiz-start").wait_for(state="attached")
    tablet.wait_for_load_state()
    assert tablet.locator("#quiz-start").is_hidden()
    tablet.reload()
    press(tablet, "Start")
    guess_through_quiz(tablet)
    press(tablet, "Learn to play")
    follow_the_hand(tablet)
    follow(tablet, "I’m ready!")
    press(tablet, "Play")
    return sit_down(tablet)


def sit_down(tablet):
    tablet.locator("#help[open]").wait_for()
    return Table(tablet).settle_in()


def cards_on(table):
    table.page.locator("[data-resting-at]").wait_for()
    return [table.cards(f"#{zone}") for zone in ("stacks-mine", "stacks-theirs", "drawn-mine")]


def test_the_kindergarten_lesson(sign_in, new_device, server):
    teacher = sign_in("other_teacher", reduced_motion="reduce")
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto(f"{server.url}/classes/new/")
    fill_in(teacher, "Create class", {"Class name": "Acorns", "Students' names": "\n".join(NAMES)})
    class_id = teacher.url.split("/")[4]
    follow(teacher, "Sign-in cards")
    cards = teacher.locator(".sign-in-card")
    expect(cards).to_have_count(22)
    leo, mia, other_mia = (read_card(cards.nth(number)) for number in (19, 20, 21))
    assert mia["animal"] != other_mia["animal"]
    link = teacher.request.get(f"{server.url}/api/v1/classes/{class_id}/").json()["join_path"]

    # The tablets are out before the lesson starts, and one still holds the last class's sign-in.
    mias, leos = sign_in("left_signed_in", **TABLET), new_device(**TABLET)
    for tablet in (mias, leos):
        tablet.goto(server.url + link)
        expect(tablet.get_by_role("heading")).to_have_text("Wait for your teacher.")
    expect(mias.get_by_text("Ana is still signed in here.")).to_be_visible()
    follow(teacher, "Assignments")
    teacher.get_by_text("Grades K–2").click()
    follow(teacher, "Assign Lock It Up, Put It Away")
    press(teacher, "Assign", "Start the lesson")

    tap_animal(mias, mia)
    tap_pictures(mias, mia["pictures"])
    expect(mias.locator(".who")).to_have_text("Mia")
    tap_animal(leos, leo)
    tap_pictures(leos, leo["pictures"][::-1])
    expect(leos.get_by_role("alert")).to_contain_text("Not quite")
    press(teacher, "Let in Leo")
    tap(leos, leos.locator(".its-me"))
    expect(teacher.get_by_text("2 of 22 here")).to_be_visible()

    # Both play the gentle bot, until Mia's battery dies and she takes another tablet.
    table = warm_up_and_play(mias)
    warm_up_and_play(leos)
    for _tap in range(4):
        mias.evaluate(PRESS_NEXT, BY_URGENCY)
    before = cards_on(table)
    mias.context.close()
    mias = new_device(**TABLET)
    mias.goto(server.url + link)
    tap_animal(mias, mia)
    tap_pictures(mias, mia["pictures"])
    follow(mias, "Keep going")
    press(mias, "Keep playing")
    assert cards_on(sit_down(mias)) == before
    expect(mias.locator(".signed-in")).to_have_text("Mia")

    press(teacher, "Pause all")
    for tablet in (mias, leos):
        tablet.keyboard.press("Escape")
        expect(tablet.get_by_role("heading", name="Eyes on your teacher")).to_be_visible()

    # The second game is with a partner, and the teacher cuts it short.
    press(teacher, "Make tables", "Start the games")
    for tablet, partner in ((mias, "Leo"), (leos, "Mia")):
        expect(tablet.locator("#plate-theirs")).to_contain_text(partner)
        sit_down(tablet)
    press(teacher, "Last round")
    expect(mias.get_by_text("Last round!")).to_be_visible()
    play_together([mias, leos])
    expect(teacher.locator(".table-card")).to_contain_text("Finished")
    follow(mias, "On with the lesson")
    press(mias, "Show what you know", "Start")
    guess_through_quiz(mias)

    press(teacher, "End the lesson", "Save and sign everyone out")
    for tablet in (mias, leos):
        expect(tablet.get_by_role("heading")).to_have_text("Wait for your teacher.")
    expect(teacher.get_by_role("heading", name="2 of 22 took part")).to_be_visible()
    follow(teacher, "Family sheet")
    expect(teacher.get_by_text("Screen Lock").first).to_be_visible()
