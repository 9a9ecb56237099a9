"""The rule engine: everything that is true of every game, and nothing about any one of them."""

from games.engine.cards import Card, Counter, Origin, Piece
from games.engine.events import Chance, Event, Log, Silence
from games.engine.match import IllegalMove, Match, StaleMove
from games.engine.moves import Move, Offer, Prompt, Reason
from games.engine.options import BadOption, ChoiceOption, NumberOption, Option, Options
from games.engine.rng import Rng
from games.engine.ruleset import AnyRuleset, Rating, Ruleset, View
from games.engine.state import Outcome, State
from games.engine.text import Line, Phrase, gettext_noop

__all__ = [
    "AnyRuleset",
    "BadOption",
    "Card",
    "Chance",
    "ChoiceOption",
    "Counter",
    "Event",
    "IllegalMove",
    "Line",
    "Log",
    "Match",
    "Move",
    "NumberOption",
    "Offer",
    "Option",
    "Options",
    "Origin",
    "Outcome",
    "Phrase",
    "Piece",
    "Prompt",
    "Rating",
    "Reason",
    "Rng",
    "Ruleset",
    "Silence",
    "StaleMove",
    "State",
    "View",
    "gettext_noop",
]
