"""What a card does when it is played or used."""

from games.engine import Log, Move, Piece
from games.rulesets.defender import chances, zones
from games.rulesets.defender.card_types import Effect, Remedy
from games.rulesets.defender.cards import CARDS
from games.rulesets.defender.network import Placed
from games.rulesets.defender.prompts import ACCEPT, awaits_target
from games.rulesets.defender.state import CONFERENCE_DRAWS, DefenderState, Hit, Phase


def play_card(state: DefenderState, seat: int, move: Move, log: Log) -> None:
    piece = state.supplies[seat].take(move.piece)
    if state.turn and not CARDS[piece.card].is_event:
        state.turn.plays_left -= 1
        chances.count_play(state, state.turn, CARDS[piece.card], move.target)
    if move.seat is None:
        log.tell("played", seat, piece)
        _help(state, seat, piece, move.target, log)
    else:
        log.tell("played-on", seat, piece, aimed_at=move.seat)
        _send(state, Hit(piece, seat, move.seat, move.target), log)


def sweep(state: DefenderState, seat: int, move: Move, log: Log) -> None:
    network = state.networks[seat]
    if state.turn:
        state.turn.has_swept = True
    _clear(state, seat, network.find(move.piece).piece, [network.find(move.target)], log)


def answer_hit(state: DefenderState, hit: Hit, move: Move, log: Log) -> None:
    state.hit = None
    if awaits_target(hit):
        hit.target = move.piece
        _send(state, hit, log)
    elif move == ACCEPT:
        _land(state, hit, log)
    else:
        _cancel(state, hit, state.networks[hit.victim].find(move.piece), log)


def _help(state: DefenderState, seat: int, piece: Piece, target: int | None, log: Log) -> None:
    card, mine = CARDS[piece.card], state.networks[seat]
    if card.effect is Effect.DISCARD_TARGET:
        log.tell("replaced", seat, piece, [mine.find(target).piece])
        zones.remove(state, seat, [mine.find(target)], log)
    elif card.effect is Effect.DRAW:
        zones.draw(state, seat, CONFERENCE_DRAWS, log)
    elif card.remedy is Remedy.CURE:
        _clear(state, seat, piece, [mine.find(target)], log)
    elif card.remedy is Remedy.WALL and (stopped := mine.threats_stopped_by(card, target)):
        _clear(state, seat, piece, stopped, log)
    _put_away(state, piece, owner=seat, seat=seat, target=target)


def _clear(
    state: DefenderState, seat: int, counter: Piece, threats: list[Placed], log: Log
) -> None:
    log.tell("stopped", seat, counter, [each.piece for each in threats])
    chances.take_chances(state, seat, counter.card, threats, log)
    zones.remove(state, seat, threats, log)


def _send(state: DefenderState, hit: Hit, log: Log) -> None:
    card, theirs = CARDS[hit.piece.card], state.networks[hit.victim]
    if awaits_target(hit) or theirs.guard(card, hit.target, Remedy.OFFER):
        state.hit = hit
    elif guard := theirs.guard(card, hit.target, Remedy.ABSORB):
        _cancel(state, hit, guard, log)
    else:
        _land(state, hit, log)


def _cancel(state: DefenderState, hit: Hit, guard: Placed, log: Log) -> None:
    log.tell("stopped", hit.victim, guard.piece, [hit.piece])
    zones.use_up(state, hit.victim, guard, log)
    state.supplies[hit.owner].discards.append(hit.piece)


def _land(state: DefenderState, hit: Hit, log: Log) -> None:
    effect, supply = CARDS[hit.piece.card].effect, state.supplies[hit.victim]
    if effect in (Effect.DISCARD_TARGET, Effect.GIVE_UP_ASSET):
        lost = state.networks[hit.victim].find(hit.target)
        log.tell("knocked-out", hit.victim, hit.piece, [lost.piece])
        zones.remove(state, hit.victim, [lost], log)
    elif effect is Effect.RAID_HAND and supply.hand:
        raided = supply.take(state.rng.choice(supply.hand).id)
        supply.discards.append(raided)
        log.tell("raided", hit.victim, hit.piece, [raided])
        if state.phase is Phase.PLAYING and state.turn and state.turn.seat == hit.victim:
            chances.withdraw_chances(state, hit.victim, raided.card)
    _put_away(state, hit.piece, owner=hit.owner, seat=hit.victim, target=hit.target)


def _put_away(
    state: DefenderState, piece: Piece, *, owner: int, seat: int, target: int | None
) -> None:
    card = CARDS[piece.card]
    if card.stays:
        host = None if card.effect is Effect.DISCARD_TARGET else target
        state.networks[seat].placed.append(Placed(piece, owner, host, card.rounds))
    else:
        state.supplies[owner].discards.append(piece)
