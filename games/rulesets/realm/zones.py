"""Moving cards between the deck, the hand, the table and the discards; and the gauge."""

from games.engine import Log, Piece
from games.rulesets.realm.card_types import Realm
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.side import Placed
from games.rulesets.realm.state import BLUE, FULL_SCP, RED, Loss, RealmState
from games.rulesets.realm.vocabulary import Aura


def draw(state: RealmState, seat: int, count: int, log: Log) -> None:
    supply = state.supplies[seat]
    drawn = [state.new_piece(supply.deck.pop()) for _ in range(min(count, len(supply.deck)))]
    supply.hand += drawn
    supply.seen += [piece.id for piece in drawn[: supply.deck_seen]]
    supply.deck_seen = max(0, supply.deck_seen - len(drawn))
    if drawn:
        log.tell("drew", seat, targets=drawn, audience=(seat,))


def fetch_realm(state: RealmState, seat: int, log: Log) -> None:
    """It takes a color that the team lacks if there is one, shows it, and shuffles."""
    supply = state.supplies[seat]
    owned = {each.piece.card for each in state.sides[seat].placed} | {p.card for p in supply.hand}
    realms = [slug for slug in supply.deck if isinstance(CARDS[slug], Realm)]
    if realms:
        piece = state.new_piece(next((slug for slug in realms if slug not in owned), realms[0]))
        supply.deck.remove(piece.card)
        state.rng.shuffle(supply.deck)
        supply.deck_seen = 0
        supply.hand.append(piece)
        supply.seen.append(piece.id)
        log.tell("fetched", seat, piece)


def discard(state: RealmState, seat: int, placed: Placed) -> None:
    state.sides[seat].placed.remove(placed)
    state.supplies[seat].discards.append(placed.piece)


def destroy_the_fallen(state: RealmState, cause: Piece, log: Log) -> None:
    """One at a time, since losing a partner can take an Asset's last point of Defense."""
    for seat, side in enumerate(state.sides):
        while fallen := next((e for e in side.placed if e.damage and side.health_of(e) <= 0), None):
            discard(state, seat, fallen)
            log.tell("destroyed", seat, cause, [fallen.piece])
            lose_scp(state, fallen.card.loss, cause, log)


def lose_scp(state: RealmState, amount: int, cause: Piece, log: Log) -> None:
    if (amount := min(amount, state.scp)) <= 0:
        return
    state.scp -= amount
    log.tell("drained", RED, cause, amount=amount, scp=state.scp)
    for loss in state.losses:
        if (loss.round, loss.card) == (state.round, cause.card):
            loss.amount += amount
            return
    answers = {card.slug for card in CARDS[cause.card].countered_by}
    held = [piece.card for piece in state.supplies[BLUE].hand if piece.card in answers]
    state.losses.append(Loss(state.round, cause.card, amount, held))


def restore_scp(state: RealmState, amount: int, cause: Piece, log: Log) -> None:
    amount = min(amount, FULL_SCP - state.scp)
    if amount and state.sides[RED].aura(Aura.NO_RESTORING):
        log.tell("not-restored", BLUE, cause)
    elif amount:
        state.scp += amount
        log.tell("restored", BLUE, cause, amount=amount, scp=state.scp)
