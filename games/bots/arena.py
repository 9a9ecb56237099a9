from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.bots.players import Blind, Bot
from games.engine import AnyRuleset, Log, Match, Move, Prompt, Rng, Silence

MOVE_LIMIT = 20_000


@dataclass
class Tally:
    """The results of many games. The lists follow the order in which the bots were given."""

    games: int
    wins: list[int]
    total_scores: list[int]
    undecided: int = 0
    unfinished: int = 0
    rounds: int = 0
    moves: int = 0

    @property
    def mean_scores(self) -> list[float]:
        return [self._per_finished_game(total) for total in self.total_scores]

    @property
    def mean_rounds(self) -> float:
        return self._per_finished_game(self.rounds)

    def _per_finished_game(self, total: int) -> float:
        return total / max(1, self.games - self.unfinished)


def answer(match: Match[Any, Any], prompt: Prompt, bot: Bot, rng: Rng) -> Move:
    """Show a bot its seat's view, and nothing else, and get its answer to one prompt."""
    if isinstance(bot, Blind):
        return bot.pick(match.ruleset.moves(match.state, prompt), rng)
    view = match.view(prompt.seat)
    offer = next(offer for offer in view.prompts if offer.id == prompt.id)
    return bot.choose(match.ruleset, view, offer.moves, rng)


def play_out(match: Match[Any, Any], seated: Sequence[Bot], rng: Rng, log: Log) -> int:
    """Let bots play to the end, or to the move limit. Returns the number of moves made."""
    state, moves = match.state, 0
    while state.prompts and moves < MOVE_LIMIT:
        prompt = state.prompts[0]
        match.apply(prompt, answer(match, prompt, seated[prompt.seat], rng), log)
        moves += 1
    return moves


def simulate(
    ruleset: AnyRuleset,
    bots: Sequence[Bot],
    *,
    games: int,
    options: Mapping[str, object],
    seed: int,
    swap: bool = False,
) -> Tally:
    seeds, log, seats = Rng.seeded(seed), Silence(), len(bots)
    tally = Tally(games, wins=[0] * seats, total_scores=[0] * seats)
    for game in range(games):
        entrants = [(seat + (game if swap else 0)) % seats for seat in range(seats)]
        seated = [bots[entrant] for entrant in entrants]
        decks = [bot.deck for bot in seated]
        match = Match.start(
            ruleset, seats=seats, options=options, seed=seeds.next(), log=log, decks=decks
        )
        tally.moves += play_out(match, seated, Rng(seeds.next()), log)

        outcome = match.state.outcome
        if outcome is None:
            tally.unfinished += 1
            continue
        tally.rounds += match.state.round
        winners = outcome.winners if len(outcome.winners) < seats else ()  # a shared win is a tie
        tally.undecided += not winners
        for seat, entrant in enumerate(entrants):
            tally.wins[entrant] += seat in winners
            tally.total_scores[entrant] += outcome.scores[seat]
    return tally
