"""What a person does on the pages."""

from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
ZOOMED = {"width": 683, "height": 384}  # the laptop at 200%


def resize(page, screen):
    page.set_viewport_size(screen)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def fill_in(page, button, fields):
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_role("button", name=button, exact=True).click()


def follow(page, *links):
    for link in links:
        page.get_by_role("link", name=link, exact=True).first.click()


def press(page, *buttons):
    for button in buttons:
        page.get_by_role("button", name=button, exact=True).click()


def guess_through_quiz(page):
    """Always the first option, by keyboard. Returns the stars earned, and leaves the result."""
    expect(page.locator("#check")).to_be_visible()
    questions, stars = page.locator("#quiz-steps li").count(), 0
    for _ in range(questions):
        page.locator("#check-options .tile:enabled").first.press("Enter")
        verdict = page.locator("#check-verdict[data-result]")
        stars += verdict.get_attribute("data-result") == "right"
        page.locator("#check-done:visible").press("Enter")
    expect(page.get_by_text(f"{stars} of {questions} stars")).to_be_visible()
    follow(page, "Keep going")
    return f"{round(100 * stars / questions)}%"


class Table:
    def __init__(self, page):
        self.page = page
        self.caption = page.locator("#caption")
        self.check = page.locator("#check[open]")
        self.chooser = page.locator("#chooser[open]")
        self.ending = page.locator("#ending[open]")
        self.end_turn = page.locator("[data-resting-at] #end-turn:enabled")

    def settle_in(self):
        """Read the help, if it is a first game, and speed the table up."""
        self.page.locator("[data-resting-at], #help[open]").first.wait_for()
        if self.page.locator("#help[open]").count():
            self.page.get_by_role("button", name="Got it!").click()
        self.page.locator("#fast").dispatch_event("click")  # a question may already cover it
        return self

    def cards(self, place):
        return self.page.locator(f"{place} .piece").evaluate_all(
            "all => all.map(c => c.dataset.slug)"
        )

    def card(self, slug, place="#hand"):
        return self.page.locator(f"{place} .piece[data-slug={slug}]").first

    def position(self):
        self.page.locator("[data-resting-at]").wait_for()
        places = ("#hand", "#network-mine", "#network-theirs")
        return [
            *map(self.cards, places),
            self.page.locator(".plate, #round, .plays").all_inner_texts(),
        ]

    def play(self, slug):
        expect(self.end_turn).to_be_visible()
        self.card(slug).click()
        self.card(slug).click()

    def playable(self, kind):
        found = self.page.locator(f"#hand [data-state=playable] .card.{kind}")
        return found.evaluate_all("all => all.map(card => card.dataset.card)")

    def choose(self, option):
        self.chooser.get_by_role("button", name=option).press("Enter")

    def skip_check(self):
        self.check.get_by_role("button", name="Skip").press("Enter")
