from collections import Counter

import pytest

from games.rulesets.realm import RULESET
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.state import Step
from games.rulesets.realm.vocabulary import Manner
from tests.rules.realm.forecast import HARMS, Facts, table_for, target_for
from tests.rules.realm.scenario import FILLER, STURDY, TEAMS, Laid, Seat, scenario, wave_through

LETTERS = {"endpoint": "E", "application": "A", "network": "N", "internet": "I", "cloud": "C"}
LETTERS["infrastructure"] = "F"


def every(fits):
    cards = [card for card in CARDS.values() if fits(card)]
    return pytest.mark.parametrize("card", cards, ids=lambda card: card.slug)


def sides(teams, card):
    """The card's own team, then the other."""
    return teams if card.suit == TEAMS[0] else teams[::-1]


@every(lambda card: card.kind == "realm")
def test_w30_gives_two_resources_of_a_realms_color(card):
    seat = Seat(hand=[card.slug], realms="")
    team, _ = sides(scenario(turn=card.suit, step=Step.RESOURCES, **{card.suit: seat}), card)
    team.play(card.slug)
    assert team.free == LETTERS[card.slug.split("-")[1]] * 2


@every(lambda card: card.kind != "realm" and not card.is_reaction)
def test_does_what_a_card_says_and_nothing_else(card):
    teams = table_for(card)
    team, _ = sides(teams, card)
    expected, capacity = Facts.of(teams), Counter(team.free)
    expected.declare(card)
    expected.resolve(card)

    team.play(card.slug, target_for(card))
    wave_through(teams)

    assert Facts.of(teams) == expected
    stays, side = card.kind not in ("tool", "attack", "event"), team.side
    paid, unused = (side.locked, side.spent) if stays else (side.spent, side.locked)
    assert (sum(paid), sum(unused)) == (card.cost.total, 0)
    assert all(have >= need for have, need in zip(paid, card.cost.coloured, strict=True))
    gained = len(card.provides) + expected.surge[team.seat]
    assert len(team.free) == capacity.total() + gained - card.cost.total
    assert (team.discards[-1:] == [card.slug]) is not stays


@every(lambda card: card.is_reaction)
def test_does_what_a_reaction_says_and_nothing_else(card):
    manner, against, reduced = card.answer
    threat = max(
        (
            each
            for each in CARDS.values()
            if each.suit != card.suit and each.kind != "realm" and not each.is_reaction
            if not against or (each.vector or each.function) in against
        ),
        key=lambda each: sum(each.effects.get(verb, 0) for verb in HARMS),
    )
    teams = table_for(threat, held=[card])
    team, other = sides(teams, card)
    expected = Facts.of(teams)
    expected.declare(threat)
    expected.declare(card)
    expected.resolve(card)
    if manner is not Manner.CANCELS:
        expected.resolve(threat, reduced)

    other.play(threat.slug, target_for(threat))
    team.do("react", card.slug)

    assert Facts.of(teams) == expected
    assert card.slug in team.discards
    assert sum(team.side.spent) == card.cost.total


@every(lambda card: card.each_turn)
def test_fires_a_trigger_at_the_end_of_its_own_teams_turn(card):
    teams = table_for(card, in_play=[card])
    team, other = sides(teams, card)
    expected = Facts.of(teams)
    expected.carry_out(card, card.each_turn)
    expected.hand[other.seat] += 1
    expected.deck[other.seat] -= 1
    team.do("end-turn")
    wave_through(teams)
    assert Facts.of(teams) == expected


@every(lambda card: card.attack)
def test_lets_an_operator_fight_with_its_printed_figures(card):
    foe = {"blue": "script-kiddie", "red": "plant-operator"}[card.suit]
    seats = {team: Seat(in_play=[Laid(foe, STURDY)]) for team in TEAMS}
    teams = scenario(turn=card.suit, **seats | {card.suit: Seat(in_play=[card.slug])})
    team, other = sides(teams, card)
    assert team.shown(card.slug).health == card.defense
    if card.suit == "blue":
        team.do("attack", card.slug, foe)
    else:
        team.do("attack", card.slug)
        other.do("block", foe)
    assert other.shown(foe).health == STURDY - card.attack
    assert (card.slug in team.in_play) == (card.defense > CARDS[foe].attack)


@every(lambda card: card.zone)
def test_w17_takes_the_scp_printed_on_a_destroyed_asset(card):
    blue, red = scenario(
        blue=Seat(in_play=[Laid(card.slug, 1)]), red=Seat(hand=["contractors-laptop"])
    )
    red.play("contractors-laptop", card.slug)
    assert (blue.discards, blue.scp) == ([card.slug], 20 - card.loss)


def harm_of(threat, answer, *, is_used):
    """The SCP and Defense that a Red card takes: when played, or later if it stays."""
    is_fixture = answer.answer.manner is Manner.SOFTENS
    is_later = threat.stays
    laid = [threat] * is_later + [answer] * (is_fixture and is_used)
    teams = blue, red = table_for(threat, held=[answer], in_play=laid)
    before = Facts.of(teams)
    if not is_later:
        red.play(threat.slug, target_for(threat))
    elif threat.attack:
        red.do("attack", threat.slug)
    else:
        red.do("end-turn")
    if is_used and not is_fixture:
        blue.do("react", answer.slug)
    wave_through(teams)
    after = Facts.of(teams)
    return before.scp - after.scp + sum(after.damage.values()) - sum(before.damage.values())


def pairs(*manners):
    found = [pair for pair in RULESET.counters if pair.defense.answer.manner in manners]
    return pytest.mark.parametrize(("threat", "answer"), found, ids=lambda card: card.slug)


@pairs(Manner.BARS)
def test_keeps_out_each_card_that_lists_a_bar(threat, answer):
    if threat.is_reaction:
        prey = "plant-operator" if threat.slug == "wiped-logs" else "incident-responder"
        blue, red = scenario(
            turn="blue",
            blue=Seat(in_play=[prey, answer.slug]),
            red=Seat(hand=[threat.slug], in_play=["script-kiddie"]),
        )
        blue.do("attack", prey, "script-kiddie")
    else:
        _, red = table_for(threat, in_play=[answer])
    assert red.refusal(threat.slug) == "barred"


@pairs(Manner.SOFTENS, Manner.REDUCES)
def test_lessens_the_harm_of_each_card_that_lists_a_reduction(threat, answer):
    with_it, without = (harm_of(threat, answer, is_used=used) for used in (True, False))
    assert with_it < without


@pairs(Manner.CANCELS)
def test_cancels_each_card_that_lists_a_cancel(threat, answer):
    teams = table_for(threat, held=[answer])
    expected = Facts.of(teams)
    expected.declare(threat)
    expected.declare(answer)
    expected.resolve(answer)
    teams[1].play(threat.slug, target_for(threat))
    teams[0].do("react", answer.slug)
    assert Facts.of(teams) == expected


@pairs(Manner.REMOVES)
def test_removes_each_card_that_lists_a_removal(threat, answer):
    teams = blue, red = scenario(
        turn="blue",
        blue=Seat(hand=[answer.slug]),
        red=Seat(hand=[FILLER["red"]], in_play=[threat.slug]),
    )
    blue.play(answer.slug, threat.slug)
    wave_through(teams)
    assert (red.in_play, red.discards) == ([], [threat.slug])
