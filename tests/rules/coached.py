"""Games that are recorded as the server records them, and what the coach makes of them."""

import msgspec

from games.bots import BOTS
from games.bots.arena import answer
from games.engine import Log, Match, Rng
from games.engine.coaching import Mover
from games.models import MoveRecord
from games.replay.recording import recording_of
from games.wording import word_remark

NAMES = dict(enumerate(["Ana", "Ben", "Cam", "Dee", "Eli", "Fay", "Gus", "Hal"]))


class Recorded(Match):
    def __init__(self, match):
        super().__init__(match.ruleset, match.state)
        self.moves = []
        self._record(Log())

    def play(self, seat, prompt_id, move_id, log):
        own_log = Log()
        super().play(seat, prompt_id, move_id, own_log)
        self._record(own_log, seat=seat, prompt=prompt_id, move=move_id)
        log.events += own_log.events
        log.chances += own_log.chances

    def recording(self, seat, mover=Mover.SELF):
        movers = [mover if move.seat == seat else Mover.OTHER for move in self.moves]
        return recording_of(self.ruleset, seat, self.moves, movers)

    def word(self, remark, seat, *, is_own=True):
        names = dict(enumerate(self.ruleset.seat_names)) or NAMES
        return word_remark(self.ruleset, remark, seat, names, is_own=is_own)

    def _record(self, log, **fields):
        self.moves.append(
            MoveRecord(
                revision=len(self.moves),
                format=self.ruleset.format,
                events=msgspec.to_builtins(log.events),
                chances=msgspec.to_builtins(log.chances),
                snapshot=MoveRecord.pack(self),
                **fields,
            )
        )


def record(players):
    """Start recording a scenario."""
    match = Recorded(players[0].match)
    for player in players:
        player.match = match
    return players


def told(player, kind, mover=Mover.SELF):
    """All that the coach could say of one kind: each sentence, with its position."""
    match = player.match
    remarks = match.ruleset.coach.remarks(match.recording(player.seat, mover))
    return [(each.revision, match.word(each, player.seat)) for each in remarks if each.kind == kind]


def played_out(ruleset, bots, options, seed):
    """A whole game between bots, by slug."""
    decks = [dict.fromkeys(ruleset.cards, 1)] * len(bots)  # one of everything, where decks count
    dealt = Match.start(
        ruleset, seats=len(bots), options=options, seed=seed, log=Log(), decks=decks
    )
    match, rng = Recorded(dealt), Rng(seed)
    while match.state.prompts:
        prompt = match.state.prompts[0]
        match.play(
            prompt.seat, prompt.id, answer(match, prompt, BOTS[bots[prompt.seat]], rng).id, Log()
        )
    return match
