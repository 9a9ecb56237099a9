"""The prompts, and the moves that answer each."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from games.engine import Ask, Move, Piece, Prompt, Reason
from games.rulesets.cyberuno.cards import CARDS, COLOURS, Effect, UnoCard
from games.rulesets.cyberuno.state import Deal, UnoState, team

TURN, DRAWN, PENALTY = "turn", "drawn", "penalty"
PHISHED, CHALLENGE, CALL, CATCH = "phished", "challenge", "call", "catch"

PLAY, PLAY_AND_CALL = "play", "play-and-call"
DRAW, KEEP, ACCEPT, PASS = Move("draw"), Move("keep"), Move("accept"), Move("pass")
CALL_UNO, CALL_BLUFF = Move("call"), Move("challenge")

WILD = frozenset(slug for slug, card in CARDS.items() if not card.suit)


def matches(card: UnoCard, top: UnoCard, colour: str) -> bool:
    """By colour, number or symbol. A card with no colour can be played, but is no match."""
    return bool(card.suit) and (card.suit == colour or card.design == top.design)


@cache
def matches_for(top: str, colour: str) -> frozenset[str]:
    """By slug. Playouts ask at every turn, so each answer is worked out once."""
    return frozenset(slug for slug, card in CARDS.items() if matches(card, CARDS[top], colour))


@cache
def answers_to(attack: str) -> frozenset[str]:
    """What stops it, or passes it on."""
    top = CARDS[attack]
    return frozenset(
        slug
        for slug, card in CARDS.items()
        if card in top.countered_by or (top.stacks and card.design == top.design)
    )


def holds_match(hand: Iterable[Piece], top: str, colour: str) -> bool:
    return not matches_for(top, colour).isdisjoint([piece.card for piece in hand])


def owed_prompts(deal: Deal) -> list[Ask]:
    """They follow from public facts alone, so no pause gives a hand away."""
    if deal.calling is not None:
        return [Ask(deal.calling, CALL)]
    if deal.pending:
        kind = CHALLENGE if deal.pending.aimed_at is None else PHISHED
        owed = [Ask(seat, kind) for seat in deal.pending.asking]
    else:
        owed = [Ask(deal.turn, DRAWN if deal.drawn else PENALTY if deal.penalty else TURN)]
    if deal.catchers:
        return [Ask(seat, CATCH, optional=True, holds_bots=True) for seat in deal.catchers] + owed
    return owed


def legal_moves(state: UnoState, prompt: Prompt) -> list[Move]:
    deal, seat, kind = state.deal, prompt.seat, prompt.kind
    if kind == TURN:
        return _turn_moves(state, seat)
    if kind == DRAWN and deal.drawn:
        fits = goes_on_top(deal, deal.drawn)
        return [*_ways_to_play(state, seat, deal.drawn), KEEP] if fits else [KEEP]
    if kind in (PENALTY, PHISHED):
        answers = answers_to(deal.discards[-1].card)
        held = [piece for piece in deal.hands[seat] if piece.card in answers]
        return [move for piece in held for move in _ways_to_play(state, seat, piece)] + [ACCEPT]
    if kind == CATCH:
        return [Move("catch", seat=each) for each in catchable(deal, seat)] + [PASS]
    return [CALL_UNO if kind == CALL else CALL_BLUFF, PASS]


def goes_on_top(deal: Deal, piece: Piece) -> bool:
    return piece.card in WILD or piece.card in matches_for(deal.discards[-1].card, deal.colour)


def refusals(deal: Deal, prompt: Prompt) -> dict[int, Reason]:
    if prompt.kind in (CALL, CHALLENGE, CATCH):
        return {}
    return {
        piece.id: reason
        for piece in deal.hands[prompt.seat]
        if (reason := refusal(deal, prompt.kind, piece))
    }


def refusal(deal: Deal, prompt_kind: str, piece: Piece) -> Reason | None:
    top = deal.top
    if prompt_kind in (PENALTY, PHISHED):
        return None if piece.card in answers_to(top.slug) else Reason("no-answer", (top.slug,))
    if prompt_kind == DRAWN and piece != deal.drawn:
        return Reason("only-the-drawn-card")
    if not goes_on_top(deal, piece):
        return Reason("no-match", (top.slug,)) if top.suit else Reason("wrong-colour")
    return None


def catchable(deal: Deal, seat: int) -> list[int]:
    return [each for each in deal.uncalled if each in deal.opponents(seat)]


def must_call(hand_size: int, card: UnoCard) -> bool:
    """Whether playing this card from a hand of this size needs a call. A swap needs none."""
    return hand_size == 2 and card.effect is not Effect.SWAP


def _turn_moves(state: UnoState, seat: int) -> list[Move]:
    """Only a player with no match may draw."""
    deal, moves, may_draw = state.deal, [], True
    matching = matches_for(deal.discards[-1].card, deal.colour)
    for piece in deal.hands[seat]:
        if piece.card in matching:
            moves += _ways_to_play(state, seat, piece)
            may_draw = False
        elif piece.card in WILD:
            moves += _ways_to_play(state, seat, piece)
    return [*moves, DRAW] if may_draw else moves


def _ways_to_play(state: UnoState, seat: int, piece: Piece) -> list[Move]:
    card, held = CARDS[piece.card], len(state.deal.hands[seat])
    if card.names_colour:
        ways = [Move(PLAY, piece.id, choice=colour) for colour in COLOURS]
    elif card.effect and _is_aimed(state.deal, seat, card):
        ways = [Move(PLAY, piece.id, seat=opponent) for opponent in state.deal.opponents(seat)]
    else:
        ways = [Move(PLAY, piece.id)]
    if must_call(held, card) and not state.settings.is_timed:
        ways += [replace(way, verb=PLAY_AND_CALL) for way in ways]
    return ways


def _is_aimed(deal: Deal, seat: int, card: UnoCard) -> bool:
    """A player's last card swaps nothing, but it still phishes unless it ends the deal."""
    if card.effect is Effect.PEEK:
        return sum(len(hand) for hand in deal.hands[team(seat) :: 2]) > 1
    return card.effect is Effect.SWAP and len(deal.hands[seat]) > 1
