import pytest

from analytics.mastery import estimate
from analytics.models import Observation, Status

EVIDENCE = {
    "right": Observation(source="check", correct=True, luck=0.25),
    "wrong": Observation(source="check", correct=False, luck=0.25),
    "took": Observation(source="play", correct=True, luck=0.6),
    "obvious": Observation(source="play", correct=True, luck=1.0),
    "passed": Observation(source="play", correct=False, luck=1.0),
}


def after(history):
    return estimate(EVIDENCE[word] for word in history.split())


@pytest.mark.parametrize(
    ("history", "status"),
    [
        ("", Status.TOO_LITTLE_EVIDENCE),
        ("wrong", Status.TOO_LITTLE_EVIDENCE),
        ("right right", Status.TOO_LITTLE_EVIDENCE),
        ("obvious " * 20, Status.TOO_LITTLE_EVIDENCE),
        ("wrong wrong", Status.NEEDS_HELP),
        ("passed passed", Status.NEEDS_HELP),
        ("wrong wrong obvious obvious obvious", Status.NEEDS_HELP),
        ("right right wrong", Status.LEARNING),
        ("wrong wrong wrong right right", Status.LEARNING),
        ("right right right", Status.SECURE),
        ("wrong wrong wrong right right right right", Status.SECURE),
    ],
)
def test_the_status_after(history, status):
    assert after(history).status == status


def test_the_easier_a_success_is_by_luck_the_less_it_shows():
    assert (
        after("").mastery
        == after("obvious").mastery
        < after("took").mastery
        < after("right").mastery
    )
