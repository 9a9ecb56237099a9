"""What each answer does, and how the turn passes on."""

from games.engine import Log, Move, Piece, Prompt
from games.rulesets.cyberuno import calls, legality
from games.rulesets.cyberuno.cards import CARDS, Effect
from games.rulesets.cyberuno.deals import call_time, draw, end_deal, take
from games.rulesets.cyberuno.state import (
    CHALLENGE_DRAWS,
    MISSED_TURN_COST,
    Deal,
    Play,
    UnoState,
    team,
)


def answer(state: UnoState, prompt: Prompt, move: Move, log: Log) -> None:
    deal, seat = state.deal, prompt.seat
    match prompt.kind:
        case legality.TURN | legality.DRAWN | legality.PENALTY:
            _take_turn(state, seat, move, log)
        case legality.CALL:
            calls.settle_call(deal, seat, called=move == legality.CALL_UNO, log=log)
        case legality.CATCH if move.seat is not None:
            calls.catch(state, seat, move.seat, log)
        case legality.CATCH:
            deal.catchers.remove(seat)
        case legality.CHALLENGE if deal.pending:
            _answer_update(state, deal.pending, seat, move, log)
        case legality.PHISHED if deal.pending:
            _answer_phishing(state, deal.pending, seat, move, log)
    if state.outcome is None and 0 < state.round_cap < state.round:
        state.round = state.round_cap
        call_time(state, log)
    if state.outcome is None:
        if state.deal.uncalled or state.deal.catchers:
            calls.drop_lapsed_catches(state.deal)
        state.ask_only(legality.owed_prompts(state.deal))


def _take_turn(state: UnoState, seat: int, move: Move, log: Log) -> None:
    deal = state.deal
    if deal.uncalled:
        calls.close_catches(deal)
    drawn, deal.drawn = deal.drawn, None
    if move.piece is not None:
        _play(state, seat, move, log)
        return
    is_charged = state.settings.charges_missed_turns
    if move == legality.ACCEPT:
        _take_penalty(state, seat, log)
    elif move == legality.DRAW and (cards := draw(state, seat, 1, log)):
        deal.drawn = cards[0]
        log.tell("picked-up", seat)
        return
    elif drawn and (not is_charged or legality.goes_on_top(deal, drawn)):
        log.tell("kept", seat)  # with no charge, nobody need know whether it could be played
    else:
        log.tell("stuck", seat)
        _charge_missed_turn(state, seat, log)
    _pass_turn(state, seat)


def _play(state: UnoState, seat: int, move: Move, log: Log) -> None:
    deal = state.deal
    was_on, colour = deal.discards[-1], deal.colour
    piece = _put_down(state, seat, move, log)
    card, hand = CARDS[piece.card], deal.hands[seat]
    if deal.penalty and card in CARDS[was_on.card].countered_by:
        log.tell("stopped", seat, piece, [was_on])
        deal.penalty = 0
    deal.penalty += card.draws

    if not hand and deal.team_is_out(team(seat)):
        if deal.penalty:
            _take_penalty(state, deal.next_seat(seat), log)
        end_deal(state, seat, log)
    elif card.effect is None:
        _pass_turn(state, seat)
    elif move.seat is not None and card.effect is Effect.PEEK:
        deal.pending = Play(seat, piece, move.seat, asking=[move.seat])
    elif move.seat is not None:
        _swap_hands(deal, seat, move.seat, log)
        _pass_turn(state, seat)
    elif card.effect is Effect.BLUFF and hand:
        was_bluff = legality.holds_match(hand, CARDS[was_on.card], colour)
        deal.pending = Play(
            seat,
            piece,
            was_bluff=was_bluff,
            to_match=(was_on.card, colour),
            asking=deal.opponents(seat),
        )
    elif card.effect is Effect.SKIP:
        skipped = deal.next_seat(seat)
        log.tell("skipped", skipped, piece)
        _charge_missed_turn(state, skipped, log)
        _pass_turn(state, skipped)
    else:
        _pass_turn(state, seat)


def _put_down(state: UnoState, seat: int, move: Move, log: Log) -> Piece:
    deal, hand = state.deal, state.deal.hands[seat]
    piece = take(hand, move.piece)
    card = CARDS[piece.card]
    must_call = len(hand) == 1 and legality.needs_call(card)
    deal.discards.append(piece)
    deal.colour = move.choice or card.suit or deal.colour

    if log.recording:
        log.tell("played" if move.seat is None else "played-on", seat, piece, aimed_at=move.seat)
        if move.choice:
            log.tell("named-colour", seat, suit=move.choice)
    if must_call and state.settings.is_timed:
        deal.calling = seat
    elif must_call:
        calls.settle_call(deal, seat, called=move.verb == legality.PLAY_AND_CALL, log=log)
    elif not hand:
        log.tell("went-out", seat)
    return piece


def _answer_update(state: UnoState, play: Play, seat: int, move: Move, log: Log) -> None:
    play.asking.remove(seat)
    if move == legality.CALL_BLUFF:
        play.asking = []
        log.tell("challenged", seat, aimed_at=play.seat)
        _show_hand(state.deal, play.seat, seat, log)
        verdict, loser = ("bluffed", play.seat) if play.was_bluff else ("was-honest", seat)
        log.tell(verdict, play.seat, aimed_at=seat, count=CHALLENGE_DRAWS)
        draw(state, loser, CHALLENGE_DRAWS, log)
    if not play.asking:
        _pass_turn(state, play.seat)


def _answer_phishing(state: UnoState, play: Play, seat: int, move: Move, log: Log) -> None:
    if move == legality.ACCEPT:
        log.tell("phished", play.seat, play.piece, aimed_at=seat)
        _show_hand(state.deal, seat, play.seat, log)
    else:
        log.tell("stopped", seat, _put_down(state, seat, move, log), [play.piece])
    if state.deal.team_is_out(team(seat)):
        end_deal(state, seat, log)
    else:
        _pass_turn(state, play.seat)


def _show_hand(deal: Deal, owner: int, viewer: int, log: Log) -> None:
    _remember(deal, viewer, deal.hands[owner])
    log.tell("shown", owner, targets=deal.hands[owner], audience=(viewer,))


def _swap_hands(deal: Deal, seat: int, other: int, log: Log) -> None:
    for each in (seat, other):
        _remember(deal, each, deal.hands[each])
    deal.hands[seat], deal.hands[other] = deal.hands[other], deal.hands[seat]
    log.tell("swapped", seat, aimed_at=other)


def _remember(deal: Deal, seat: int, pieces: list[Piece]) -> None:
    deal.seen[seat] = sorted({piece.id for piece in pieces}.union(deal.seen[seat]))


def _take_penalty(state: UnoState, seat: int, log: Log) -> None:
    deal = state.deal
    log.tell("infected", seat, deal.discards[-1], count=deal.penalty)
    draw(state, seat, deal.penalty, log)
    deal.penalty = 0


def _charge_missed_turn(state: UnoState, seat: int, log: Log) -> None:
    if state.settings.charges_missed_turns:
        state.points[team(seat)] -= MISSED_TURN_COST
        log.tell("charged", seat, lost=MISSED_TURN_COST)


def _pass_turn(state: UnoState, seat: int) -> None:
    deal = state.deal
    deal.pending = None
    deal.turn = deal.next_seat(seat)
    state.turns_taken += 1
    state.round = 1 + state.turns_taken // len(deal.hands)
