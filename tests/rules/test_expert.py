"""Its strength takes thousands of games to show, so that is left to `benchmarks.expert`."""

import pytest

from games.bots import BOTS, arena
from games.bots.playouts import Playouts
from games.engine import Rng
from games.rulesets import RULESETS
from games.rulesets.protector import cards
from tests.rules.every_game import copy_of, every_setup, positions
from tests.rules.protector.scenario import Seat, scenario

EXPERT, SKILLED = BOTS["expert"], BOTS["skilled"]
SEARCHED = [slug for slug, ruleset in RULESETS.items() if ruleset.judge]


def choices(ruleset, seats=2, options=None, **sampling):
    """Yields a match, a view of it and that seat's moves, wherever it has several."""
    for match, _log in positions(ruleset, seats, options or {}, **sampling):
        for prompt in match.state.prompts:
            if len(moves := ruleset.moves(match.state, prompt)) > 1:
                yield match, match.view(prompt.seat), moves


def play_bens_turn(bot):
    """Ana is about to win, unless he spends two of his three plays on attacks."""
    ana, ben = scenario(
        ana=Seat(in_play=[cards.LAPTOP, cards.SERVER], score=19),
        ben=Seat(
            hand=[*[cards.ISP_CONNECTION] * 3, cards.PHISHING, cards.TROJAN_HORSE],
            in_play=[cards.DESKTOP_COMPUTER] * 3,
            score=14,
        ),
        turn="ben",
    )
    while ben.is_asked:
        move = arena.answer(ben.match, ben.match.state.prompts[0], bot, Rng(1))
        ben.answer(ben.view.prompts[0], move)
    return ana.score


def test_it_stops_a_win_that_rules_of_thumb_do_not_see_coming():
    assert (play_bens_turn(SKILLED), play_bens_turn(EXPERT)) == (21, 19)


@every_setup
def test_it_makes_a_legal_move_and_leaves_the_game_alone(ruleset, seats, options):
    asked = 0
    for match, view, moves in choices(ruleset, seats, options, total=5, every=13):
        before = match.dump()
        assert EXPERT.choose(ruleset, view, moves, Rng(asked)) in moves
        assert match.dump() == before
        asked += 1
    assert asked or ruleset.judge is None


@pytest.mark.parametrize("game", SEARCHED)
def test_a_seed_repeats_its_moves_which_are_not_all_those_of_skilled(game):
    ruleset = RULESETS[game]
    asked = [
        (copy_of(match).view(view.seat), moves)
        for match, view, moves in choices(ruleset, total=25, every=3)
    ]

    def moves_of(bot):
        return [bot.choose(ruleset, view, moves, Rng(5)) for view, moves in asked]

    assert moves_of(SKILLED) != moves_of(EXPERT) == moves_of(EXPERT)


@pytest.mark.parametrize("game", SEARCHED)
def test_with_no_time_at_all_it_moves_as_skilled_does(game):
    ruleset = RULESETS[game]
    for _match, view, moves in choices(ruleset, total=40, every=3):
        hurried = EXPERT.think(ruleset, view, moves, Rng(5), out_of_time=lambda: True)
        assert hurried == SKILLED.choose(ruleset, view, moves, Rng(5))


@pytest.mark.parametrize("game", SEARCHED)
def test_the_judge_mostly_favours_whoever_goes_on_to_win(game):
    ruleset, right, judged = RULESETS[game], 0, 0
    chances = []
    for match, _log in positions(ruleset, 2, {}, total=4000):
        if not (outcome := match.state.outcome):
            chances.append(Playouts(ruleset, ruleset.judge, 0, 0).chance_to_win(match.state))
            continue
        if len(outcome.winners) == 1:
            late = chances[-len(chances) // 4 :]
            right += sum((chance > 0.5) == (0 in outcome.winners) for chance in late)
            judged += len(late)
        chances = []
    assert right > 0.7 * judged > 0
