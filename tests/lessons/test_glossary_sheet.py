from django.utils.html import escape

from lessons import library
from lessons.glossary import library_glossary
from lessons.glossary_sheet import glossary_sheet_of
from tests.lessons.school_day import GATEKEEPER, ready, send_form, write_lesson


def test_it_says_which_defense_stops_which_attack_at_the_lessons_level(cast):
    lesson = write_lesson(cast.teacher, band="k-2", terms=["denial-of-service", "firewall", "worm"])
    sheet = glossary_sheet_of(lesson, library_glossary())
    assert [word.meaning for word in sheet.words] == [
        library.terms()[slug].early for slug in lesson.terms
    ]
    ((attack, (answer,)),) = sheet.answers
    assert (attack.term.slug, answer.defense.term.slug) == ("denial-of-service", "firewall")
    assert answer.why == library.pair_notes()["denial-of-service", "firewall"].explain("early")


def test_a_schools_own_wording_is_printed_for_that_school_alone(visit, cast):
    wording = GATEKEEPER | {"name": "<i>Gate</i>"}
    send_form(visit(cast.administrator), "/glossary/terms/firewall/edit/", **wording)
    path = f"/lessons/{ready().pk}/glossary-sheet/"
    ours, theirs = (visit(who).get(path).text for who in (cast.teacher, cast.other_administrator))
    for text in (escape(wording["name"]), wording["middle"]):
        assert text in ours
        assert text not in theirs


def test_a_lesson_links_to_its_own_deck(visit, cast):
    page = visit(cast.teacher).get(write_lesson(cast.teacher).get_absolute_url())
    assert "/games/protector/print/?round_cap=1&amp;seats=2" in page.text
