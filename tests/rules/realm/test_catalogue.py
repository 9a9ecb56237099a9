import re
from itertools import pairwise

import pytest

from games.rulesets.realm import RULESET
from games.rulesets.realm.cards import CARDS, CONNECTIONS
from games.rulesets.realm.decks import TIERS, demo_deck, pool
from games.rulesets.realm.resources import add, can_pay
from games.rulesets.realm.vocabulary import Aim, Aura, Function, Manner, Phase, Verb
from games.wording import word_phrase

PLAYED = [card for card in CARDS.values() if card.kind != "realm"]
RED = [card for card in PLAYED if card.suit == "red"]
every_tier = pytest.mark.parametrize(
    ("team", "tier"), [(team, tier) for team, tiers in TIERS.items() for tier in tiers]
)


@pytest.mark.parametrize("team", TIERS)
def test_has_pools_of_54_108_and_162_that_each_include_the_last(team):
    pools = [pool(team, tier) for tier in TIERS[team]]
    assert [sum(each.values()) for each in pools] == [54, 108, 162]
    for lower, higher in pairwise(pools):
        assert all(higher[slug] >= copies for slug, copies in lower.items())
    assert pools[-1] == {slug: card.copies for slug, card in CARDS.items() if card.suit == team}


@pytest.mark.parametrize("team", TIERS)
def test_has_at_least_55_cards_a_side_that_differ_in_what_they_do(team):
    cards = [card for card in PLAYED if card.suit == team]
    designs = {
        repr((c.kind, c.aim, c.effects, c.each_turn, c.auras, c.answer, c.provides, c.attack))
        + repr((c.defense, c.loss))
        for c in cards
    }
    assert len(designs) >= 55


def test_has_the_assets_that_the_rulebook_names():
    cyber = ["RTU/PLC", "HMI", "SCADA Web Interface", "Gateway", "Active Directory", "Firewall"]
    labels = dict.fromkeys(cyber, "AWIA-C") | {
        "Well": "AWIA-S",
        "Pump Station": "AWIA-D",
        "Chlorination Unit": "AWIA-T",
        "Water Tower": "AWIA-ST",
    }
    assert labels.items() <= {c.name: c.zone for c in PLAYED if c.kind == "asset"}.items()


def test_has_the_other_cards_that_the_rulebook_names():
    named = {card.name: card for card in PLAYED}
    assert named["Encrypted Backups"].function is Function.RECOVER
    assert named["Patch Management"].function is Function.PROTECT
    assert (named["Low Orbit Ion Cannon"].kind, named["Low Orbit Ion Cannon"].price) == (
        "tool",
        "N",
    )
    assert named["Password Cracker"].phase is Phase.WEAPONIZE
    assert named["Firewall Misconfiguration"].phase is Phase.OBJECTIVES
    assert (named["APT"].attack, named["APT"].defense) == (10, 9)


def test_connects_the_gateway_to_the_pump_station():
    for one, other in pairwise(["gateway", "scada-web-interface", "rtu-plc", "pump-station"]):
        assert one in CONNECTIONS[other]
        assert other in CONNECTIONS[one]


def test_gives_blue_cards_a_function_and_red_cards_a_phase():
    assert all(card.function and not card.phase for card in PLAYED if card.suit == "blue")
    assert all(bool(card.phase) != (card.is_reaction or card.kind == "event") for card in RED)


def test_gives_defense_to_operators_heroes_and_assets_alone():
    assert all(bool(c.defense) == (c.kind in ("operator", "hero", "asset")) for c in PLAYED)


def test_w17_makes_the_loss_of_a_water_asset_cost_scp():
    free_to_lose = {c.slug for c in PLAYED if c.zone not in (None, "AWIA-C") and not c.loss}
    assert free_to_lose <= {"standby-generator"}  # it stands with the pumps, but holds no water


def test_has_an_answer_to_every_red_card():
    assert [card for card in RED if not card.countered_by] == []


def test_uses_every_verb_aura_aim_and_manner():
    assert {verb for card in PLAYED for verb in (*card.effects, *card.each_turn)} == set(Verb)
    assert {aura for card in PLAYED for aura in card.auras} == set(Aura)
    assert {card.aim for card in PLAYED if card.aim} == set(Aim)
    assert {card.answer.manner for card in PLAYED if card.answer} == set(Manner)


def test_has_well_formed_technique_ids():
    assert all(re.fullmatch(r"(T[01]\d{3}(\.\d{3})?)?", card.technique) for card in RED)


def test_words_every_card():
    for card in CARDS.values():
        text = " ".join(word_phrase(RULESET, phrase) for phrase in RULESET.rules_text(card))
        assert text.endswith("."), card
        assert not re.search(r"[{}]|  | \.|\b0\b", text), text


@every_tier
def test_builds_a_demo_deck_of_40_from_its_pool(team, tier):
    deck, available = demo_deck(team, tier), pool(team, tier)
    assert sum(deck.values()) == 40
    assert {slug for slug, copies in deck.items() if copies > available.get(slug, 0)} == set()


@every_tier
@pytest.mark.parametrize("build", [demo_deck, pool])
def test_gives_a_deck_realms_that_can_pay_for_each_of_its_cards(build, team, tier):
    cards = [CARDS[slug] for slug, copies in build(team, tier).items() for _ in range(copies)]
    realms = [card.income for card in cards if card.kind == "realm"]
    assert [card for card in cards if not can_pay(add(*realms), card.cost)] == []
    assert 0.25 <= len(realms) / len(cards) <= 0.42
