import re

import pytest

from tests.browser.axe import violations
from tests.browser.pages import follow, press

pytestmark = [pytest.mark.browser, pytest.mark.sweep]

EVERY_CARD = [
    "guardian/print/",
    "protector/print/",
    "cyberuno/print/",
    "defender/print/?decks=shared-whole",
    "defender/print/?cards=boosters",
    "realm/print/?mode=full&red=nation-state&blue=large",
]
# Each as its size in mm, and whether its text is cut off.
MEASURE = """all => all.map((card) => {
  const { width, height } = card.getBoundingClientRect();
  const face = card.firstElementChild;
  const isCut = face.scrollHeight > face.clientHeight || face.scrollWidth > face.clientWidth;
  return [...[width, height].map((px) => Math.round((px * 25.4) / 96)), isCut && card.dataset.card];
})"""
# Copies tell axe nothing new, and hundreds of them take it a minute.
DROP_COPIES = """all => {
  const seen = new Set();
  for (const card of all) seen.has(card.className) ? card.remove() : seen.add(card.className);
}"""


def test_every_card_is_poker_size_and_holds_its_text(new_device, server):
    page = new_device(reduced_motion="reduce")
    for path in EVERY_CARD:
        page.goto(f"{server.url}/games/{path}")
        page.emulate_media(media="print")
        page.evaluate("document.fonts.ready")
        cards = page.locator(".paper-card")
        assert set(map(tuple, cards.evaluate_all(MEASURE))) == {(63, 88, False)}, path
        page.emulate_media(media="screen")
        cards.evaluate_all(DROP_COPIES)
        assert violations(page) == []


def test_a_teacher_prints_a_lessons_words_and_cards_on_either_paper(sign_in, server):
    page = sign_in("other_teacher", reduced_motion="reduce")
    page.goto(f"{server.url}/lessons/")
    page.get_by_role("link", name="Guard the Gate").first.click()
    follow(page, "Glossary sheet")
    assert violations(page) == []

    follow(page, "Back to the lesson", "Print the cards")
    page.get_by_label("Round limit").fill("5")
    with page.expect_navigation():
        press(page, "Show these sheets")
    assert page.locator(".paper-scores tbody tr").count() == 5
    for paper in ("A4", "Letter"):
        pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
        assert len(pages) == 2 + 54 // 9, paper
