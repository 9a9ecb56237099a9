"""Coaching for games in which each card in play gains or loses points in every round."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from games.engine.cards import Card, Piece
from games.engine.coaching.coach import COMEBACK, Coach, comeback
from games.engine.coaching.recording import Recording, StateT, Step
from games.engine.coaching.remarks import Advice, Remark, Tone
from games.engine.text import gettext_noop as _

LEAST_WORTH_TELLING = 2
ROUTINE = 0.4
"""Playing an asset takes no thought, so its points count for less than a decision's."""
GUESSED = 0.6
"""The share of the rounds left in which a card that has gone would likely have scored."""

ADVICE = {
    **COMEBACK,
    "held": Advice(
        Tone.TIP,
        _("The answer was in hand"),
        _("{card} cost you {points} from round {round} on. You held {counter}, which stops it."),
        _(
            "{card} cost {player} {points} from round {round} on. "
            "{player} held {counter}, which stops it."
        ),
    ),
    "asset-unplayed": Advice(
        Tone.TIP,
        _("Points left in hand"),
        _("You had a play to spare, and {card} in your hand. It could have earned up to {points}."),
        _("{player} had a play to spare, and {card} in hand. It could have earned up to {points}."),
    ),
    "stopped-at-once": Advice(
        Tone.GOOD,
        _("Quick defense"),
        _("Your {counter} stopped {card} before it took a single point."),
        _("{player}'s {counter} stopped {card} before it took a single point."),
    ),
    "stopped": Advice(
        Tone.GOOD,
        _("Good stop"),
        _("{card} had taken {points}. Then your {counter} put a stop to it."),
        _("{card} had taken {points}. Then {player}'s {counter} put a stop to it."),
    ),
    "earned": Advice(
        Tone.GOOD,
        _("Built to last"),
        _("You played {card} in round {round}, and it went on to earn {points}."),
        _("{player} played {card} in round {round}, and it went on to earn {points}."),
    ),
    "best-round": Advice(
        Tone.GOOD,
        _("Best round"),
        _("Your network earned {points} in round {round}. That was its best."),
        _("{player}'s network earned {points} in round {round}. That was its best."),
    ),
    "attacked": Advice(
        Tone.GOOD,
        _("Strong attack"),
        _("Your {card} found a gap in {other}'s defenses, and took {points}."),
        _("{player}'s {card} found a gap in {other}'s defenses, and took {points}."),
    ),
    "unanswered": Advice(
        Tone.SETBACK,
        _("Bad luck"),
        _("{card} cost you {points}. {counter} stops it, but you had no answer in your hand."),
        _("{card} cost {player} {points}. {counter} stops it, but no answer was in hand."),
    ),
    "knocked-out": Advice(
        Tone.SETBACK,
        _("A heavy blow"),
        _("{other}'s {card} knocked out your {asset}, with {rounds} still to score."),
        _("{other}'s {card} knocked out {player}'s {asset}, with {rounds} still to score."),
    ),
}


class Scoring(NamedTuple):
    """One seat's part in the end of a round."""

    revision: int
    seat: int
    points: Mapping[int, int | None]
    """By piece. None if the stored total does not bear it out."""
    forgiven: int
    """The losses that were not taken, because a score can go no lower."""


@dataclass(frozen=True)
class Tally:
    """What cards really gained and cost. It answers 0 when it cannot be sure."""

    scorings: Sequence[Scoring]

    def earned(self, piece: Piece) -> int:
        return sum(max(0, points) for _scoring, points in self._points([piece], 0))

    def taken(self, pieces: Collection[Piece], since: int = 0) -> int:
        counted = self._points(pieces, since)
        return sum(max(0, -points - scoring.forgiven) for scoring, points in counted)

    def scorings_of(self, piece: Piece) -> list[Scoring]:
        return [each for each in self.scorings if piece.id in each.points]

    def rounds_between(self, seat: int, first: int, last: float = inf) -> int:
        return sum(each.seat == seat and first <= each.revision <= last for each in self.scorings)

    def _points(self, pieces: Collection[Piece], since: int) -> list[tuple[Scoring, int]]:
        counted = []
        for scoring in self.scorings:
            points = [scoring.points.get(piece.id, 0) for piece in pieces]
            if scoring.revision >= since:
                if None in points:
                    return []
                counted.append((scoring, sum(filter(None, points))))
        return counted


