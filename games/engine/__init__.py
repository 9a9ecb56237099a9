"""The rule engine: everything that is true of every game, and nothing about any one of them."""

from games.engine.cards import Card, Counter, Origin, Piece
from games.engine.decks import Deck, DeckRules
from games.engine.events import Chance, Event, Log, Silence, blind_luck
from games.engine.judging import Judge, Standing
from games.engine.match import IllegalMove, Match, StaleMove
from games.engine.moves import Ask, Move, Offer, Prompt, Reason
from games.engine.options import BadOption, ChoiceOption, NumberOption, Option, Options, Preset
from games.engine.rng import Rng
from games.engine.ruleset import AnyRuleset, Rating, Rival, Ruleset, Scoreboard, Setup, View
from games.engine.state import Outcome, State
from games.engine.text import Line, Phrase, gettext_noop

__all__ = [
    "AnyRuleset",
    "Ask",
    "BadOption",
    "Card",
    "Chance",
    "ChoiceOption",
    "Counter",
    "Deck",
    "DeckRules",
    "Event",
    "IllegalMove",
    "Judge",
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
    "Preset",
    "Prompt",
    "Rating",
    "Reason",
    "Rival",
    "Rng",
    "Ruleset",
    "Scoreboard",
    "Setup",
    "Silence",
    "StaleMove",
    "Standing",
    "State",
    "View",
    "blind_luck",
    "gettext_noop",
]
