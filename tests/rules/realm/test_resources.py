import pytest

from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.resources import discounted, parse_cost, parse_pool, payments, spell
from games.rulesets.realm.state import Step
from games.rulesets.realm.vocabulary import Aura, Verb
from tests.rules.realm.scenario import Laid, Seat, amount, next_turn, price, scenario, wave_through

LOIC = "low-orbit-ion-cannon"


def ways(free, cost, *others):
    found = payments(parse_pool(free), parse_cost(cost), frozenset(map(parse_cost, others)))
    return {spell(way) for way in found}


@pytest.mark.parametrize(
    ("free", "cost", "expected"),
    [
        ("EE", "N", set()),
        ("N", "1N", set()),
        ("EN", "1N", {"EN"}),
        ("CC", "2", {"CC"}),
        ("E*", "1N", {"E*"}),
        ("N*", "N", {"N"}),
        ("E*", "1", {"E"}),
        ("", "", {""}),
    ],
)
def test_matches_colors_and_pays_generic_with_any_and_any_with_wild(free, cost, expected):
    assert ways(free, cost) == expected


def test_pays_automatically_in_the_way_that_keeps_the_rest_of_the_hand_playable():
    assert ways("EN", "1", "N") == {"E"}
    assert ways("EN", "1", "E") == {"N"}
    assert len(ways("EENN", "1", "E", "N")) == 1


def test_asks_how_to_pay_when_it_decides_which_card_can_follow():
    assert ways("EN", "1", "E", "N") == {"E", "N"}


def test_takes_the_payment_that_was_chosen():
    simple = [c for c in CARDS.values() if c.suit == "red" and c.phase and not c.aim]
    card = next(each for each in simple if each.price == "1")
    keen = next(each for each in simple if each.price in set("EAICF"))
    _, red = scenario(red=Seat(hand=[card.slug, LOIC, keen.slug], realms="N" + keen.price))
    red.match.state.sides[1].spent = parse_pool("N" + keen.price)
    assert red.payments(card.slug) == {"N", keen.price}
    red.play(card.slug, paying="N")
    assert (red.refusal(LOIC), red.refusal(keen.slug)) == ("cannot-pay", None)


def test_starves_a_team_of_a_color_that_it_lacks():
    _, red = scenario(red=Seat(hand=[LOIC], realms="EAICF"))
    assert red.refusal(LOIC) == "cannot-pay"


@pytest.mark.parametrize("card", ["phishing-email", "port-scan", "regional-blackout"])
def test_w5_discards_an_attack_like_a_tool_or_an_event(card):
    _, red = scenario(red=Seat(hand=[card]))
    red.play(card)
    assert (red.in_play, red.discards) == ([], [card])


def test_w19_frees_one_shot_and_reaction_resources_in_the_teams_next_resources_step():
    teams = blue, red = scenario(blue=Seat(hand=["block-the-address"]), red=Seat(hand=[LOIC]))
    red.play(LOIC)
    blue.do("react", "block-the-address")
    assert len(blue.free) == 24 - price("block-the-address")
    red.do("end-turn")
    assert (blue.asked, len(blue.free), len(red.free)) == (["resources"], 24, 23)
    blue.do("skip")
    next_turn(teams)
    assert len(red.free) == 24


def test_w19_locks_a_heros_cost_until_it_leaves_play():
    hero = "night-shift-veteran"
    teams = blue, red = scenario(turn="blue", blue=Seat(hand=[hero]), red=Seat(in_play=["apt"]))
    blue.play(hero)
    next_turn(teams)
    next_turn(teams)
    assert len(blue.free) == 24 - price(hero)
    blue.do("attack", hero, "apt")
    wave_through(teams)
    assert (blue.discards, len(blue.free), red.in_play) == ([hero], 24, ["apt"])


def test_w20_makes_a_realm_usable_at_once_and_saves_nothing_up():
    teams = _, red = scenario(step=Step.RESOURCES, red=Seat(hand=["red-network", LOIC], realms=""))
    red.play("red-network")
    assert red.payments(LOIC) == {"N"}
    next_turn(teams)
    next_turn(teams)
    assert red.free == "NN"


def test_w20_keeps_a_card_in_play_when_the_source_that_paid_is_lost():
    teams = blue, red = scenario(
        turn="blue",
        blue=Seat(hand=["patch-management"], in_play=[Laid("river-intake", 1)], realms=""),
        red=Seat(hand=["contractors-laptop"]),
    )
    blue.play("patch-management")
    next_turn(teams)
    red.play("contractors-laptop", "river-intake")
    wave_through(teams)
    assert (blue.in_play, blue.free) == (["patch-management"], "")


def test_w21_gets_wild_from_card_text_alone_and_a_surge_lasts_until_the_next_turn():
    assert not any("*" in card.provides for card in CARDS.values() if card.kind == "realm")
    teams = _, red = scenario(red=Seat(hand=["holiday-weekend", LOIC], realms="EE"))
    red.play("holiday-weekend")
    assert red.payments(LOIC) == {"*"}
    next_turn(teams)
    assert red.free.count("*") == amount("holiday-weekend", Verb.SURGE)
    next_turn(teams)
    assert red.free == "EEEE"


def test_takes_a_discount_aura_off_every_cost():
    _, red = scenario(red=Seat(hand=["apt"], in_play=["living-off-the-land"]))
    red.play("apt")
    assert sum(red.side.locked) == price("apt") - CARDS["living-off-the-land"].auras[Aura.DISCOUNT]


def test_spends_a_discount_on_a_missing_color_first():
    assert discounted(parse_cost("1N"), 1, parse_pool("EE")) == parse_cost("1")
    assert discounted(parse_cost("1N"), 1, parse_pool("N")) == parse_cost("N")


def test_fetches_a_realm_of_a_color_that_the_team_lacks():
    deck = ["red-endpoint", "red-cloud", "red-endpoint"]
    _, red = scenario(red=Seat(hand=["staff-lookup"], realms="EE", deck=deck))
    red.play("staff-lookup")
    assert red.hand[0] == "red-cloud"
