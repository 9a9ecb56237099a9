"""What each kind of card does when it is played."""

from collections.abc import Sequence

from games.engine import Log, Move, Piece
from games.rulesets.protector.card_types import Asset, Attack, Defense, Effect, Mishap
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.state import RAIDED_CARDS, ProtectorState, opponent


def play_card(state: ProtectorState, seat: int, move: Move, log: Log) -> None:
    piece = next(held for held in state.hands[seat] if held.id == move.piece)
    state.hands[seat].remove(piece)
    state.turn.played.append(piece.card)
    log.tell("played", seat, piece)

    victim = opponent(seat)
    mine, theirs = state.networks[seat], state.networks[victim]
    match card := CARDS[piece.card]:
        case Asset():
            mine.assets.append(piece)
        case Defense():
            mine.defenses.append(piece)
            if stopped := mine.attacks_stopped_by(card):
                _discard(state, mine.attacks, stopped)
                log.tell("stopped", seat, piece, stopped)
        case Attack():
            theirs.attacks.append(piece)
            if broken := theirs.defense(card.breaks):
                _discard(state, theirs.defenses, [broken])
                log.tell("knocked-out", victim, piece, [broken])
        case Mishap():
            _suffer(state, victim, card, piece, move.target, log)
            state.discards.append(piece)


def _suffer(
    state: ProtectorState, victim: int, card: Mishap, piece: Piece, target: int | None, log: Log
) -> None:
    network, hand = state.networks[victim], state.hands[victim]
    if shield := network.defense(card.absorbed_by):
        _discard(state, network.defenses, [shield])
        log.tell("knocked-out", victim, piece, [shield])
    elif card.effect is Effect.DISCARD_ASSET:
        chosen = [asset for asset in network.assets if asset.id == target]
        _discard(state, network.assets, chosen)
        log.tell("knocked-out", victim, piece, chosen)
    elif hand:
        shuffled = hand.copy()
        state.rng.shuffle(shuffled)
        lost = shuffled[:RAIDED_CARDS]
        _discard(state, hand, lost)
        log.tell("raided", victim, piece, lost)


def _discard(state: ProtectorState, zone: list[Piece], pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        zone.remove(piece)
        state.discards.append(piece)
