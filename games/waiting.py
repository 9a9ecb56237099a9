"""Whose move it is, at a table where some seats are bots."""

from collections.abc import Container, Sequence

from games.engine import AnyRuleset, Prompt
from games.models import Player


def bots_by_seat(players: Sequence[Player]) -> dict[int, str]:
    """Stand-ins count only while somebody is left to play them, or they would finish the game."""
    in_person, is_wanted = _seats_in_person(players), has_audience(players)
    return {
        each.seat: each.bot or each.stand_in
        for each in players
        if each.bot or (each.stand_in and is_wanted and each.seat not in in_person)
    }


def owed_by_bot(prompts: Sequence[Prompt], bot_seats: Container[int]) -> Prompt | None:
    if _holders(prompts, bot_seats):
        return None
    return next((prompt for prompt in prompts if prompt.seat in bot_seats), None)


def has_audience(players: Sequence[Player]) -> bool:
    """Whether anybody is still playing in person."""
    in_person = _seats_in_person(players)
    return any(each.seat in in_person and not each.is_out for each in players)


def deserves_thought(ruleset: AnyRuleset, prompt: Prompt) -> bool:
    """Not if a person could outrun the thinker, or learn what it holds from how long it takes.

    A forced move goes to a thinker like any other, since an instant reply would give that away.
    """
    is_telltale = prompt.kind in ruleset.telltale_prompts
    return ruleset.judge is not None and not (prompt.optional or is_telltale)


def waiting_for(prompts: Sequence[Prompt], bot_seats: Container[int]) -> list[int]:
    """A bot that owes a move is thinking, unless it is held: then the wait is for its holders."""
    owing = {prompt.seat for prompt in prompts if not prompt.optional}
    people = {seat for seat in owing if seat not in bot_seats}
    holders = _holders(prompts, bot_seats)
    return sorted(people | holders if holders and people != owing else owing)


def _seats_in_person(players: Sequence[Player]) -> set[int]:
    return {each.seat for each in players if each.user_id and not each.stand_in}


def _holders(prompts: Sequence[Prompt], bot_seats: Container[int]) -> set[int]:
    return {each.seat for each in prompts if each.holds_bots and each.seat not in bot_seats}
