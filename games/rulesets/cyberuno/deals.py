"""Dealing, drawing, and what a deal costs the team that loses it."""

from games.engine import Log, Outcome, Piece, Rng
from games.rulesets.cyberuno.cards import CARDS, Data
from games.rulesets.cyberuno.state import HAND_SIZE, Deal, Settings, UnoState, team

FULL_DECK = tuple(card.slug for card in CARDS.values() for _ in range(card.copies))


def begin_match(seats: int, settings: Settings, rng: Rng, log: Log) -> UnoState:
    points = [settings.points, settings.points]
    state = UnoState(rng=rng, settings=settings, points=points, deal=Deal(0, []))
    _deal(state, seats, log)
    return state


def draw(state: UnoState, seat: int, count: int, log: Log) -> list[Piece]:
    """Fewer cards come if every other card is in somebody's hand."""
    deal = state.deal
    drawn: list[Piece] = []
    for _ in range(count):
        if not deal.deck and len(deal.discards) > 1:
            deal.deck = [piece.card for piece in deal.discards[:-1]]
            del deal.discards[:-1]
            state.rng.shuffle(deal.deck)
            log.tell("reshuffled")
        if deal.deck:
            drawn.append(state.new_piece(deal.deck.pop()))
    deal.hands[seat] += drawn
    if drawn and log.recording:
        log.tell("drew", seat, targets=drawn, audience=(seat,))
    return drawn


def take(hand: list[Piece], piece_id: int | None) -> Piece:
    place = 0
    while hand[place].id != piece_id:
        place += 1
    return hand.pop(place)


def end_deal(state: UnoState, last_out: int, log: Log) -> None:
    deal, losers = state.deal, 1 - team(last_out)
    left = [piece for hand in deal.hands[losers::2] for piece in hand]
    lost = sum(CARDS[piece.card].cost for piece in left)
    state.points[losers] -= lost
    log.tell("deal-won", last_out, targets=left, lost=lost, total=state.points[losers])

    if min(state.points) > 0 and deal.number != state.settings.deal_cap and not state.round_cap:
        _deal(state, len(deal.hands), log)
    else:
        _finish(state, left, log)


def call_time(state: UnoState, log: Log) -> None:
    """Nobody went out in the last round, so both teams pay for their cards."""
    for side in (0, 1):
        lost = sum(CARDS[p.card].cost for hand in state.deal.hands[side::2] for p in hand)
        state.points[side] -= lost
        log.tell("time-called", side, lost=lost)
    _finish(state, [piece for hand in state.deal.hands for piece in hand], log)


def _finish(state: UnoState, left: list[Piece], log: Log) -> None:
    seats = range(len(state.deal.hands))
    state.deal.seen = [[piece.id for piece in left] for _ in seats]
    scores = tuple(state.points[team(seat)] for seat in seats)
    winners = tuple(seat for seat in seats if scores[seat] > min(scores))
    state.finish(Outcome(winners, scores))
    if winners:
        log.tell("won", winners[0])
    else:
        log.tell("tied")


def _deal(state: UnoState, seats: int, log: Log) -> None:
    deck = list(FULL_DECK)
    state.rng.shuffle(deck)
    deal = state.deal = Deal(
        state.deal.number + 1,
        deck,
        hands=[[] for _ in range(seats)],
        seen=[[] for _ in range(seats)],
        turn=state.rng.below(seats),
    )
    for seat in range(seats):
        draw(state, seat, HAND_SIZE, log)
    while not isinstance(CARDS[deck[-1]], Data):
        deck.insert(state.rng.below(len(deck)), deck.pop())
    deal.discards.append(state.new_piece(deck.pop()))
    deal.colour = deal.top.suit
    log.tell("dealt", deal.turn, deal.discards[0], deal=deal.number)
