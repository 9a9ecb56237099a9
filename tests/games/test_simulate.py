"""These tests have no database, and neither may the command."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def simulate(flags):
    call_command("simulate", *flags.split(), stdout=(printed := StringIO()))
    return printed.getvalue()


def test_json_has_the_promised_keys_and_a_seed_repeats_it():
    flags = "protector --bots hasty,hasty --games 20 --seed 4 --swap --option round_cap=2 --json"
    first, second = json.loads(simulate(flags)), json.loads(simulate(flags))
    assert first.pop("seconds") > 0 < second.pop("seconds")
    assert first == second
    assert (first["games"], first["mean_rounds"], first["unfinished"]) == (20, 2, 0)
    assert sum(first["wins"]) + first["undecided"] == 20
    assert len(first["mean_scores"]) == 2
    assert first["moves"] >= 20 * 4


def test_it_prints_a_summary_for_people():
    assert "5 games of protector, seed 1" in simulate(
        "protector --bots gentle,random --games 5 --seed 1"
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("chess --bots hasty,hasty --games 1", "invalid choice"),
        ("protector --bots hasty,clever --games 1", "no bot 'clever'"),
        ("protector --bots hasty --games 1", "needs 2 bots"),
        ("protector --bots hasty,hasty --games 0", "at least 1"),
        ("protector --bots hasty,hasty --games 1 --option round_cap", "KEY=VALUE"),
        ("protector --bots hasty,hasty --games 1 --option round_cap=x", "whole number"),
    ],
)
def test_it_refuses_in_plain_words(flags, message):
    with pytest.raises(CommandError, match=message):
        simulate(flags)
