"""What mattered in a game of Defender. The unit is a point."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from games.engine import Chance, Piece
from games.engine import gettext_noop as _
from games.engine.coaching import Advice, RaceCoach, Recording, Remark, Step, Tally, Tone
from games.rulesets.defender.card_types import Asset, Remedy
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.network import Network
from games.rulesets.defender.prompts import ACCEPT, END_TURN, PLAY, REACT
from games.rulesets.defender.state import DefenderState

Game = Recording[DefenderState]
Turn = Sequence[Step[DefenderState]]

WORTH_A_PLAY = 4
"""What a threat must cost before its counter was plainly better than another card."""
MISSED_TURN = 3
CANCELLED = 2.5
DECISIVE = 100

ADVICE = {
    "unswept": Advice(
        Tone.TIP,
        _("The answer was in play"),
        _("{card} cost you {points} from round {round} on. Your {counter} could have cleared it."),
        _(
            "{card} cost {player} {points} from round {round} on. "
            "{counter} was in play, and could have cleared it."
        ),
    ),
    "guard-unused": Advice(
        Tone.TIP,
        _("The answer was in play"),
        _("{card} cost you a turn. Your {counter} was ready, and could have cancelled it."),
        _("{card} cost {player} a turn. {counter} was ready, and could have cancelled it."),
    ),
    "prepared": Advice(
        Tone.GOOD,
        _("Well prepared"),
        _("You had {counter} in play ahead of time, so {other}'s {card} did nothing."),
        _("{player} had {counter} in play ahead of time, so {other}'s {card} did nothing."),
    ),
    "blacked-out": Advice(
        Tone.SETBACK,
        _("Lights out"),
        _("{card} cost you a whole turn. {counter} in play would cancel it."),
        _("{card} cost {player} a whole turn. {counter} in play would cancel it."),
    ),
    "decked": Advice(
        Tone.SETBACK,
        _("Out of cards"),
        _("Your deck ran out in round {round}. That puts a player out, whatever the score."),
        _("{player}'s deck ran out in round {round}. That puts a player out, whatever the score."),
    ),
}


class DefenderCoach(RaceCoach[DefenderState]):
    advice = {**RaceCoach.advice, **ADVICE}
    cards = CARDS

    def points_by_piece(
        self, step: Step[DefenderState], seat: int, gained: int, lost: int
    ) -> Mapping[int, int | None]:
        """No position is stored at the scoring itself, so it takes a neighbour that adds up."""
        networks = [state.networks[seat] for state in (step.before, step.after)]
        return {
            **_shares(networks, gained, hostile=False),
            **_shares(networks, -lost, hostile=True),
        }

    def hand(self, state: DefenderState, seat: int) -> Sequence[Piece]:
        return state.supplies[seat].hand

    def lifetime(self, piece: Piece) -> float:
        return CARDS[piece.card].rounds or super().lifetime(piece)

    def own_remarks(self, game: Game, tally: Tally) -> Iterator[Remark]:
        plays = (step for step in game.steps if (step.seat, step.prompt) == (game.seat, PLAY))
        turns = {key: list(turn) for key, turn in groupby(plays, lambda step: step.before.round)}
        own = {key: turn for key, turn in turns.items() if all(step.is_own for step in turn)}
        for step, chance in game.missed():
            if step.before.round in own:
                yield from _counter_held(own[step.before.round], step, chance, tally)
        for turn in own.values():
            yield from _assets_unplayed(game, turn[-1], tally)
        yield from _guards(game)
        yield from _outages(game)
        for step in game.steps:
            if (event := step.told("decked")) and event.seat == game.seat:
                yield step.remark("decked", DECISIVE)


def _shares(networks: Sequence[Network], total: int, *, hostile: bool) -> Mapping[int, int | None]:
    shares = [
        {e.piece.id: network.points_of(e) for e in network.placed if e.card.is_hostile == hostile}
        for network in networks
    ]
    if total == 0:  # as in an outage, whatever is in play
        return {}
    unsure = dict.fromkeys(piece for each in shares for piece in each)
    return next((each for each in shares if sum(each.values()) == total), unsure)


def _counter_held(
    turn: Turn, scoring: Step[DefenderState], chance: Chance, tally: Tally
) -> Iterator[Remark]:
    first = next((step for step in turn if chance in step.before.chances), None)
    if first is None:
        return
    card, network = CARDS[chance.defense], first.before.networks[chance.seat]
    in_play = [each.piece for each in network.placed if each.card is card]
    held = [piece for piece in first.before.supplies[chance.seat].hand if piece.card == card.slug]
    threats = [each.piece for each in network.placed if each.piece.card == chance.threat]
    if card.remedy is not Remedy.WALL or card.aim:  # it clears only one
        threats = threats[:1]
    cost = tally.taken(threats, since=scoring.revision)
    is_free = card.is_event or in_play or _has_play_to_spare(turn[-1])
    if (in_play or held) and cost >= (1 if is_free else WORTH_A_PLAY):
        yield first.remark(
            "unswept" if in_play else "held",
            cost,
            through=scoring,
            card=threats[0],
            counter=(in_play or held)[0],
            points=cost,
        )


def _has_play_to_spare(last: Step[DefenderState]) -> bool:
    turn = last.before.turn
    return last.verb == END_TURN.verb and turn is not None and turn.plays_left > 0


def _assets_unplayed(game: Game, last: Step[DefenderState], tally: Tally) -> Iterator[Remark]:
    """Only those that plainly had a place, and for as long as they stayed out of play."""
    network = last.before.networks[game.seat]
    if not _has_play_to_spare(last) or network.is_offline:
        return
    played = {piece: step.revision for step, _event, piece in game.told("played")}
    for piece in last.before.supplies[game.seat].hand:
        card = CARDS[piece.card]
        has_place = not (card.aim or card.needs or (card.takes_slot and network.free_slots < 1))
        if isinstance(card, Asset) and has_place and not card.rounds:
            until = played.get(piece, len(game.positions)) - 1
            points = card.points_per_round * tally.rounds_between(game.seat, last.revision, until)
            if points > (1 if game.is_won else 0):
                yield last.remark("asset-unplayed", points / 2, card=piece, points=points)


def _guards(game: Game) -> Iterator[Remark]:
    """A card in play cancelled a hit before it landed."""
    plays = {piece: step for step, _event, piece in game.told("played", "played-on")}
    for step, event, guard in game.told("stopped"):
        threat, is_guard = (
            event.targets[0],
            CARDS[guard.card].remedy in (Remedy.ABSORB, Remedy.OFFER),
        )
        if is_guard and guard in plays and plays[guard].earns_praise and threat in plays:
            yield step.remark(
                "prepared", CANCELLED, other=plays[threat].seat, card=threat, counter=guard
            )


def _outages(game: Game) -> Iterator[Remark]:
    let_through = {
        step.before.hit.piece: step
        for step in game.steps
        if step.before.hit and (step.prompt, step.verb) == (REACT, ACCEPT.verb)
    }
    for step, event, outage in game.told("skipped"):
        if event.seat != game.seat:
            continue
        card = CARDS[outage.card]
        weight = MISSED_TURN + step.before.networks[game.seat].gains
        if (choice := let_through.get(outage)) is None:
            counter = card.countered_by[0].slug
            yield step.remark("blacked-out", weight, afterwards=True, card=outage, counter=counter)
        elif choice.is_own:
            placed = choice.before.networks[game.seat].placed
            guard = next(each.piece for each in placed if each.card in card.countered_by)
            yield choice.remark("guard-unused", weight, card=outage, counter=guard)
