"""What is true of the review of every game."""

import re
from string import Formatter

import pytest

from games.bots import BOTS
from games.bots.arena import play_out
from games.engine import Rng, Silence
from games.engine.coaching import Advice, Coach, Mover, Remark, Tone
from games.retrying import decision_near
from games.rulesets import RULESETS
from games.rulesets.protector.cards import ANTI_MALWARE, FIREWALL, IP_SPOOFING, TROJAN_HORSE
from tests.rules.coached import played_out, record, told
from tests.rules.every_game import every_setup
from tests.rules.protector.scenario import Seat, scenario


@every_setup
def test_a_finished_game_gets_a_review_whose_positions_can_be_played_out(ruleset, seats, options):
    if ruleset.slug == "cyberuno":
        options = {"points": 100, **options}  # or eight players take thousands of moves
    match = played_out(ruleset, ["random", *["hasty"] * (seats - 1)], options, seed=seats)
    coach, game = ruleset.coach, match.recording(0)
    review = coach.review(game)

    assert 1 <= len(review) <= 5
    assert [each.revision for each in review] == sorted(each.revision for each in review)
    if any(coach.tone(each) is Tone.GOOD for each in coach.remarks(game)):
        assert Tone.GOOD in map(coach.tone, review)
    assert len(coach.chart(game).own) == len(match.moves)
    for remark in review:
        assert all(fact > 0 for fact in remark.facts.values() if isinstance(fact, int)), remark
        assert "{" not in match.word(remark, 0) + match.word(remark, 0, is_own=False)
        at = decision_near(ruleset, game, remark.revision)
        if coach.tone(remark) is Tone.TIP:
            assert at == remark.revision, remark
        if at is not None:
            retried = match.moves[at].load_match(ruleset)
            play_out(retried, [BOTS["random"]] * seats, Rng(1), Silence())
            assert retried.state.outcome is not None

    for mover in (Mover.TEAMMATE, Mover.OTHER):
        assert Tone.TIP not in map(coach.tone, coach.remarks(match.recording(0, mover)))


@pytest.mark.parametrize("coach", [Coach(), *(each.coach for each in RULESETS.values())])
def test_only_a_players_own_sentences_say_you(coach):
    for advice in coach.advice.values():
        assert not re.search(r"\byour?\b", advice.other + advice.title, re.IGNORECASE), advice
        assert "player" not in fields(advice.own)
        assert fields(advice.other) - {"player"} <= fields(advice.own)


def fields(sentence):
    return {name for _text, name, *_rest in Formatter().parse(sentence) if name}


def test_a_game_with_no_coach_of_its_own_is_told_of_its_chances(monkeypatch):
    monkeypatch.setattr(RULESETS["protector"], "coach", Coach())
    ana, _ben = record(
        scenario(ana=Seat(hand=[FIREWALL, ANTI_MALWARE], attacked_by=[IP_SPOOFING, TROJAN_HORSE]))
    )
    ana.play(FIREWALL)
    ana.end_turn()
    assert told(ana, "answered") == [(1, "You answered IP Spoofing with Firewall.")]
    assert told(ana, "passed-up") == [
        (1, "You could have answered Trojan Horse with Anti-Malware.")
    ]


def picked(*remarks):
    """Each is a tone, a card and a weight. It returns the cards, in the order of play."""

    class Scripted(Coach):
        advice = {tone: Advice(tone, "", "", "") for tone in Tone}

        def remarks(self, game):
            for at, (tone, card, weight) in enumerate(remarks):
                place = {"revision": at, "until": at, "round": 1, "other": None}
                yield Remark(kind=tone, weight=weight, facts={"card": card}, **place)

    return "".join(each.cards["card"] for each in Scripted().review(None))


def test_the_smallest_success_is_told_among_the_worst_slips():
    slips = [("tip", card, 9 + weight) for weight, card in enumerate("abc")]
    setbacks = [("setback", card, 9 + weight) for weight, card in enumerate("def")]
    assert picked(*slips, ("good", "g", 0.1), *setbacks) == "bcgef"


def test_no_card_is_regretted_twice_and_trifles_are_left_out():
    assert picked(("setback", "a", 9), ("tip", "a", 4), ("good", "a", 1)) == "aa"
    assert picked(("tip", "a", 9), ("good", "b", 9), ("good", "c", 1), ("good", "d", 1)) == "abc"
