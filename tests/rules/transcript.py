"""Print one game, line by line. After a deliberate change to the rules, save it again:

python -m tests.rules.transcript protector > tests/rules/protector/playthrough.txt
"""

import sys

from django.conf import settings

from games.bots import BOTS
from games.bots.arena import play_out
from games.engine import Log, Match, Rng
from games.rulesets import RULESETS
from games.wording import word_event


def transcript(ruleset):
    log, seats = Log(), ruleset.seat_counts[0]
    options = ruleset.presets[0].options
    match = Match.start(ruleset, seats=seats, options=options, seed=2026, log=log)
    play_out(match, [BOTS["skilled"], *[BOTS["hasty"]] * (seats - 1)], Rng(1), log)
    names = {seat: f"Seat {seat}" for seat in range(seats)}
    return "".join(f"{word_event(ruleset, event, -1, names)}\n" for event in log.events)


if __name__ == "__main__":
    settings.configure(USE_I18N=False)
    sys.stdout.write(transcript(RULESETS[sys.argv[1]]))
