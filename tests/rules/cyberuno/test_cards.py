import pytest

from games.rulesets.cyberuno.cards import (
    ANTIVIRUS,
    CARDS,
    HACKING,
    NETWORK,
    OPERATOR,
    PHISHING,
    VIRUS,
    WINDOWS_UPDATE,
    WORM,
)
from tests.rules.cyberuno.scenario import (
    BLUE,
    COLOURS,
    GREEN,
    RED,
    SPARE,
    Play,
    in_any_colour,
    table,
)

POINTS = {f"number-{number}": number for number in range(10)} | {
    "virus": 20,
    "worm": 50,
    "hacking": 20,
    "windows-update": 50,
    "network": 20,
    "antivirus": 80,
    "phishing": 60,
    "operator": 60,
}


def every(design):
    """Over the catalogue's cards of a design, or of every design that starts so."""
    cards = {slug: card for slug, card in CARDS.items() if card.design.startswith(design)}
    return pytest.mark.parametrize("card", cards.values(), ids=list(cards))


def holding(card):
    """Ana holds it, on a 5 of its own colour, or a red one if it has none."""
    return table(2, ana=[card, *SPARE], ben=GREEN[1:3], top=CARDS[f"{card.suit or 'red'}-number-5"])


def copies_by_colour(design):
    return {card.suit: card.copies for card in CARDS.values() if card.design == design}


def test_it_has_111_cards_all_of_them_in_the_points_table():
    assert sum(card.copies for card in CARDS.values()) == 111
    assert {card.design for card in CARDS.values()} == set(POINTS)


def test_u19_it_has_one_zero_and_two_of_each_other_number_in_each_colour():
    assert copies_by_colour("number-0") == dict.fromkeys(COLOURS, 1)
    for number in range(1, 10):
        assert copies_by_colour(f"number-{number}") == dict.fromkeys(COLOURS, 2)


def test_u1_it_colours_virus_hacking_and_network_and_no_other_action_card():
    for design in ("virus", "hacking", "network"):
        assert copies_by_colour(design) == dict.fromkeys(COLOURS, 2)
    for design in ("worm", "windows-update"):
        assert copies_by_colour(design) == {"": 4}
    for design in ("antivirus", "phishing", "operator"):
        assert copies_by_colour(design) == {"": 1}


@every("")
def test_it_charges_the_points_table_for_a_card_left_in_hand(card):
    ana, _ben = table(2, ana=[RED[1]], ben=[card])
    ana.play(RED[1])
    assert ana.board.points == [500, 500 - POINTS[card.design]]


@every("number")
def test_it_only_passes_the_turn_for_a_number(card):
    ana, ben = holding(card)
    ana.play(card)
    assert (ana.top, ana.board.colour, ana.board.points) == (card, card.suit, [500, 500])
    assert (set(ana.hand), len(ana.hand), ben.hand) == (set(SPARE), 3, GREEN[1:3])
    assert ana.everyone_asked == {"ben": "turn"}


@every("virus")
def test_it_makes_the_next_player_draw_two_for_a_virus(card):
    ana, ben = holding(card)
    ana.play(card)
    ben.choose("accept")
    assert (len(ben.hand), ben.board.colour) == (2 + 2, card.suit)


@every("hacking")
def test_it_skips_the_next_player_for_hacking(card):
    ana, ben = holding(card)
    ana.play(card)
    assert (ben.hand, ben.board.colour) == (GREEN[1:3], card.suit)
    assert ana.everyone_asked == {"ana": "turn"}


@every("network")
def test_it_swaps_hands_for_a_network(card):
    ana, ben = holding(card)
    ana.play(card, on="ben")
    assert (ana.hand, ben.hand, ben.board.colour) == (GREEN[1:3], SPARE, card.suit)
    assert ana.everyone_asked == {"ben": "turn"}


@pytest.mark.parametrize("colour", COLOURS)
def test_u2_it_names_a_colour_and_deals_four_with_no_challenge_for_a_worm(colour):
    ana, ben = table(2, ana=[WORM, RED[1], *SPARE])
    assert ana.moves == {Play(RED[1]), *in_any_colour(WORM)}
    ana.play(WORM, colour)
    assert (ben.asked, ben.moves) == (["penalty"], {"accept"})
    ben.choose("accept")
    assert (len(ben.hand), ben.board.colour) == (3 + 4, colour)


@pytest.mark.parametrize("colour", COLOURS)
def test_u2_it_names_a_colour_and_makes_nobody_draw_for_a_windows_update(colour):
    ana, ben = holding(WINDOWS_UPDATE)
    assert ana.moves == {"draw", *in_any_colour(WINDOWS_UPDATE)}
    ana.play(WINDOWS_UPDATE, colour)
    ben.choose("pass")
    assert (ana.hand, ben.hand, ben.board.colour) == (SPARE, GREEN[1:3], colour)
    assert ana.everyone_asked == {"ben": "turn"}


def test_u7_it_takes_phishing_on_any_card_and_keeps_the_colour():
    ana, ben = table(2, ana=[PHISHING, *SPARE], ben=GREEN[1:3], top=BLUE[0])
    assert ana.moves == {Play(PHISHING, on="ben"), "draw"}
    ana.play(PHISHING, on="ben")
    ben.choose("accept")
    assert (ana.sees, ana.board.colour) == ({"ben": GREEN[1:3]}, "blue")
    assert ana.everyone_asked == {"ben": "turn"}


@pytest.mark.parametrize("card", [ANTIVIRUS, OPERATOR], ids=repr)
def test_u8_it_takes_a_defense_on_its_holders_turn_for_no_effect(card):
    ana, ben = holding(card)
    assert ana.moves == {Play(card), "draw"}
    ana.play(card)
    assert (ana.hand, ben.hand, ben.board.colour) == (SPARE, GREEN[1:3], "red")
    assert ana.everyone_asked == {"ben": "turn"}
    assert ana.events("stopped") == []


@pytest.mark.parametrize("card", [ANTIVIRUS, OPERATOR], ids=repr)
def test_u8_it_lets_a_player_go_out_on_a_defense(card):
    ana, _ben = table(2, ana=[card], options={"deal_cap": 1})
    ana.play(card)
    assert ana.has_won


@pytest.mark.parametrize("cards", [VIRUS, HACKING, NETWORK], ids=["virus", "hacking", "network"])
def test_it_matches_an_action_card_by_its_symbol(cards):
    blue = [VIRUS["blue"], HACKING["blue"], NETWORK["blue"], BLUE[2]]
    ana, _ben = table(2, ana=blue, top=cards["red"])
    assert ana.playable == {cards["blue"]}
