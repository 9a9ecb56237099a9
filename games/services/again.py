"""Another game at the same table."""

from collections.abc import Collection, Sequence

from classroom.models import User
from games.bots import BOTS
from games.choices import DEFAULT_BOT
from games.engine import AnyRuleset
from games.models import GameSession, Player
from games.services.play import Occupant, start_game
from games.updates import read_players


def play_again(session: GameSession, staying: Collection[User]) -> GameSession:
    """A practice game with the same options and bots."""
    seated = seat_again(session.ruleset, read_players(session), staying)
    return start_game(session.ruleset, seated, options=session.options)


def seat_again(
    ruleset: AnyRuleset,
    players: Sequence[Player],
    staying: Collection[User],
    spare_bot: str = DEFAULT_BOT,
) -> list[Occupant]:
    """Teams stay together, and the spare bot takes any seat that nobody is left at.

    Where the seats differ, everyone moves on by one. Elsewhere the deal decides who goes first.
    """
    seated: list[Occupant] = []
    for seat in sorted({player.seat for player in players}):
        here = [player for player in players if player.seat == seat]
        people = [player.user for player in here if player.user and player.user in staying]
        seated.append(people or BOTS[here[0].bot or spare_bot])
    return [seated[-1], *seated[:-1]] if ruleset.seat_names else seated
