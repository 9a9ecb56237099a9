"""What each answer does, the steps of a turn, and the three results."""

from collections import Counter

from games.engine import Log, Move, Outcome, Prompt, Rng
from games.rulesets.realm import actions, legality, prompts, zones
from games.rulesets.realm.decks import deck_for
from games.rulesets.realm.options import ROUND_CAPS
from games.rulesets.realm.resources import NOTHING
from games.rulesets.realm.side import Placed, Side
from games.rulesets.realm.state import (
    BLUE,
    BLUE_WINS_FROM,
    DISRUPTION_FROM,
    FULL_SCP,
    HAND_SIZE,
    RED,
    Action,
    Deed,
    RealmState,
    Stage,
    Step,
    Supply,
    opponent,
)
from games.rulesets.realm.wording import TEAMS


def deal(tiers: tuple[str, ...], mode: str, rng: Rng, log: Log) -> RealmState:
    decks = [deck_for(team, tier, mode) for team, tier in zip(TEAMS, tiers, strict=True)]
    state = RealmState(
        rng=rng,
        supplies=[Supply(list(Counter(deck).elements())) for deck in decks],
        sides=[Side(), Side()],
        round_cap=ROUND_CAPS[mode],
        blue_cards=list(decks[BLUE]),
        tiers=tiers,
        mode=mode,
        deciding=[BLUE, RED],
    )
    for seat in (BLUE, RED):
        _draw_new_hand(state, seat, log)
    advance(state, log)
    return state


def answer(state: RealmState, prompt: Prompt, move: Move, log: Log) -> None:
    seat = prompt.seat
    if prompt.kind == prompts.MULLIGAN:
        state.deciding.remove(seat)
        if move == prompts.REDRAW:
            log.tell("redrew", seat)
            _draw_new_hand(state, seat, log)
    elif prompt.kind == prompts.RESOURCES:
        state.step = Step.MAIN
        if move != prompts.SKIP:
            state.sides[seat].placed.append(Placed(state.supplies[seat].take(move.piece)))
            log.tell("played", seat, state.sides[seat].placed[-1].piece)
    elif prompt.kind == prompts.DISCARD:
        state.supplies[seat].discards.append(state.supplies[seat].take(move.piece))
        log.tell("discarded", seat, state.supplies[seat].discards[-1])
    elif prompt.kind == prompts.MAIN:
        _main_step(state, seat, move, log)
    else:
        _respond(state, state.actions[0], move, log)
    advance(state, log)


def advance(state: RealmState, log: Log) -> None:
    """Move on until somebody has a decision to make, or the game is over."""
    while state.outcome is None:
        if state.actions and _is_ready(state, state.actions[0]):
            actions.resolve(state, state.actions.pop(0), log)
            if state.scp <= DISRUPTION_FROM:
                state.history.append(state.scp)
                _finish(state, log)
        elif state.step is Step.MULLIGAN and not state.deciding:
            _begin_turn(state, BLUE, log)
        elif state.step is Step.END and not state.actions and _is_within_limit(state):
            _end_turn(state, log)
        else:
            state.ask_only(prompts.owed_prompts(state))
            return


def _main_step(state: RealmState, seat: int, move: Move, log: Log) -> None:
    if move.verb == "attack":
        actions.declare_attack(state, seat, move, log)
    elif move != prompts.END_TURN:
        actions.declare_play(state, seat, move, log)
    else:
        state.step = Step.END
        triggered = (each for each in state.sides[seat].active if each.card.each_turn)
        state.actions += [Action(Deed.TRIGGER, seat, each.piece) for each in triggered]


def _respond(state: RealmState, action: Action, move: Move, log: Log) -> None:
    seat = opponent(action.seat)
    if action.stage is Stage.BLOCKING:
        action.stage, action.blocker = Stage.READY, move.piece
        if blocker := state.sides[seat].find(move.piece):
            blocker.has_fought = True
            log.tell("blocked", seat, blocker.piece, [action.piece])
        return
    action.stage = Stage.ANSWERED
    state.is_passing = move == prompts.PASS_FOR_TURN
    if move.piece is not None:
        actions.react(state, action, move, log)


def _is_ready(state: RealmState, action: Action) -> bool:
    if action.stage is Stage.ANNOUNCED:
        action.stage = Stage.REACTING if prompts.opens_window(state, action) else Stage.ANSWERED
    if action.stage is Stage.ANSWERED:
        is_attack = action.deed is Deed.ATTACK and not action.is_cancelled
        may_block = is_attack and legality.blockers(state, action)
        action.stage = Stage.BLOCKING if may_block else Stage.READY
    return action.stage is Stage.READY


def _is_within_limit(state: RealmState) -> bool:
    return len(state.supplies[state.turn].hand) <= HAND_SIZE


def _draw_new_hand(state: RealmState, seat: int, log: Log) -> None:
    supply = state.supplies[seat]
    supply.deck += [piece.card for piece in supply.hand]
    supply.hand = []
    state.rng.shuffle(supply.deck)
    zones.draw(state, seat, HAND_SIZE, log)


def _begin_turn(state: RealmState, seat: int, log: Log) -> None:
    state.turn, state.step, state.is_passing = seat, Step.RESOURCES, False
    log.tell("turn-began", seat, suit=list(TEAMS)[seat], round=state.round)
    if (state.round, seat) != (1, BLUE):
        zones.draw(state, seat, 1, log)
    state.sides[seat].spent, state.sides[seat].surge = NOTHING, 0


def _end_turn(state: RealmState, log: Log) -> None:
    seat = state.turn
    for side in state.sides:
        for placed in side.placed:
            placed.has_fought, placed.extra_attack = False, 0
    for placed in state.sides[seat].placed:
        placed.is_disabled = False
    state.history.append(state.scp)
    if seat == RED and state.round == state.round_cap:
        _finish(state, log)
        return
    state.round += seat == RED
    _begin_turn(state, opponent(seat), log)


def _finish(state: RealmState, log: Log) -> None:
    scores = (state.scp, FULL_SCP - state.scp)
    state.actions = []
    if state.scp <= DISRUPTION_FROM:
        state.finish(Outcome((RED,), scores, result="service-disruption"))
        log.tell("disrupted", RED, scp=state.scp)
    elif state.scp >= BLUE_WINS_FROM:
        state.finish(Outcome((BLUE,), scores, result="service-held"))
        log.tell("held", BLUE, scp=state.scp)
    else:
        state.finish(Outcome((), scores, result="at-risk"))
        log.tell("at-risk", scp=state.scp)
