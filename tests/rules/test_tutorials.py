from collections import Counter

import pytest

from games.bots.guide import cued_move, deal_tutorial
from games.engine import Log, Match
from games.engine.tutorial import LEARNER
from games.rulesets import RULESETS
from tests.rules.every_game import probe

every_game = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


def follow_script(ruleset):
    """Through `Match.play`, which refuses whatever the rules do."""
    match, log = deal_tutorial(ruleset), Log()
    for revision in range(len(ruleset.tutorial.script)):
        prompt, move, _say = cued_move(match, revision)
        match.play(prompt.seat, prompt.id, move.id, log)
    return match, log


@every_game
def test_the_script_is_a_whole_game_that_the_learner_wins(ruleset):
    match, _log = follow_script(ruleset)
    assert match.state.outcome.winners == (LEARNER,)
    assert cued_move(match, len(ruleset.tutorial.script)) is None


@every_game
def test_stacking_the_deal_adds_and_loses_no_card(ruleset):
    honest = Match.start(ruleset, seats=2, options=ruleset.tutorial.options, seed=5, log=Log())
    cards = probe(ruleset).all_cards
    assert Counter(cards(deal_tutorial(ruleset).state)) == Counter(cards(honest.state))


@every_game
def test_only_the_learner_is_spoken_to(ruleset):
    assert {cue.seat for cue in ruleset.tutorial.script if cue.say} == {LEARNER}


@pytest.mark.parametrize(
    ("game", "plays", "nets"),
    [
        (
            "protector",
            """ip-spoofing anti-malware desktop-computer anti-malware-not-updated i-love-you-virus
            hardware-failure""",
            [-2, -1],
        ),
        (
            "defender",
            """advanced-persistent-dos wireless-router encryption budget-increased
            poor-encryption-key wireless-sniffing host-based-firewall i-love-you-virus
            power-outage""",
            [2, 0],
        ),
    ],
)
def test_the_first_round_is_the_rulebooks_example(game, plays, nets):
    _match, log = follow_script(RULESETS[game])
    scores = [event for event in log.events if event.kind == "scored"][:2]
    first_round = log.events[: log.events.index(scores[0])]
    assert [e.piece.card for e in first_round if e.kind.startswith("played")] == plays.split()
    assert [e.numbers["gained"] - e.numbers["lost"] for e in scores] == nets
