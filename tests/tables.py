"""Saved games in chosen positions."""

from games.bots import BOTS
from games.bots.arena import answer
from games.engine import Rng
from games.models import GameSession, MoveRecord
from games.services.play import make_move, start_game
from tests.rules.protector.scenario import Seat, arrange

SHORT = {"protector": {"round_cap": 3}, "defender": {"round_cap": 5}, "cyberuno": {"deal_cap": 1}}


def staged_game(first, second, *, ana=None, ben=None, hints=False, **position):
    """A game between two people or bots, with `first` in Ana's seat, to play."""
    return saved_game(
        arrange(ana or Seat(), ben or Seat(), **position), [first, second], hints=hints
    )


def saved_game(match, seated, **settings):
    """Any game, in the position of `match`, with no moves behind it."""
    session = start_game(match.ruleset, seated, **settings)
    session.state, session.revision = match.dump(), 0
    session.save()
    session.moves.exclude(revision=0).delete()
    session.moves.update(snapshot=MoveRecord.pack(match), events=[])
    return session


def play(session, user, card=None):
    """Play a card from the hand, or with no card end the turn or pass."""
    player = session.players.select_related("session").get(user=user)
    view = player.session.load_match().view(player.seat)
    piece = next(each.id for each in view.board.hand if each.card == card.slug) if card else None
    move = next(move for move in view.prompts[0].moves if move.piece == piece)
    update = make_move(player, view.prompts[0].id, move.id)
    session.refresh_from_db()
    return update


def play_to_the_end(session, bot="hasty"):
    rng = Rng(1)
    while (match := GameSession.objects.get(pk=session.pk).load_match()).state.prompts:
        players = {player.seat: player for player in session.players.filter(in_control=True)}
        prompt = next(each for each in match.state.prompts if players[each.seat].user_id)
        make_move(players[prompt.seat], prompt.id, answer(match, prompt, BOTS[bot], rng).id)
    session.refresh_from_db()
