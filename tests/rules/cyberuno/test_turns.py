"""Matching, drawing and missed turns."""

from collections import Counter

import pytest

from games.rulesets.cyberuno.cards import (
    ANTIVIRUS,
    HACKING,
    OPERATOR,
    PHISHING,
    VIRUS,
    WINDOWS_UPDATE,
    WORM,
)
from tests.rules.cyberuno.scenario import BLUE, GREEN, RED, SPARE, Play, in_any_colour, table


def test_u17_it_offers_every_match_by_colour_or_number_and_no_draw():
    ana, _ben = table(2, ana=[RED[1], BLUE[5], HACKING["red"], BLUE[1], VIRUS["green"]])
    assert ana.moves == {Play(RED[1]), Play(BLUE[5]), Play(HACKING["red"])}
    assert ana.reason(BLUE[1]) == ("no-match", RED[5])


def test_it_follows_the_new_colour_after_a_match_by_number():
    ana, ben = table(2, ana=[BLUE[5], *SPARE], ben=[RED[1], BLUE[1], GREEN[5]])
    ana.play(BLUE[5])
    assert ben.moves == {Play(BLUE[1]), Play(GREEN[5])}


def test_u17_it_never_forces_a_colourless_card():
    ana, _ben = table(2, ana=[ANTIVIRUS, OPERATOR, PHISHING])
    assert ana.moves == {Play(ANTIVIRUS), Play(OPERATOR), Play(PHISHING, on="ben"), "draw"}


def test_u17_it_lets_a_drawn_match_be_played_at_once():
    ana, _ben = table(2, deck=[RED[1]])
    assert ana.moves == {"draw"}
    ana.choose("draw")
    assert ana.moves == {Play(RED[1]), "keep"}
    ana.play(RED[1])
    assert (ana.hand, ana.top, ana.board.points) == (SPARE, RED[1], [500, 500])
    assert ana.everyone_asked == {"ben": "turn"}


def test_u17_it_offers_only_the_drawn_card_after_a_draw():
    ana, _ben = table(2, ana=[WORM, *SPARE], deck=[RED[1]])
    ana.choose("draw")
    assert ana.moves == {Play(RED[1]), "keep"}
    assert ana.reason(WORM) == ("only-the-drawn-card",)


@pytest.mark.parametrize("drawn", [RED[1], BLUE[1]], ids=["playable", "unplayable"])
def test_it_pauses_after_any_draw_and_shows_the_card_to_nobody_else(drawn):
    ana, ben = table(2, deck=[drawn])
    ana.choose("draw")
    assert ana.everyone_asked == {"ana": "drawn"}
    assert (ana.was_told_of, ben.was_told_of, ben.sees) == ({drawn}, set(), {})


@pytest.mark.parametrize(("missed_turns", "points"), [("charged", 490), ("free", 500)])
def test_u9_it_charges_ten_for_drawing_a_card_that_cannot_be_played(missed_turns, points):
    ana, _ben = table(2, deck=[BLUE[1], RED[1]], options={"missed_turns": missed_turns})
    ana.choose("draw")
    assert ana.moves == {"keep"}
    ana.choose("keep")
    assert (ana.hand, ana.board.points) == ([*SPARE, BLUE[1]], [points, 500])
    assert ana.everyone_asked == {"ben": "turn"}


@pytest.mark.parametrize(("missed_turns", "points"), [("charged", 490), ("free", 500)])
def test_u9_it_charges_ten_for_being_skipped(missed_turns, points):
    ana, *_ = table(4, ana=[HACKING["red"], *SPARE], options={"missed_turns": missed_turns})
    ana.play(HACKING["red"])
    assert ana.board.points == [500, points]
    assert ana.everyone_asked == {"cam": "turn"}


def test_u18_it_reshuffles_all_but_the_top_card():
    buried = [BLUE[1], BLUE[2], BLUE[3]]
    ana, _ben = table(2, deck=[], discards=buried)
    ana.choose("draw")
    assert (ana.top, ana.board.colour, ana.board.deck_size) == (RED[5], "red", 2)
    assert {ana.hand[-1].slug, *ana.match.state.deal.deck} == {card.slug for card in buried}


def test_u18_it_reshuffles_in_the_middle_of_a_penalty_and_keeps_the_named_colour():
    ana, ben = table(2, ana=[WORM, *SPARE], deck=[BLUE[1]], discards=BLUE[2:4])
    ana.play(WORM, "green")
    ben.choose("accept")
    assert Counter(ben.hand) == Counter([*SPARE, *BLUE[1:4], RED[5]])
    assert (ben.top, ben.board.colour) == (WORM, "green")


def test_u18_it_cuts_a_penalty_short_when_the_cards_run_out():
    ana, ben = table(2, ana=[WORM, *SPARE], deck=[])
    ana.play(WORM, "green")
    ben.choose("accept")
    assert (ben.hand, ben.board.penalty) == ([*SPARE, RED[5]], 0)


def test_u18_it_passes_as_a_missed_turn_when_nothing_is_left_to_draw():
    ana, _ben = table(2, deck=[])
    ana.choose("draw")
    assert (ana.hand, ana.top, ana.board.points) == (SPARE, RED[5], [490, 500])
    assert ana.everyone_asked == {"ben": "turn"}


@pytest.mark.parametrize("card", [ANTIVIRUS, OPERATOR, PHISHING], ids=repr)
def test_u21_it_matches_only_the_colour_after_a_colourless_card(card):
    ana, ben = table(2, ana=[card, *SPARE], ben=[RED[1], BLUE[5], GREEN[2]])
    if card is PHISHING:
        ana.play(card, on="ben")
        ben.choose("accept")
    else:
        ana.play(card)
    assert ben.moves == {Play(RED[1])}
    assert ben.reason(BLUE[5]) == ("wrong-colour",)


def test_u21_it_matches_only_the_named_colour_after_a_wild_card():
    ana, ben = table(2, ana=[WINDOWS_UPDATE, *SPARE], ben=[RED[1], BLUE[5], GREEN[2]])
    ana.play(WINDOWS_UPDATE, "green")
    ben.choose("pass")
    assert ben.moves == {Play(GREEN[2])}


@pytest.mark.parametrize("wild", [WORM, WINDOWS_UPDATE], ids=repr)
def test_u22_it_never_forces_a_wild_card_even_on_its_twin(wild):
    ana, ben = table(2, ana=[wild, wild, *SPARE], deck=BLUE[1:])
    ana.play(wild, "green")
    for move in ["accept"] if wild is WORM else ["pass", "draw", "keep"]:
        ben.choose(move)
    assert ana.moves == {"draw", *in_any_colour(wild)}


@pytest.mark.parametrize("drawn", [RED[1], WORM], ids=["a match", "a wild card"])
def test_u23_it_charges_nothing_for_keeping_a_playable_drawn_card(drawn):
    ana, _ben = table(2, deck=[drawn])
    ana.choose("draw")
    ana.choose("keep")
    assert (ana.hand, ana.board.points) == ([*SPARE, drawn], [500, 500])
    assert ana.everyone_asked == {"ben": "turn"}
