"""Moving cards between the deck, the hand, the table and the discards."""

from collections.abc import Iterable

from games.engine import Log
from games.rulesets.defender.card_types import Subtype
from games.rulesets.defender.network import Placed
from games.rulesets.defender.state import DefenderState


def draw(state: DefenderState, seat: int, count: int, log: Log) -> None:
    supply = state.supplies[seat]
    drawn = [state.new_piece(supply.deck.pop()) for _ in range(min(count, len(supply.deck)))]
    supply.hand += drawn
    if drawn:
        log.tell("drew", seat, targets=drawn, audience=(seat,))


def remove(state: DefenderState, seat: int, cards: Iterable[Placed], log: Log) -> None:
    """Discard cards from a seat's network, with whatever is attached to or aimed at them."""
    network = state.networks[seat]
    for placed in cards:
        if placed not in network.placed:
            continue  # it left with its host
        attached = network.attached_to(placed.piece.id)
        if backup := next((each for each in attached if each.card.saves_data), None):
            _restore_data(state, seat, backup, attached, log)
        remove(state, seat, attached, log)
        network.placed.remove(placed)
        state.supplies[placed.owner].discards.append(placed.piece)


def use_up(state: DefenderState, seat: int, guard: Placed, log: Log) -> None:
    remove(state, seat, [guard], log)
    if guard.card.returns_to_deck:
        supply = state.supplies[seat]
        supply.deck.insert(0, supply.discards.pop().card)


def _restore_data(
    state: DefenderState, seat: int, backup: Placed, attached: list[Placed], log: Log
) -> None:
    saved = [each for each in attached if Subtype.DATA in each.card.subtypes and each is not backup]
    for each in saved:
        state.networks[seat].placed.remove(each)
        state.supplies[seat].hand.append(state.new_piece(each.piece.card))
    if saved:
        log.tell("restored", seat, backup.piece, [each.piece for each in saved])
