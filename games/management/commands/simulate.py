import json
import secrets
from time import perf_counter
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.bots import BOTS, Bot, bots_for
from games.bots.arena import simulate
from games.engine import AnyRuleset, BadOption, Options
from games.rulesets import RULESETS


class Command(BaseCommand):
    help = "Let bots play each other, with no database, and report the results."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", choices=list(RULESETS))
        parser.add_argument("--bots", required=True, help=f"in seat order, from: {', '.join(BOTS)}")
        parser.add_argument("--games", type=int, required=True)
        parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
        parser.add_argument("--seed", type=int, help="the same seed gives the same results")
        parser.add_argument("--swap", action="store_true", help="rotate the seats each game")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, game: str, games: int, seed: int | None, **flags: Any) -> None:
        ruleset = RULESETS[game]
        bots = _parse_bots(ruleset, flags["bots"])
        options = _parse_options(ruleset, flags["option"], len(bots))
        if games < 1:
            raise CommandError("--games must be at least 1.")
        seed = secrets.randbits(32) if seed is None else seed

        started = perf_counter()
        tally = simulate(ruleset, bots, games=games, options=options, seed=seed, swap=flags["swap"])
        report = {
            "game": game,
            "bots": [bot.slug for bot in bots],
            "seed": seed,
            "games": tally.games,
            "wins": tally.wins,
            "mean_scores": [round(score, 2) for score in tally.mean_scores],
            "undecided": tally.undecided,
            "unfinished": tally.unfinished,
            "mean_rounds": round(tally.mean_rounds, 2),
            "moves": tally.moves,
            "seconds": round(perf_counter() - started, 4),
        }
        self.stdout.write(json.dumps(report) if flags["json"] else _summary(report))


def _parse_bots(ruleset: AnyRuleset, listed: str) -> list[Bot]:
    slugs = [slug.strip() for slug in listed.split(",")]
    known = [bot.slug for bot in bots_for(ruleset)]
    for slug in slugs:
        if slug not in known:
            raise CommandError(f"There is no bot {slug!r} here. Choose from: {', '.join(known)}.")
    if len(slugs) not in ruleset.seat_counts:
        counts = " or ".join(map(str, ruleset.seat_counts))
        raise CommandError(f"{ruleset.name} needs {counts} bots, not {len(slugs)}.")
    return [BOTS[slug] for slug in slugs]


def _parse_options(ruleset: AnyRuleset, settings: list[str], seats: int) -> Options:
    given = {}
    for setting in settings:
        key, equals, given[key] = setting.partition("=")
        if not equals:
            raise CommandError(f"--option takes KEY=VALUE, not {setting!r}.")
    try:
        return ruleset.resolve_options(given, seats)
    except BadOption as error:
        raise CommandError(error) from error


def _summary(report: dict[str, Any]) -> str:
    lines = ["{games} games of {game}, seed {seed}".format_map(report)]
    for bot, wins, score in zip(report["bots"], report["wins"], report["mean_scores"], strict=True):
        lines.append(f"  {bot:8} {wins:6} wins ({wins / report['games']:.1%}), mean score {score}")
    lines.append("{undecided} undecided, {unfinished} unfinished".format_map(report))
    lines.append("{mean_rounds} rounds a game; {moves} moves in {seconds} s".format_map(report))
    return "\n".join(lines)