class RaceCoach(Coach[StateT], ABC):
    """It reads the events `played`, `played-on`, `stopped`, `knocked-out` and `scored`."""

    advice = ADVICE
    cards: Mapping[str, Card]

    @abstractmethod
    def points_by_piece(
        self, step: Step[StateT], seat: int, gained: int, lost: int
    ) -> Mapping[int, int | None]:
        """What each card in a network added to the totals that were stored."""

    @abstractmethod
    def hand(self, state: StateT, seat: int) -> Sequence[Piece]: ...

    @abstractmethod
    def own_remarks(self, game: Recording[StateT], tally: Tally) -> Iterable[Remark]:
        """Those that depend on how the game's turns work."""

    def lifetime(self, piece: Piece) -> float:
        """The most rounds in which it can score."""
        return inf

    def remarks(self, game: Recording[StateT]) -> Iterator[Remark]:
        tally = Tally(list(self._scorings(game)))
        yield from self.own_remarks(game, tally)
        yield from comeback(game)
        yield from _best_round(game)
        yield from self._stops(game, tally)
        yield from self._knockouts(game, tally)
        for step, event, piece in game.told("played", "played-on"):
            if step.earns_praise:
                yield from self._successes(step, piece, tally)
            elif event.seat != game.seat:
                yield from self._bad_luck(game, step, piece, tally)

    def _scorings(self, game: Recording[StateT]) -> Iterator[Scoring]:
        totals = list(game.scores[0])
        for step in game.steps:
            for event in step.events:
                if event.kind == "scored" and (seat := event.seat) is not None:
                    gained, lost = event.numbers["gained"], event.numbers["lost"]
                    due, totals[seat] = totals[seat] + gained - lost, event.numbers["total"]
                    points = self.points_by_piece(step, seat, gained, lost)
                    yield Scoring(step.revision, seat, points, totals[seat] - due)

    def _stops(self, game: Recording[StateT], tally: Tally) -> Iterator[Remark]:
        for step, event, counter in game.told("stopped"):
            threat = min(event.targets, key=lambda piece: self.cards[piece.card].points_per_round)
            drain = -self.cards[threat.card].points_per_round
            if step.earns_praise and event.seat == game.seat and drain:
                left = min(tally.rounds_between(game.seat, step.revision), self.lifetime(threat))
                weight = 1 + GUESSED * drain * len(event.targets) * left
                copies = [piece for piece in event.targets if piece.card == threat.card]
                if taken := tally.taken(copies):
                    yield step.remark("stopped", weight, card=threat, counter=counter, points=taken)
                elif not any(map(tally.scorings_of, copies)):
                    yield step.remark("stopped-at-once", weight + 1, card=threat, counter=counter)

    def _knockouts(self, game: Recording[StateT], tally: Tally) -> Iterator[Remark]:
        owners = {piece: event.seat for _step, event, piece in game.told("played", "played-on")}
        for step, event, piece in game.told("knocked-out"):
            (lost,), rounds = event.targets, tally.rounds_between(game.seat, step.revision)
            worth = self.cards[lost.card].points_per_round * rounds
            if event.seat == game.seat and worth >= LEAST_WORTH_TELLING and piece in owners:
                yield step.remark(
                    "knocked-out",
                    GUESSED * worth,
                    other=owners[piece],
                    card=piece,
                    asset=lost,
                    rounds=rounds,
                )

    def _successes(self, step: Step[StateT], piece: Piece, tally: Tally) -> Iterator[Remark]:
        if earned := tally.earned(piece):
            yield step.remark("earned", ROUTINE * earned, card=piece, points=earned)
        if (taken := tally.taken([piece])) >= LEAST_WORTH_TELLING:
            victim = tally.scorings_of(piece)[0].seat
            yield step.remark("attacked", taken, other=victim, card=piece, points=taken)

    def _bad_luck(
        self, game: Recording[StateT], step: Step[StateT], threat: Piece, tally: Tally
    ) -> Iterator[Remark]:
        scorings, taken = tally.scorings_of(threat), tally.taken([threat])
        if taken < LEAST_WORTH_TELLING or scorings[0].seat != game.seat:
            return
        card = self.cards[threat.card]
        # Against a card of the standard deck, it is no help to name one from outside it.
        named = [each.slug for each in card.countered_by if each.copies or not card.copies]
        meanwhile = game.positions[step.revision : scorings[-1].revision]
        held = {piece.card for state in meanwhile for piece in self.hand(state, game.seat)}
        if named and held.isdisjoint(each.slug for each in card.countered_by):
            yield step.remark(
                "unanswered", taken, afterwards=True, card=threat, counter=named[0], points=taken
            )


def _best_round(game: Recording[StateT]) -> Iterator[Remark]:
    """So that even a heavy defeat has something that went well."""
    gains = [
        (step, event.numbers["gained"])
        for step in game.steps
        for event in step.events
        if event.kind == "scored" and event.seat == game.seat
    ]
    if gains:
        step, gained = max(gains, key=lambda each: each[1])
        if gained:
            yield step.remark("best-round", ROUTINE, points=gained)
