"""Calling UNO, and catching whoever forgets."""

from games.engine import Log
from games.rulesets.cyberuno.deals import draw
from games.rulesets.cyberuno.legality import catchable
from games.rulesets.cyberuno.state import CAUGHT_DRAWS, Deal, UnoState


def settle_call(deal: Deal, seat: int, *, called: bool, log: Log) -> None:
    deal.calling = None
    if called:
        log.tell("called", seat)
    else:
        deal.uncalled.append(seat)
        deal.catchers = sorted({*deal.catchers, *deal.opponents(seat)})


def catch(state: UnoState, catcher: int, seat: int, log: Log) -> None:
    log.tell("caught", catcher, aimed_at=seat, count=CAUGHT_DRAWS)
    state.deal.uncalled.remove(seat)  # with nothing left to draw, they would stay catchable
    draw(state, seat, CAUGHT_DRAWS, log)


def close_catches(deal: Deal) -> None:
    deal.uncalled, deal.catchers = [], []


def drop_lapsed_catches(deal: Deal) -> None:
    """Only someone who still holds a single card can be caught."""
    deal.uncalled = [seat for seat in deal.uncalled if len(deal.hands[seat]) == 1]
    deal.catchers = [each for each in deal.catchers if deal.hands[each] and catchable(deal, each)]
