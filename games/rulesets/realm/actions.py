"""Declaring a play or an attack, reacting to it, and resolving it."""

from games.engine import Log, Move, Piece
from games.rulesets.realm import legality, zones
from games.rulesets.realm.card_types import Operator
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.effects import Effect
from games.rulesets.realm.legality import CHAIN, Terms
from games.rulesets.realm.resources import add, less
from games.rulesets.realm.side import Placed
from games.rulesets.realm.state import MOST_SCP_PER_ATTACK, Action, Deed, RealmState, opponent
from games.rulesets.realm.vocabulary import HARMFUL, Aura, Manner, Phase, Verb


def declare_play(state: RealmState, seat: int, move: Move, log: Log) -> None:
    piece, (bonus, payment) = _pay_for(state, seat, move), Terms.of(move)
    action, side = Action(Deed.PLAY, seat, piece, move.target, payment), state.sides[seat]
    target = _target(state, action)
    log.tell("played-on" if target else "played", seat, piece, [target.piece] if target else [])
    if action.card.phase:
        state.chain = CHAIN.index(action.card.phase)
    if bonus:
        log.tell(f"bonus-{bonus}", seat, piece)
    if bonus == legality.DRAW:
        zones.draw(state, seat, 1, log)
    action.extra_attack = int(bonus == legality.ATTACK)
    if action.does_harm:
        action.boost, side.payload = side.payload + (bonus == legality.DAMAGE), 0
    state.actions.append(action)


def declare_attack(state: RealmState, seat: int, move: Move, log: Log) -> None:
    attacker = next(each for each in state.sides[seat].placed if each.piece.id == move.piece)
    attacker.has_fought = True
    action = Action(Deed.ATTACK, seat, attacker.piece, move.target)
    target = _target(state, action)
    kind, targets = ("attacked-card", [target.piece]) if target else ("attacked", [])
    log.tell(kind, seat, attacker.piece, targets)
    state.actions.append(action)


def react(state: RealmState, action: Action, move: Move, log: Log) -> None:
    seat = opponent(action.seat)
    piece = _pay_for(state, seat, move)
    card = CARDS[piece.card]
    log.tell("played", seat, piece)
    if card.answer and card.answer.manner is Manner.CANCELS:
        action.is_cancelled = True
        log.tell("stopped", seat, piece, [action.piece])
    elif card.answer and card.answer.manner is Manner.REDUCES:
        action.reduced = card.answer.amount
        log.tell("reduced", seat, piece, [action.piece], amount=action.reduced)
    for verb, amount in card.effects.items():
        Effect(state, seat, piece, None, log).do(verb, amount)
    _put_in_discards(state, seat, piece)


def resolve(state: RealmState, action: Action, log: Log) -> None:
    side, card = state.sides[action.seat], action.card
    if action.deed is Deed.PLAY and card.stays and not action.is_cancelled:
        side.spent = less(side.spent, action.paid)
        side.placed.append(Placed(action.piece, action.paid, extra_attack=action.extra_attack))
    if not action.is_cancelled:
        if action.does_harm:
            action.reduced += _soften(state, action.seat, action.piece, log)
        (_fight if action.deed is Deed.ATTACK else _take_effect)(state, action, log)
    if action.deed is Deed.PLAY and (action.is_cancelled or not card.stays):
        _put_in_discards(state, action.seat, action.piece)


def _pay_for(state: RealmState, seat: int, move: Move) -> Piece:
    side = state.sides[seat]
    side.spent = add(side.spent, Terms.of(move).payment)
    return state.supplies[seat].take(move.piece)


def _put_in_discards(state: RealmState, seat: int, piece: Piece) -> None:
    state.supplies[seat].discards.append(piece)
    if slot := CARDS[piece.card].slot:
        state.sides[seat].last_used[slot] = piece.card


def _target(state: RealmState, action: Action) -> Placed | None:
    return state.sides[0].find(action.target) or state.sides[1].find(action.target)


def _soften(state: RealmState, seat: int, piece: Piece, log: Log) -> int:
    """What the other team's cards in play take off this one's harm."""
    total = 0
    for guard in state.sides[opponent(seat)].guards(CARDS[piece.card], Manner.SOFTENS):
        amount = guard.card.answer.amount if guard.card.answer else 0
        total += amount
        log.tell("reduced", opponent(seat), guard.piece, [piece], amount=amount)
    return total


def _take_effect(state: RealmState, action: Action, log: Log) -> None:
    """A boost adds to a card's first harm alone, but a reduction comes off each."""
    target, boost = _target(state, action), action.boost
    effect = Effect(state, action.seat, action.piece, target, log)
    for verb, amount in action.effects.items():
        if verb in HARMFUL:
            aura = effect.mine.aura(Aura.DAMAGE) if verb is Verb.DAMAGE else 0
            effect.do(verb, amount + boost + aura - action.reduced)
            boost = 0
        else:
            effect.do(verb, amount)
    zones.destroy_the_fallen(state, action.piece, log)

    if action.card.phase is Phase.EXPLOIT and target and target in effect.theirs.assets:
        target.is_compromised = True
        log.tell("compromised", action.seat, action.piece, [target.piece])
    if action.card.phase is Phase.OBJECTIVES:
        state.consequences.append(action.piece)


def _fight(state: RealmState, action: Action, log: Log) -> None:
    mine, theirs = state.sides[action.seat], state.sides[opponent(action.seat)]
    attacker = next(each for each in mine.placed if each.piece == action.piece)
    strength = mine.attack_of(attacker)
    defender = theirs.find(action.blocker) or theirs.find(action.target)
    if defender is None:
        # The cap comes first, or no reduction would make any difference to an APT.
        loss = min(strength, MOST_SCP_PER_ATTACK) - action.reduced
        zones.lose_scp(state, loss, action.piece, log)
        return
    Effect(state, action.seat, attacker.piece, defender, log).damage(strength - action.reduced)
    if isinstance(defender.card, Operator):
        riposte = Effect(state, opponent(action.seat), defender.piece, attacker, log)
        softened = _soften(state, riposte.seat, defender.piece, log)
        riposte.damage(theirs.attack_of(defender) - softened)
    zones.destroy_the_fallen(state, action.piece, log)
