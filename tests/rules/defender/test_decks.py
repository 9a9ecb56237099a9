from collections import Counter

import pytest

from games.engine import BadOption
from games.rulesets.defender import RULESET
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.cards.assets import (
    DATABASE_SERVER,
    DESKTOP_COMPUTER,
    ISP_CONNECTION,
    LAPTOP_COMPUTER,
    OFFICE_LAPTOP,
    SMARTPHONE,
)
from games.rulesets.defender.cards.attacks import PHISHING, ZEUS
from games.rulesets.defender.cards.defenses import HOST_BASED_FIREWALL, OS_UPDATE
from games.rulesets.defender.cards.events import POOR_ENCRYPTION_KEY, POWER_OUTAGE
from games.rulesets.defender.cards.training import SECURITY_TRAINING
from games.rulesets.defender.decks import STARTER
from games.wording import word_phrase
from tests.rules.defender.scenario import START, deal, play_out_round

ODD_CARDS = [DESKTOP_COMPUTER, LAPTOP_COMPUTER, OS_UPDATE, POOR_ENCRYPTION_KEY, SECURITY_TRAINING]
STARTER_CARDS = Counter({CARDS[slug]: copies for slug, copies in STARTER.items()})

NO_SYSTEM = "You start with a System in play, so add one, such as Desktop Computer."
NO_ISP = "You start with a Service Provider in play, so add an ISP Connection."


def starter_with(changes):
    deck = STARTER | {card.slug: copies for card, copies in changes.items()}
    return {slug: copies for slug, copies in deck.items() if copies}


def refusals(deck):
    return [word_phrase(RULESET, phrase) for phrase in RULESET.deck_rules.problems(deck)]


def all_cards(player):
    return Counter(player.in_play + player.hand + player.deck)


def test_d3_accepts_the_starter_deck_and_every_rivals():
    for deck in (STARTER, *(rival.deck for rival in RULESET.rivals)):
        assert refusals(deck) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({HOST_BASED_FIREWALL: 0, PHISHING: 1}, []),
        ({HOST_BASED_FIREWALL: 0, PHISHING: 0}, ["A deck needs at least 50 cards. Add 1 more."]),
        ({DESKTOP_COMPUTER: 0, LAPTOP_COMPUTER: 0, DATABASE_SERVER: 4}, [NO_SYSTEM]),
        ({DESKTOP_COMPUTER: 0, LAPTOP_COMPUTER: 0, SMARTPHONE: 1}, []),
        ({ISP_CONNECTION: 0}, [NO_ISP]),
    ],
    ids=["50 cards", "49 cards", "Servers only", "one Smartphone", "no ISP"],
)
def test_d3_wants_fifty_cards_a_system_and_a_service_provider(changes, expected):
    assert refusals(starter_with(changes)) == expected


def test_d3_gives_every_reason_at_once():
    assert refusals({ZEUS.slug: 5}) == [
        "A deck needs at least 50 cards. Add 45 more.",
        "A deck may hold at most 4 copies of a card. Take out some Zeus.",
        NO_SYSTEM,
        NO_ISP,
    ]


def test_d23_allows_four_copies_of_a_name_but_not_five():
    assert refusals(starter_with({POWER_OUTAGE: 4, ZEUS: 4})) == []
    assert refusals(starter_with({POWER_OUTAGE: 5, ZEUS: 5})) == [
        "A deck may hold at most 4 copies of a card. Take out some Power Outage and Zeus."
    ]


def test_d25_sets_no_rule_beyond_those_of_the_faq():
    assert refusals(dict.fromkeys(CARDS, 4)) == []
    attacks = {card.slug: 4 for card in CARDS.values() if card.kind == "attack"}
    assert refusals(attacks | {card.slug: 1 for card in START}) == []


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_d37_starts_each_starter_deck_from_a_desktop_an_isp_and_seven_cards(seats):
    players = deal(seats)
    for player in players:
        assert set(player.in_play) == set(START)
        assert (len(player.hand), len(player.deck), all_cards(player)) == (7, 46, STARTER_CARDS)
    assert len({tuple(player.deck) for player in players}) == seats


def test_d37_lets_each_custom_deck_pick_its_system_before_any_hand_is_dealt():
    decks = [starter_with({SMARTPHONE: 1, DATABASE_SERVER: 1}), starter_with({ZEUS: 1}), None]
    ana, ben, cam = deal(3, decks="custom", own_decks=decks)
    starters = {("choose", DESKTOP_COMPUTER), ("choose", LAPTOP_COMPUTER)}
    assert (ana.moves, ben.moves, cam.asked) == (starters | {("choose", SMARTPHONE)}, starters, [])

    ben.do("choose", LAPTOP_COMPUTER)
    assert ana.hand == ben.hand == cam.hand == []
    ana.do("choose", SMARTPHONE)
    systems = {SMARTPHONE: ana, LAPTOP_COMPUTER: ben, DESKTOP_COMPUTER: cam}
    for (system, player), deck in zip(systems.items(), decks, strict=True):
        assert (set(player.in_play), len(player.hand)) == ({system, ISP_CONNECTION}, 7)
        assert {card.slug: n for card, n in all_cards(player).items()} == (deck or STARTER)
    assert play_out_round([ana, ben, cam]) == (2, 2, 2)


def test_d37_does_not_ask_a_deck_that_has_one_kind_of_system():
    deck = starter_with({DESKTOP_COMPUTER: 0, LAPTOP_COMPUTER: 0, OFFICE_LAPTOP: 2})
    ana, _ben = deal(decks="custom", own_decks=[deck, None])
    assert (set(ana.in_play), len(ana.hand)) == ({OFFICE_LAPTOP, ISP_CONNECTION}, 7)


def test_d24_gives_everyone_a_full_starter_deck_by_default_whatever_they_bring():
    ana, _ben = deal(own_decks=[starter_with({ZEUS: 4}), None])
    assert all_cards(ana) == STARTER_CARDS


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("decks", "removed", "sizes"), [("shared", ODD_CARDS, {25}), ("shared-whole", [], {27, 28})]
)
def test_d24_splits_one_deck_with_a_desktop_and_an_isp_each(decks, removed, sizes, seed):
    ana, ben = deal(decks=decks, seed=seed)
    assert all_cards(ana) + all_cards(ben) == STARTER_CARDS - Counter(removed)
    assert {all_cards(ana).total(), all_cards(ben).total()} == sizes
    assert set(ana.in_play) == set(ben.in_play) == set(START)
    assert len(ana.hand) == len(ben.hand) == 7


@pytest.mark.parametrize("decks", ["shared", "shared-whole"])
def test_d24_shares_a_deck_between_two_players_only(decks):
    with pytest.raises(BadOption, match="the number of players must be: 2"):
        deal(3, decks=decks)


@pytest.mark.parametrize(("lead", "winners"), [(1, (0,)), (0, ()), (-1, (1,))])
def test_d24_finishes_the_round_when_a_shared_deck_runs_out(lead, winners):
    players = ana, _ben = deal(decks="shared")
    ana.match.state.networks[0].score = lead
    for _ in range(8):
        play_out_round(players)
    assert (ana.deck, ana.view.outcome) == ([], None)
    assert play_out_round(players) == (2, 2)
    assert ana.view.outcome.winners == winners
