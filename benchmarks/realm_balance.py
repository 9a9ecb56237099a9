"""Is Cyber Realm balanced? `skilled` plays `skilled` in every matchup and mode.

python -m benchmarks.realm_balance [--games N] [--equal-tiers]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import product

from games.bots import BOTS
from games.bots.arena import play_out
from games.engine import Log, Match, Rng
from games.rulesets.realm import RULESET
from games.rulesets.realm.decks import TIERS

SEED = 1
RESULTS = ("service-held", "at-risk", "service-disruption")
WINNING = {"blue": "service-held", "red": "service-disruption"}
FEWEST_GAMES_COMPARED = 30
FIRST_DRAWS, EARLY_ROUNDS = 11, 4
FIRST, EARLY, EVER = f"in the first {FIRST_DRAWS}", f"by round {EARLY_ROUNDS}", "at any time"


@dataclass
class Cell:
    mode: str
    blue: str
    red: str
    bots: tuple[str, str] = ("skilled", "skilled")
    results: Counter[str] = field(default_factory=Counter)
    drawn: Counter[tuple[str, str]] = field(default_factory=Counter)
    drawn_and_won: Counter[tuple[str, str]] = field(default_factory=Counter)
    played: set[str] = field(default_factory=set)

    @property
    def is_equal(self) -> bool:
        return TIERS["blue"].index(self.blue) == TIERS["red"].index(self.red)

    def __str__(self) -> str:
        shares = (f"{self.results[each] / self.results.total():6.1%}" for each in RESULTS)
        return (
            f"{self.mode} {self.blue:6} {self.red:13} {'/'.join(self.bots):15} {' '.join(shares)}"
        )

    def swings(self, span: str) -> dict[str, float]:
        """For each card: its team's win rate in the games where it was drawn, less the others'."""
        games, swings = self.results.total(), {}
        for (when, card), drawn in self.drawn.items():
            if when == span and min(drawn, games - drawn) >= FEWEST_GAMES_COMPARED:
                wins = self.results[WINNING[RULESET.cards[card].suit]]
                won = self.drawn_and_won[when, card]
                swings[card] = won / drawn - (wins - won) / (games - drawn)
        return swings


def cards_drawn(log: Log) -> set[tuple[str, str]]:
    """By span. Only the first is left to chance alone.

    In the others, a team that is doing well draws more of everything, or plays for longer.
    """
    drawn, spans, count = set(), [EARLY, EVER], Counter[int | None]()
    for event in log.events:
        if event.kind == "turn-began" and event.numbers["round"] > EARLY_ROUNDS:
            spans = [EVER]
        elif event.kind == "redrew":
            team, count[event.seat] = list(TIERS)[event.seat or 0], 0
            drawn = {each for each in drawn if RULESET.cards[each[1]].suit != team}
        elif event.kind in ("drew", "fetched"):
            pieces = [event.piece] if event.piece else event.targets
            drawn |= {(span, piece.card) for span in spans for piece in pieces}
            drawn |= {(FIRST, p.card) for p in pieces[: max(0, FIRST_DRAWS - count[event.seat])]}
            count[event.seat] += len(pieces)
    return drawn


def play(cell: Cell, games: int) -> Cell:
    seeds, options = Rng.seeded(SEED), {"mode": cell.mode, "blue": cell.blue, "red": cell.red}
    for _ in range(games):
        log = Log()
        match = Match.start(RULESET, seats=2, options=options, seed=seeds.next(), log=log)
        play_out(match, [BOTS[bot] for bot in cell.bots], Rng(seeds.next()), log)
        result = match.state.outcome.result if match.state.outcome else "unfinished"
        drawn = cards_drawn(log)
        cell.results[result] += 1
        cell.drawn.update(drawn)
        cell.drawn_and_won.update(e for e in drawn if WINNING[RULESET.cards[e[1]].suit] == result)
        cell.played |= {e.piece.card for e in log.events if e.piece and e.kind.startswith("played")}
    return cell


def print_swings(cell: Cell, span: str) -> None:
    swings = sorted(cell.swings(span).items(), key=lambda each: -abs(each[1]))
    listed = ", ".join(f"{card} {100 * swing:+.1f}" for card, swing in swings[:4])
    skipped = sum(when == span for when, _card in cell.drawn) - len(swings)
    print(f"Drawn {span}, {cell.mode} {cell.blue}: {listed} ({skipped} too rare or common to tell)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="in each cell")
    parser.add_argument("--equal-tiers", action="store_true", help="play only those six cells")
    flags = parser.parse_args()
    cells = [Cell(*each) for each in product(("demo", "full"), TIERS["blue"], TIERS["red"])]
    equal = [cell for cell in cells if cell.is_equal]
    against_random = [
        Cell(cell.mode, cell.blue, cell.red, bots)
        for bots in (("skilled", "random"), ("random", "skilled"))
        for cell in equal
    ]
    cells = equal if flags.equal_tiers else [*cells, *against_random]

    print(f"{'mode Blue   Red           Blue/Red':42}  Blue   risk    Red")
    with ProcessPoolExecutor() as pool:
        done = list(pool.map(play, cells, [flags.games] * len(cells)))
    print(*done, sep="\n")
    even = [cell for cell in done if cell.bots == ("skilled", "skilled")]
    print("Never played:", sorted(set(RULESET.cards).difference(*(c.played for c in even))))
    for span, cell in product((FIRST, EARLY, EVER), [cell for cell in even if cell.is_equal]):
        print_swings(cell, span)


if __name__ == "__main__":
    main()
