"""Windows Update, and challenging it."""

import pytest

from games.rulesets.cyberuno.cards import (
    ANTIVIRUS,
    HACKING,
    OPERATOR,
    PHISHING,
    WINDOWS_UPDATE,
    WORM,
)
from tests.rules.cyberuno.scenario import BLUE, GREEN, RED, SPARE, table


def updated(seats, held, **position):
    """Ana has just played a Windows Update and named green, with `held` among her other cards."""
    players = table(seats, ana=[WINDOWS_UPDATE, held, *SPARE], **position)
    players[0].play(WINDOWS_UPDATE, "green")
    return players


def test_it_plays_the_rulebooks_example_of_a_bluff_that_is_called():
    ana, ben = updated(2, RED[1])
    assert ben.moves == {"challenge", "pass"}
    ben.choose("challenge")
    assert (len(ana.hand), len(ben.hand)) == (4 + 4, 3)


def test_it_plays_the_rulebooks_example_of_a_challenge_that_is_wrong():
    ana, ben = updated(2, BLUE[1])
    ben.choose("challenge")
    assert (len(ana.hand), len(ben.hand)) == (4, 3 + 4)


def test_it_lets_an_unchallenged_bluff_stand_unseen():
    ana, ben = updated(2, RED[1])
    ben.choose("pass")
    assert (len(ana.hand), ben.sees, ben.was_told_of) == (4, {}, {WINDOWS_UPDATE})


@pytest.mark.parametrize(
    ("top", "held", "is_bluff"),
    [
        pytest.param(RED[5], RED[1], True, id="colour"),
        pytest.param(RED[5], BLUE[5], True, id="number"),
        pytest.param(HACKING["red"], HACKING["blue"], True, id="symbol"),
        pytest.param(RED[5], GREEN[1], False, id="the colour that is named"),
        *(
            pytest.param(RED[5], card, False, id=card.slug)
            for card in (WORM, WINDOWS_UPDATE, ANTIVIRUS, OPERATOR, PHISHING)
        ),
    ],
)
def test_u3_it_counts_only_a_match_of_colour_number_or_symbol(top, held, is_bluff):
    ana, ben = updated(2, held, top=top)
    ben.choose("challenge")
    assert (len(ana.hand), len(ben.hand)) == ((8, 3) if is_bluff else (4, 7))


def test_u3_it_judges_by_the_colour_in_force_on_a_wild_card():
    ana, ben = updated(2, BLUE[1], ben=[WINDOWS_UPDATE, GREEN[1], *SPARE])
    ben.choose("pass")
    ben.play(WINDOWS_UPDATE, "yellow")
    ana.choose("challenge")
    assert (len(ana.hand), len(ben.hand)) == (4, 4 + 4)


def test_u3_it_judges_the_hand_as_it_was_when_the_card_was_played():
    ana, ben = table(2, ana=[WINDOWS_UPDATE, BLUE[1]], deck=RED[:8])
    ana.play(WINDOWS_UPDATE, "green")
    ben.catch("ana")
    ben.choose("challenge")
    assert (len(ana.hand), len(ben.hand)) == (1 + 2, 3 + 4)


@pytest.mark.parametrize("held", [RED[1], BLUE[1]], ids=["bluff", "honest"])
def test_u3_it_leaves_the_card_its_colour_and_the_turn_after_a_challenge(held):
    _ana, ben = updated(2, held)
    ben.choose("challenge")
    assert (ben.top, ben.board.colour, ben.board.points) == (WINDOWS_UPDATE, "green", [500, 500])
    assert ben.everyone_asked == {"ben": "turn"}


def test_u3_it_shows_the_challenger_alone_the_hand_but_not_the_cards_drawn_after():
    ana, ben, cam, dee = updated(4, RED[1], deck=BLUE[1:5])
    dee.choose("challenge")
    assert dee.sees == {"ana": [RED[1], *SPARE]}
    assert dee.was_told_of == {WINDOWS_UPDATE, RED[1], *SPARE}
    assert ana.sees == ben.sees == cam.sees == {}
    assert ben.was_told_of == cam.was_told_of == {WINDOWS_UPDATE}


def test_u3_it_takes_one_challenge_from_any_opponent():
    _ana, ben, _cam, dee = updated(4, BLUE[1])
    dee.choose("challenge")
    assert (len(ben.hand), len(dee.hand)) == (3, 3 + 4)
    assert ben.everyone_asked == {"ben": "turn"}


def test_u26_it_waits_for_every_opponent_who_is_still_in():
    ana, ben, _cam, _dee, _eli, fay = updated(6, RED[1], dee=[])
    assert ana.everyone_asked == {"ben": "challenge", "fay": "challenge"}
    ben.choose("pass")
    assert ana.everyone_asked == {"fay": "challenge"}
    fay.choose("pass")
    assert ana.everyone_asked == {"ben": "turn"}


def test_u26_it_asks_nobody_about_a_players_last_card():
    ana, *_ = table(4, ana=[WINDOWS_UPDATE])
    ana.play(WINDOWS_UPDATE, "green")
    assert (ana.everyone_asked, ana.board.colour) == ({"ben": "turn"}, "green")


def test_it_shows_a_bluff_and_an_honest_update_alike():
    bluff, honest = updated(4, RED[1]), updated(4, BLUE[1])
    assert [player.view for player in bluff[1:]] == [player.view for player in honest[1:]]
    assert bluff[0].log.events == honest[0].log.events
