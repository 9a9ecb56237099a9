"""What mattered in a game of Cyber Realm. The unit is one SCP."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from games.engine import Chance, Piece
from games.engine import gettext_noop as _
from games.engine.coaching import Chart, Coach, Recording, Remark, Step
from games.rulesets.realm import prompts
from games.rulesets.realm.advice import ADVICE
from games.rulesets.realm.card_types import Asset, Realm
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.debrief import IN_HAND, debrief_of
from games.rulesets.realm.state import BLUE, RED, Deed, RealmState
from games.rulesets.realm.vocabulary import Manner

Game = Recording[RealmState]
RealmStep = Step[RealmState]

MISSES = {
    Manner.CANCELS: "not-cancelled",
    Manner.REDUCES: "not-reduced",
    Manner.REMOVES: "not-removed",
}
BONUSES = ("bonus-cheaper", "bonus-damage", "bonus-attack", "bonus-draw")
EARLY_ROUNDS = 6
SLIGHT = 0.5
"""The weight of what helps, but moves no SCP that can be counted."""


class RealmCoach(Coach[RealmState]):
    advice = ADVICE

    def remarks(self, game: Game) -> Iterator[Remark]:
        for step, chance in game.missed():
            if step.is_own:
                yield from _answer_held(game, step, chance)
        for step in game.steps:
            if step.is_own:
                yield from _left_unused(step)
        yield from _answers(game)
        for step, _event, piece in game.told("played", "played-on"):
            yield from _results(game, step, piece)
        yield from _losses(game) if game.seat == BLUE else _chain(game)

    def chart(self, game: Game) -> Chart:
        return Chart(_("SCP: Blue's service"), [state.scp for state in game.positions])


def _answer_held(game: Game, step: RealmStep, chance: Chance) -> Iterator[Remark]:
    """A card that was saved and used later was not wasted."""
    state, answer = step.before, CARDS[chance.defense].answer
    counter = next(p for p in state.supplies[BLUE].hand if p.card == chance.defense)
    is_used = any(piece == counter for _step, _event, piece in game.told("played", "played-on"))
    if is_used or answer is None or answer.manner not in MISSES:
        return
    steps: Iterable[RealmStep] = game.since(step)
    if state.actions:
        action = state.actions[0]
        threats = [action.piece]
        if action.deed is not Deed.PLAY or answer.manner is Manner.REDUCES:  # it saves just once
            steps = takewhile(lambda each: _is_resolving(each, action.piece, action.deed), steps)
    else:
        threats = [e.piece for e in state.sides[RED].placed if e.piece.card == chance.threat]
    if scp := _total(steps, "drained", threats[0]):
        yield step.remark(MISSES[answer.manner], scp + 1, card=threats[0], counter=counter, scp=scp)


def _is_resolving(step: RealmStep, piece: Piece, deed: Deed) -> bool:
    return any((action.piece, action.deed) == (piece, deed) for action in step.before.actions[:1])


def _left_unused(step: RealmStep) -> Iterator[Remark]:
    state = step.before
    if step.verb == prompts.SKIP.verb and state.round < EARLY_ROUNDS:
        for piece in state.supplies[step.seat].hand:
            if isinstance(CARDS[piece.card], Realm):
                yield step.remark(
                    "realm-skipped", SLIGHT * (EARLY_ROUNDS - state.round), card=piece
                )
                return
    # With no Operator, Blue can neither block now nor strike back at once.
    is_open = step.seat == RED and not state.sides[BLUE].operators
    if step.verb == prompts.END_TURN.verb and is_open:
        for placed in state.sides[RED].operators:
            if not placed.has_fought and (attack := state.sides[RED].attack_of(placed)):
                yield step.remark("attack-unused", attack, card=placed.piece)


def _answers(game: Game) -> Iterator[Remark]:
    plays = {piece: step for step, _event, piece in game.told("played", "played-on")}
    for step, event, counter in game.told("stopped", "removed"):
        threat, play = event.targets[0], plays.get(counter, step)
        weight, rounds = (
            1 + SLIGHT * CARDS[threat.card].cost.total,
            game.end.round - step.before.round,
        )
        if event.kind == "stopped" and step.earns_praise:
            yield step.remark("cancelled", weight + 1, card=threat, counter=counter)
        elif event.kind == "stopped" and event.seat != game.seat:
            yield step.remark("foiled", weight, other=event.seat, card=threat, counter=counter)
        elif event.kind == "removed" and play.earns_praise and rounds:
            yield play.remark("removed", weight, card=threat, counter=counter, rounds=rounds)

    blunted = defaultdict(list)
    for step, event, counter in game.told("reduced"):
        if counter in plays and plays[counter].earns_praise:
            blunted[counter].append((step, event.targets[0]))
    for counter, ((step, threat), *later) in blunted.items():
        times = 1 + len(later)
        yield step.remark("softened", times, counter=counter, card=threat, times=times)


def _results(game: Game, step: RealmStep, piece: Piece) -> Iterator[Remark]:
    """What a card that was played did to SCP, then or later."""
    drained, restored = (_total(game.since(step), kind, piece) for kind in ("drained", "restored"))
    if restored and game.seat == RED:
        yield step.remark("undone", restored, other=BLUE, card=piece, scp=restored)
    if not step.earns_praise:
        return
    if restored:
        yield step.remark("restored", restored, card=piece, scp=restored)
    elif drained and game.seat == RED:
        yield step.remark("drained", drained, card=piece, scp=drained)
    elif isinstance(CARDS[piece.card], Asset) and game.end.sides[game.seat].find(piece.id):
        yield step.remark("built", SLIGHT, card=piece)


def _losses(game: Game) -> Iterator[Remark]:
    """Those of the debrief, each where it began."""
    for lesson in debrief_of(game.end).lessons or ():
        for step, _event, piece in game.told("drained"):
            if piece.card == lesson.card:
                was_held = lesson.whereabouts == IN_HAND and lesson.needs_reserve
                kind, scp = "lost-scp-holding" if was_held else "lost-scp", lesson.amount
                yield step.remark(kind, scp, card=piece, counter=lesson.control, scp=scp)
                break


def _chain(game: Game) -> Iterator[Remark]:
    if bonuses := [
        (step, piece) for step, _event, piece in game.told(*BONUSES) if step.earns_praise
    ]:
        step, piece = bonuses[0]
        yield step.remark("chained", SLIGHT * len(bonuses), card=piece, times=len(bonuses))


def _total(steps: Iterable[RealmStep], kind: str, piece: Piece) -> int:
    events = (event for step in steps for event in step.events)
    return sum(e.numbers["amount"] for e in events if e.kind == kind and e.piece == piece)
