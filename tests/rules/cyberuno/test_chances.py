import pytest

from games.engine import Chance
from games.rulesets.cyberuno import RULESET
from games.rulesets.cyberuno.cards import ANTIVIRUS, HACKING, OPERATOR, PHISHING, VIRUS, WORM
from tests.rules.cyberuno.scenario import COLOURS, RED, SPARE, Play, table

every_pair = pytest.mark.parametrize(
    ("attack", "defense"),
    [
        *(pytest.param(Play(VIRUS[colour]), ANTIVIRUS, id=f"{colour}-virus") for colour in COLOURS),
        pytest.param(Play(WORM, "red"), ANTIVIRUS, id="worm"),
        pytest.param(Play(PHISHING, on="ben"), OPERATOR, id="phishing"),
    ],
)


def attacked(attack, held):
    """Ben, who holds these cards, has just been attacked."""
    ana, ben = table(2, ana=[attack.card, *SPARE], ben=held, top=VIRUS["red"])
    ana.choose(attack)
    return ana, ben


def test_it_pairs_antivirus_with_virus_and_worm_and_operator_with_phishing():
    assert set(RULESET.counters) == {
        *((virus, ANTIVIRUS) for virus in VIRUS.values()),
        (WORM, ANTIVIRUS),
        (PHISHING, OPERATOR),
    }


@every_pair
@pytest.mark.parametrize("taken", [True, False], ids=["taken", "missed"])
def test_it_records_one_chance_when_the_victim_holds_the_counter(attack, defense, taken):
    _ana, ben = attacked(attack, [ANTIVIRUS, OPERATOR, *SPARE])
    ben.choose(Play(defense) if taken else "accept")
    assert ben.log.chances == [Chance(ben.seat, attack.card.slug, defense.slug, (), 1, taken)]


@every_pair
def test_it_records_nothing_when_the_victim_holds_only_the_other_defense(attack, defense):
    _ana, ben = attacked(attack, [OPERATOR if defense is ANTIVIRUS else ANTIVIRUS, *SPARE])
    ben.choose("accept")
    assert ben.log.chances == []


def test_it_counts_a_counter_played_with_a_call_as_taken():
    _ana, ben = attacked(Play(WORM, "red"), [ANTIVIRUS, RED[1]])
    ben.play(ANTIVIRUS, calling=True)
    assert [chance.taken for chance in ben.log.chances] == [True]


def test_it_counts_passing_a_virus_on_as_no_miss():
    _ana, ben = attacked(Play(VIRUS["red"]), [ANTIVIRUS, VIRUS["blue"], *SPARE])
    ben.play(VIRUS["blue"])
    assert ben.log.chances == []


def test_it_works_out_luck_from_the_cards_that_could_have_been_played():
    _ana, ben = attacked(Play(VIRUS["red"]), [ANTIVIRUS, VIRUS["blue"], VIRUS["green"], RED[1]])
    ben.play(ANTIVIRUS)
    (chance,) = ben.log.chances
    assert (chance.alternatives, chance.luck) == (
        ("blue-virus", "green-virus"),
        pytest.approx(1 / 3),
    )


def test_it_records_nothing_for_a_defense_played_on_a_spent_virus():
    ana, _ben = table(2, ana=[ANTIVIRUS, *SPARE], top=VIRUS["red"])
    assert RULESET.threats(ana.board) == []
    ana.play(ANTIVIRUS)
    assert ana.log.chances == []


def test_it_records_nothing_for_hacking_which_no_card_stops():
    _ana, ben = attacked(Play(HACKING["red"]), [ANTIVIRUS, OPERATOR, *SPARE])
    assert ben.log.chances == []


def test_it_records_nothing_for_a_penalty_that_could_not_be_answered():
    ana, _ben = table(2, ana=[WORM], ben=[ANTIVIRUS, *SPARE])
    ana.play(WORM, "red")
    assert ana.log.chances == []


def test_it_records_nothing_for_a_catch_made_while_under_attack():
    ana, ben = table(2, ana=[WORM, RED[1]], ben=[ANTIVIRUS, *SPARE])
    ana.play(WORM, "red")
    ben.catch("ana")
    assert ben.log.chances == []


@every_pair
def test_it_shows_the_threat_and_hints_at_its_counter_to_the_victim_alone(attack, defense):
    ana, ben = attacked(attack, [ANTIVIRUS, OPERATOR, *SPARE])
    assert (RULESET.threats(ana.board), RULESET.threats(ben.board)) == ([], [attack.card])
    assert RULESET.hints(ben.board) == [ben.board.hand[ben.hand.index(defense)].id]
