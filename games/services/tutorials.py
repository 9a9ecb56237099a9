from django.db import transaction

from classroom.models import User
from games.bots.guide import deal_tutorial
from games.engine import AnyRuleset, Log
from games.engine.tutorial import GUIDE, LEARNER
from games.models import GameSession
from games.services.ledger import Ledger
from games.signals import cards_looked_up

GUIDE_BOT = "gentle"


@transaction.atomic
def start_tutorial(user: User, ruleset: AnyRuleset) -> GameSession:
    """It replaces the user's last one, which is kept only to show that they have met the game."""
    alike = {"game": ruleset.slug, "purpose": GameSession.Purpose.TUTORIAL}
    GameSession.objects.filter(players__user=user, **alike).delete()
    match, options = deal_tutorial(ruleset), ruleset.resolve_options(ruleset.tutorial.options)
    session = GameSession.objects.create(options=options, state=match.dump(), **alike)
    learner = session.players.create(seat=LEARNER, user=user)
    game = Ledger(session, [learner, session.players.create(seat=GUIDE, bot=GUIDE_BOT)], match)
    game.record(Log())
    cards_looked_up.send(GameSession, user=user)  # Pip says which card stops which
    return game.commit().session
