"""The end of a round, and the ways in which a game ends."""

from games.engine import Log, Outcome
from games.rulesets.defender import zones
from games.rulesets.defender.chances import miss_chances
from games.rulesets.defender.decks import BYTES_PER_ROUND, BYTES_PER_ROUND_WON, ROUNDS_PAID
from games.rulesets.defender.state import LOSING_SCORE, WINNING_SCORE, DefenderState


def score_round(state: DefenderState, log: Log) -> None:
    _add_points(state, log)
    playing = state.seats_in
    standing = [seat for seat in playing if state.networks[seat].score > LOSING_SCORE]
    contenders = standing or playing
    best = max(state.networks[seat].score for seat in contenders)
    leaders = [seat for seat in contenders if state.networks[seat].score == best]
    is_over = (
        len(standing) <= 1
        or state.is_last_round
        or state.round == state.round_cap
        or (len(leaders) == 1 and best >= WINNING_SCORE + state.tie_break)
    )
    winners = leaders if is_over and len(leaders) == 1 else []
    miss_chances(state, winners, log)

    for seat in playing:
        if seat not in contenders:
            log.tell("collapsed", seat, total=state.networks[seat].score)
            if not is_over:
                _eliminate(state, seat, log)
    if is_over:
        _finish(state, winners, log)
        return
    state.tie_break |= best >= WINNING_SCORE
    for seat in state.seats_in:
        _count_down(state, seat, log)
    state.round += 1


def run_out_of_cards(state: DefenderState, seat: int, log: Log) -> None:
    log.tell("decked", seat)
    if len(others := state.opponents(seat)) == 1:
        _finish(state, others, log)
    else:
        _eliminate(state, seat, log)


def _add_points(state: DefenderState, log: Log) -> None:
    nets = {}
    for seat in state.seats_in:
        network = state.networks[seat]
        gained, lost = network.gains, network.losses
        nets[seat] = gained - lost
        network.score += nets[seat]
        log.tell("scored", seat, gained=gained, lost=lost, total=network.score)
    best = [seat for seat, net in nets.items() if net == max(nets.values())]
    if len(best) == 1:
        state.networks[best[0]].rounds_won += 1


def _count_down(state: DefenderState, seat: int, log: Log) -> None:
    network, supply = state.networks[seat], state.supplies[seat]
    expired = []
    for placed in network.placed:
        if placed.card.drains_deck and supply.deck:
            supply.discards.append(state.new_piece(supply.deck.pop()))
            log.tell("drained", seat, placed.piece, supply.discards[-1:])
        if placed.rounds_left == 1:
            expired.append(placed)
        placed.rounds_left = max(0, placed.rounds_left - 1)
    if expired:
        log.tell("expired", seat, targets=[each.piece for each in expired])
        zones.remove(state, seat, expired, log)


def _eliminate(state: DefenderState, seat: int, log: Log) -> None:
    state.networks[seat].is_out = True
    state.retired[seat] = _bytes_earned(state, seat)
    for each, network in enumerate(state.networks):
        leaving = [placed for placed in network.placed if seat in (each, placed.owner)]
        zones.remove(state, each, reversed(leaving), log)


def _bytes_earned(state: DefenderState, seat: int) -> int:
    for_finishing = BYTES_PER_ROUND * min(state.round, ROUNDS_PAID)
    return for_finishing + BYTES_PER_ROUND_WON * state.networks[seat].rounds_won


def _finish(state: DefenderState, winners: list[int], log: Log) -> None:
    scores = tuple(network.score for network in state.networks)
    earned = tuple(
        state.retired.get(seat) or _bytes_earned(state, seat) for seat in range(len(scores))
    )
    state.finish(Outcome(tuple(winners), scores, earned))
    if winners:
        log.tell("won", winners[0])
    else:
        log.tell("tied")
