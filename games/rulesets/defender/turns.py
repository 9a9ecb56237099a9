"""What each answer does, and the order of turns."""

from games.engine import Log, Move, Prompt
from games.rulesets.defender import dealing, effects, prompts, scoring, zones
from games.rulesets.defender.chances import excuse_busy_turn, open_chances
from games.rulesets.defender.state import DRAWS, HAND_LIMIT, DefenderState, Phase, Turn


def answer(state: DefenderState, prompt: Prompt, move: Move, log: Log) -> None:
    seat = prompt.seat
    if state.hit:
        effects.answer_hit(state, state.hit, move, log)
    elif move.choice:
        dealing.start_network(state, seat, move.choice)
        state.owing.remove(seat)
    elif move == prompts.END_TURN:
        state.phase = Phase.DISCARDING
    elif move == prompts.PASS:
        state.passed.append(seat)
    elif move.verb == "discard":
        piece = state.supplies[seat].take(move.piece)
        state.supplies[seat].discards.append(piece)
        log.tell("discarded", seat, piece)
    elif move.verb == "use":
        effects.sweep(state, seat, move, log)
    else:
        effects.play_card(state, seat, move, log)
    advance(state, log)


def advance(state: DefenderState, log: Log) -> None:
    """Move on until somebody has a decision to make, or the game is over."""
    while state.outcome is None and state.hit is None and _step(state, log):
        pass
    if state.outcome is None:
        state.ask_only(prompts.owed_prompts(state))
        if log.recording:
            for prompt in state.prompts:
                open_chances(state, prompt)


def _step(state: DefenderState, log: Log) -> bool:
    """Returns whether anything happened."""
    turn = state.turn
    if state.phase is Phase.SETTING_UP and not state.owing:
        dealing.deal_hands(state, log)
    elif state.phase is Phase.DISCARDING and turn and _may_draw(state, turn.seat):
        _end_turn(state, turn, log)
    elif state.phase is Phase.LAST_CALL and not _still_called(state):
        scoring.score_round(state, log)
        state.turn, state.turns_begun = None, 0
    else:
        return False
    if state.outcome is None:
        _begin_next_turn(state, log)
    return True


def _may_draw(state: DefenderState, seat: int) -> bool:
    return len(state.supplies[seat].hand) <= HAND_LIMIT


def _still_called(state: DefenderState) -> list[int]:
    state.owing = [s for s in state.owing if s not in state.passed and state.supplies[s].hand]
    return state.owing


def _end_turn(state: DefenderState, turn: Turn, log: Log) -> None:
    excuse_busy_turn(state, turn)
    log.tell("turn-ended", turn.seat)
    is_short = len(state.supplies[turn.seat].deck) < DRAWS
    if is_short and not state.shares_deck:
        scoring.run_out_of_cards(state, turn.seat, log)
        return
    zones.draw(state, turn.seat, DRAWS, log)
    if is_short and not state.is_last_round:
        state.is_last_round = True
        log.tell("last-round", turn.seat)


def _begin_next_turn(state: DefenderState, log: Log) -> None:
    seats = len(state.networks)
    state.passed = []
    while state.turns_begun < seats:
        seat = (state.starter + state.turns_begun) % seats
        state.turns_begun += 1
        network = state.networks[seat]
        if network.outages:
            network.outages[0].rounds_left = 1
            log.tell("skipped", seat, network.outages[0].piece)
        elif not network.is_out:
            state.turn, state.phase = Turn(seat), Phase.PLAYING
            return
    state.phase = Phase.LAST_CALL
    state.owing = [seat for seat in state.seats_in if not state.turn or seat != state.turn.seat]
