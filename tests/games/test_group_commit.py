from functools import partial

import pytest

from games.live.group_commit import make_together
from games.models import GameSession
from games.services.play import MoveRefused, make_move
from tests.tables import staged_game


@pytest.fixture
def moves(cast):
    """The first move at each of three tables."""
    players = [staged_game(cast.student, cast.classmate).players.first() for _ in range(3)]
    return [partial(make_move, player, 1, "end-turn") for player in players]


def revisions():
    return sorted(GameSession.objects.values_list("revision", flat=True))


def test_a_refused_move_leaves_the_rest_of_its_group_made_once(moves):
    moves[1] = partial(make_move, moves[1].args[0], 1, "nonsense")
    first, refused, third = make_together(moves)
    assert isinstance(refused, MoveRefused)
    assert [len(first.moves), len(third.moves)] == [1, 1]
    assert revisions() == [0, 1, 1]


def test_a_move_that_is_twice_in_one_group_is_made_once(moves):
    assert [len(each.moves) for each in make_together([*moves, moves[0]])] == [1, 1, 1, 0]
    assert revisions() == [1, 1, 1]
