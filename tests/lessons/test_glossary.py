import pytest

from games.rulesets import RULESETS
from lessons.glossary import Glossary
from lessons.models import CardTerm, PairNote, Story, Term
from lessons.services.glossary import load_glossary

pytestmark = pytest.mark.django_db


def test_every_card_and_nothing_else_has_a_main_term():
    mapped = set(CardTerm.objects.filter(is_main=True).values_list("game", "card"))
    assert mapped == {(game, card) for game, ruleset in RULESETS.items() for card in ruleset.cards}


def test_every_term_is_on_a_card_and_is_valid():
    for term in Term.objects.all():
        term.full_clean()
        assert term.cards.exists(), term


def test_every_pair_is_a_threat_and_a_defense_with_a_note():
    glossary = Glossary()
    pairs = {pair for game in RULESETS for pair in glossary.pairs(game)}
    assert len(glossary.pairs("protector")) == 10
    assert len(pairs) == PairNote.objects.count()
    for pair in pairs:
        assert (pair.attack.kind, pair.defense.kind) == ("threat", "defense")
        assert glossary.note(pair).explanation
        assert glossary.note(pair).activity


def test_only_defenses_ease_a_threat():
    links = Term.eased_by.through.objects.values_list("from_term__kind", "to_term__kind")
    assert set(links) == {("threat", "defense")}


def test_every_story_is_about_a_threat_with_a_counter_and_never_names_it():
    assert Story.objects.count() >= 16
    for story in Story.objects.all():
        threats = {counter.threat.design for counter in RULESETS[story.game].counters}
        assert story.card in threats
        assert not any(name in story.text.lower() for name in threats)


def test_loading_again_restores_the_words_and_keeps_the_ids():
    before = list(Term.objects.values())
    Term.objects.update(definition="out of date")
    load_glossary()
    assert list(Term.objects.values()) == before


def test_it_is_searchable(client):
    assert [term.slug for term in client.get("/glossary/?q=TROJAN").context["terms"]] == [
        "banking-trojan",
        "trojan-horse",
    ]
    assert "No word matches “&lt;x&gt;”" in client.get("/glossary/?q=<x>").text


def test_a_term_shows_its_cards_and_what_stops_it(client):
    page = client.get("/glossary/virus/").text
    assert "I Love You Virus" in page
    assert "/glossary/anti-malware/" in page


def test_the_api_lists_terms_with_their_cards(visit, cast):
    (term,) = (
        visit(cast.student)
        .get("/api/v1/glossary/?search=scrambling&kind=defense")
        .json()["results"]
    )
    assert {"game": "protector", "card": "encryption", "is_main": True} in term["cards"]


def test_an_endless_search_is_no_error(visit, cast):
    client, query = visit(cast.student), "a " * 30_000
    assert "No word matches" in client.get("/glossary/", {"q": query}).text
    assert client.get("/api/v1/glossary/", {"search": query}).status_code == 400
