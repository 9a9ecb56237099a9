"""Dealing, the order of turns, and scoring."""

from games.engine import Log, Outcome, Rng
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.chances import open_chances, settle_chances
from games.rulesets.protector.state import (
    HAND_SIZE,
    OPENING_PLAYS,
    PLAYS,
    WINNING_SCORE,
    Network,
    ProtectorState,
    Turn,
    opponent,
)

PLAY_PROMPT = "play"


def deal(round_cap: int, rng: Rng, log: Log) -> ProtectorState:
    deck = [card.slug for card in CARDS.values() for _ in range(card.copies)]
    rng.shuffle(deck)
    starter = rng.below(2)
    state = ProtectorState(
        rng=rng,
        deck=deck,
        hands=[[], []],
        networks=[Network(), Network()],
        starter=starter,
        turn=Turn(starter, OPENING_PLAYS),
        round_cap=round_cap,
    )
    for seat in (starter, opponent(starter)):
        _draw_hand(state, seat, log)
    log.tell("started", starter)
    state.ask(starter, PLAY_PROMPT)
    return state


def begin_turn(state: ProtectorState, seat: int, log: Log) -> None:
    state.turn = Turn(seat, PLAYS)
    if log.recording:
        state.turn.chances = open_chances(state)
    state.ask(seat, PLAY_PROMPT)


def end_turn(state: ProtectorState, log: Log) -> None:
    seat = state.turn.seat
    if log.recording:
        outcome = _outcome_if_scored_now(state)
        winning = outcome is not None and seat in outcome.winners
        log.chances += settle_chances(state.turn, winning=winning)

    log.tell("turn-ended", seat, targets=state.hands[seat])
    state.discards += state.hands[seat]
    state.hands[seat] = []
    _draw_hand(state, seat, log)

    if seat != state.starter:
        _score_round(state, log)
    if state.outcome is None:
        begin_turn(state, opponent(seat), log)


def _draw_hand(state: ProtectorState, seat: int, log: Log) -> None:
    hand = state.hands[seat]
    while len(hand) < HAND_SIZE and (state.deck or state.discards):
        if not state.deck:
            state.deck = [piece.card for piece in state.discards]
            state.discards = []
            state.rng.shuffle(state.deck)
            log.tell("reshuffled")
        hand.append(state.new_piece(state.deck.pop()))
    log.tell("drew", seat, targets=hand, audience=(seat,))


def _score_round(state: ProtectorState, log: Log) -> None:
    outcome = _outcome_if_scored_now(state)
    for seat, network in enumerate(state.networks):
        network.score = network.next_score
        log.tell("scored", seat, gained=network.gains, lost=network.losses, total=network.score)

    if outcome is None:
        state.tie_break |= all(network.score >= WINNING_SCORE for network in state.networks)
        state.round += 1
    else:
        state.finish(outcome)
        if outcome.winners:
            log.tell("won", outcome.winners[0])
        else:
            log.tell("tied")


def _outcome_if_scored_now(state: ProtectorState) -> Outcome | None:
    scores = tuple(network.next_score for network in state.networks)
    best = max(scores)
    capped = state.round == state.round_cap
    if scores.count(best) > 1:
        return Outcome((), scores) if capped else None
    if best >= WINNING_SCORE or capped or state.tie_break:
        return Outcome((scores.index(best),), scores)
    return None
