from games.bots import BOTS, arena
from games.engine import Rng
from games.rulesets.protector import RULESET
from games.rulesets.protector.cards import FIREWALL_RULES_NOT_UPDATED, LAPTOP
from tests.rules.protector.scenario import Seat, arrange


def simulate(*bots, games, **settings):
    seated = [BOTS[bot] for bot in bots]
    return arena.simulate(
        RULESET, seated, games=games, **{"options": {}, "seed": 1, "swap": True} | settings
    )


def verbs_chosen(bot, hand):
    match = arrange(Seat(hand=hand), Seat())
    return {
        arena.answer(match, match.state.prompts[0], BOTS[bot], Rng(seed)).verb for seed in range(30)
    }


def test_skilled_beats_hasty_in_seventy_percent_of_games():
    assert simulate("skilled", "hasty", games=1000).wins[0] >= 700


def test_gentle_loses_more_than_it_wins_even_to_hasty():
    gentle, hasty = simulate("gentle", "hasty", games=200).wins
    assert 0 < gentle < hasty


def test_hasty_passes_only_when_it_must_but_random_may_pass_at_any_time():
    assert verbs_chosen("hasty", [LAPTOP]) == {"play"}
    assert verbs_chosen("hasty", [FIREWALL_RULES_NOT_UPDATED]) == {"end-turn"}
    assert verbs_chosen("random", [LAPTOP]) == {"play", "end-turn"}


def test_results_follow_the_bot_and_not_the_seat():
    tally = simulate("random", "skilled", games=40)
    assert tally.wins[1] >= 38
    assert tally.mean_scores[1] > tally.mean_scores[0]


def test_ties_are_undecided():
    tally = simulate("hasty", "hasty", games=50, options={"round_cap": 1})
    assert tally.undecided > 0
    assert sum(tally.wins) + tally.undecided == 50


def test_games_that_hit_the_move_limit_are_unfinished(monkeypatch):
    monkeypatch.setattr(arena, "MOVE_LIMIT", 3)
    tally = simulate("hasty", "hasty", games=5)
    assert (tally.unfinished, tally.wins, tally.moves) == (5, [0, 0], 15)
