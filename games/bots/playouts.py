"""Playing on in an imagined game."""

from collections.abc import Hashable, Sequence
from math import exp
from typing import Any

from games.engine import AnyRuleset, Judge, Match, Move, Prompt, Silence, View

Plan = tuple[Move, ...]
"""A seat's next moves, all in one turn. Its own cards have the same ids in every imagined game."""

MARGIN = 0.0005  # a point: of two wins the wider is better, and of two losses the narrower

_SILENCE = Silence()


def rule_of_thumb(match: Match[Any, Any], seat: int, moves: Sequence[Move]) -> Move:
    """What `skilled` would play, from a view that leaves out what no rating reads."""
    if len(moves) == 1:
        return moves[0]
    ruleset, state = match.ruleset, match.state
    view = View(seat, state.round, ruleset.board(state, seat), [], [], None)
    return max(moves, key=lambda move: sum(ruleset.rate(view, move)))


class Playouts:
    """Plays imagined games on behalf of one seat, and counts the moves that it costs."""

    def __init__(self, ruleset: AnyRuleset, judge: Judge[Any], seat: int, prompt_id: int) -> None:
        self.ruleset, self.judge, self.seat, self.prompt_id = ruleset, judge, seat, prompt_id
        self.moves_made = 0

    def next_prompt(self, state: Any) -> Prompt:
        """The one that the search is for, while it is open."""
        prompts: list[Prompt] = state.prompts
        for prompt in prompts:
            if prompt.id == self.prompt_id:
                return prompt
        return prompts[0]

    def make(self, state: Any, prompt: Prompt, move: Move) -> None:
        self.moves_made += 1
        Match(self.ruleset, state).apply(prompt, move, _SILENCE)

    def let_others_reply(self, state: Any, turn: Hashable) -> Prompt | None:
        """Returns the seat's next prompt, or None if the turn ends first."""
        while state.prompts and self.judge.turn(state) == turn:
            prompt = self.next_prompt(state)
            if prompt.seat == self.seat:
                return prompt
            self.make(state, prompt, self._by_thumb(state, prompt))
        return None

    def stand_pat(self, state: Any, turn: Hashable) -> Plan:
        """Finish the turn with as few cards played as the rules allow."""
        made = []
        while prompt := self.let_others_reply(state, turn):
            moves = self.ruleset.moves(state, prompt)
            idle = [move for move in moves if move.piece is None]
            made.append(rule_of_thumb(Match(self.ruleset, state), self.seat, idle or moves))
            self.make(state, prompt, made[-1])
        return tuple(made)

    def follow(self, state: Any, plan: Plan) -> None:
        """Keep to a plan for as long as it is legal. Rules of thumb play the rest of the turns."""
        turn = self.judge.turn(state)
        for move in plan:
            prompt = self.let_others_reply(state, turn)
            if prompt is None or move not in self.ruleset.moves(state, prompt):
                break
            self.make(state, prompt, move)
        for _ in range(self.judge.turns_ahead):
            while state.prompts and self.judge.turn(state) == turn:
                self.make(state, state.prompts[0], self._by_thumb(state, state.prompts[0]))
            turn = self.judge.turn(state)

    def chance_to_win(self, state: Any) -> float:
        """A draw is half a win."""
        if outcome := state.outcome:
            result = self.seat in outcome.winners if outcome.winners else 0.5
            lead = outcome.scores[self.seat] - sum(outcome.scores) / len(outcome.scores)
            return float(result + MARGIN * lead)
        strengths = self.judge.strengths(state, self.seat)
        best = max(strengths.values())
        odds = {side: exp(strength - best) for side, strength in strengths.items()}
        return odds.get(self.ruleset.side(self.seat), 0) / sum(odds.values())

    def _by_thumb(self, state: Any, prompt: Prompt) -> Move:
        moves = self.ruleset.moves(state, prompt)
        return rule_of_thumb(Match(self.ruleset, state), prompt.seat, moves)
