"""One seat at a match, acting through its prompts as a browser would."""

import json
from dataclasses import dataclass

from games.engine import Log, Match


@dataclass
class Seated:
    match: Match
    seat: int
    log: Log

    @property
    def view(self):
        return self.match.view(self.seat)

    @property
    def board(self):
        return self.view.board

    @property
    def asked(self):
        """The kinds of this seat's open prompts."""
        return [offer.kind for offer in self.view.prompts]

    @property
    def has_won(self):
        return self.view.outcome is not None and self.seat in self.view.outcome.winners

    def answer(self, offer, move):
        """The game is saved and loaded after each move, as it is on the server."""
        self.match.play(self.seat, offer.id, move.id, self.log)
        saved = json.loads(json.dumps(self.match.dump()))
        self.match.state = Match.load(self.match.ruleset, saved).state
