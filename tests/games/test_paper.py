import re
from collections import Counter

import pytest
from django.utils.html import escape

from games.engine import Match, Silence
from games.faces import card_faces
from games.rulesets import RULESETS
from games.rulesets.defender.decks import STARTER
from games.services.collecting import save_deck

pytestmark = pytest.mark.django_db

DEFENDER = "/games/defender/print/"


def printed(page):
    return Counter(re.findall(r'<li class="paper-card[^>]*data-card="([\w-]+)"', page.text))


@pytest.mark.parametrize(
    ("game", "query", "size"),
    [
        ("guardian", "", 50),
        ("protector", "", 54),
        ("cyberuno", "", 111),
        ("defender", "seats=3", 3 * 55),
        ("defender", "decks=shared", 50),
        ("defender", "decks=shared-whole", 55),
        ("defender", "cards=boosters", 30),
        ("realm", "", 2 * 40),
        ("realm", "mode=full&red=hacktivist", 54 + 108),
    ],
)
def test_every_copy_is_printed_with_its_rules_nine_to_a_page(client, game, query, size):
    page = client.get(f"/games/{game}/print/?{query}")
    cards, text = printed(page), page.text
    assert cards.total() == size
    assert text.count("paper cut-out") == -(-size // 9)
    for face in card_faces(RULESETS[game]):
        assert text.count(f">{escape(face.rules)}<") >= cards[face.slug]


def test_realms_paper_decks_are_those_that_the_table_deals(client):
    options = {"red": "nation-state", "blue": "medium"}
    state = Match.start(RULESETS["realm"], seats=2, options=options, seed=1, log=Silence()).state
    dealt = Counter()
    for supply in state.supplies:
        dealt.update([*supply.deck, *(piece.card for piece in supply.hand)])
    assert printed(client.get("/games/realm/print/", options)) == dealt


def test_a_saved_deck_is_printed_for_its_owner_alone(visit, cast):
    deck = {**STARTER, "phishing": 4}
    save_deck(cast.student, RULESETS["defender"], deck)
    assert printed(visit(cast.student).get(DEFENDER, {"cards": "saved"})) == deck
    for other in (cast.classmate, None):
        page = visit(other).get(DEFENDER, {"cards": "saved"})
        assert "You have no such deck." in page.text
        assert not printed(page)


@pytest.mark.parametrize(
    ("game", "query", "said", "unsaid"),
    [
        ("guardian", "", "They do not matter", "take away a defense"),
        ("guardian", "level=grade-2-up", "take away a defense", "picks one asset"),
        ("protector", "round_cap=7", "Stop after round 7", "Left of"),
        ("cyberuno", "points=200&missed_turns=free", "Left of 200", "loses 10 points"),
        ("cyberuno", "", "Marion Piecuck", "MITRE"),
        ("realm", "", "The MITRE Corporation", "lasts 20 rounds"),
        ("defender", "decks=shared", "that round is the last", "Player 1"),
    ],
)
def test_the_rules_and_credits_follow_the_game_and_its_options(client, game, query, said, unsaid):
    text = client.get(f"/games/{game}/print/?{query}").text
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("round_cap=900", "less than or equal to 50"),
        ("seats=9", "Select a valid choice"),
        ("decks=shared&seats=3", "the number of players must be: 2"),
    ],
)
def test_bad_settings_are_explained_and_print_nothing(client, query, complaint):
    page = client.get(f"{DEFENDER}?{query}")
    assert complaint in page.text
    assert not printed(page)
