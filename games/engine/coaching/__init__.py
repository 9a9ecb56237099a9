"""What a coach works with. It reads what was stored of a finished game, and runs no rules."""

from games.engine.coaching.coach import Chart, Coach
from games.engine.coaching.race import RaceCoach, Tally
from games.engine.coaching.recording import Mover, Recording, Step
from games.engine.coaching.remarks import Advice, Remark, Tone

__all__ = [
    "Advice",
    "Chart",
    "Coach",
    "Mover",
    "RaceCoach",
    "Recording",
    "Remark",
    "Step",
    "Tally",
    "Tone",
]
