"""The prompts, and the moves that answer each."""

from collections.abc import Iterable

from games.engine import Ask, Move, Piece, Prompt, Reason
from games.rulesets.cyberuno.cards import CARDS, COLOURS, Effect, UnoCard
from games.rulesets.cyberuno.state import Deal, UnoState, team

TURN, DRAWN, PENALTY = "turn", "drawn", "penalty"
PHISHED, CHALLENGE, CALL, CATCH = "phished", "challenge", "call", "catch"

PLAY, PLAY_AND_CALL = "play", "play-and-call"
DRAW, KEEP, ACCEPT, PASS = Move("draw"), Move("keep"), Move("accept"), Move("pass")
CALL_UNO, CALL_BLUFF = Move("call"), Move("challenge")


def matches(card: UnoCard, top: UnoCard, colour: str) -> bool:
    """By colour, number or symbol. A card with no colour can be played, but is no match."""
    return bool(card.suit) and (card.suit == colour or card.design == top.design)


def holds_match(hand: Iterable[Piece], top: UnoCard, colour: str) -> bool:
    return any(matches(CARDS[piece.card], top, colour) for piece in hand)


def owed_prompts(deal: Deal) -> list[Ask]:
    """They follow from public facts alone, so no pause gives a hand away."""
    if deal.calling is not None:
        return [Ask(deal.calling, CALL)]
    catches = [Ask(seat, CATCH, optional=True, holds_bots=True) for seat in deal.catchers]
    if deal.pending:
        kind = CHALLENGE if deal.pending.aimed_at is None else PHISHED
        return [*catches, *(Ask(seat, kind) for seat in deal.pending.asking)]
    return [*catches, Ask(deal.turn, DRAWN if deal.drawn else PENALTY if deal.penalty else TURN)]


def legal_moves(state: UnoState, prompt: Prompt) -> list[Move]:
    deal, seat = state.deal, prompt.seat
    if prompt.kind == CALL:
        return [CALL_UNO, PASS]
    if prompt.kind == CHALLENGE:
        return [CALL_BLUFF, PASS]
    if prompt.kind == CATCH:
        return [*(Move("catch", seat=each) for each in catchable(deal, seat)), PASS]

    plays = [
        move
        for piece in deal.hands[seat]
        if not refusal(deal, prompt.kind, piece)
        for move in _ways_to_play(state, seat, piece)
    ]
    if prompt.kind == TURN:
        return plays if holds_match(deal.hands[seat], deal.top, deal.colour) else [*plays, DRAW]
    return [*plays, KEEP if prompt.kind == DRAWN else ACCEPT]


def refusals(deal: Deal, prompt: Prompt) -> dict[int, Reason]:
    if prompt.kind in (CALL, CHALLENGE, CATCH):
        return {}
    return {
        piece.id: reason
        for piece in deal.hands[prompt.seat]
        if (reason := refusal(deal, prompt.kind, piece))
    }


def refusal(deal: Deal, prompt_kind: str, piece: Piece) -> Reason | None:
    card, top = CARDS[piece.card], deal.top
    if prompt_kind in (PENALTY, PHISHED):
        answers = card in top.countered_by or (top.stacks and card.design == top.design)
        return None if answers else Reason("no-answer", (top.slug,))
    if prompt_kind == DRAWN and piece != deal.drawn:
        return Reason("only-the-drawn-card")
    if card.suit and not matches(card, top, deal.colour):
        return Reason("no-match", (top.slug,)) if top.suit else Reason("wrong-colour")
    return None


def catchable(deal: Deal, seat: int) -> list[int]:
    return [each for each in deal.uncalled if each in deal.opponents(seat)]


def must_call(hand_size: int, card: UnoCard) -> bool:
    """Whether playing this card from a hand of this size needs a call. A swap needs none."""
    return hand_size == 2 and card.effect is not Effect.SWAP


def _ways_to_play(state: UnoState, seat: int, piece: Piece) -> list[Move]:
    card, held = CARDS[piece.card], len(state.deal.hands[seat])
    calls_with_play = must_call(held, card) and not state.settings.is_timed
    is_aimed = _is_aimed(state.deal, seat, card)
    return [
        Move(verb, piece.id, choice=colour, seat=opponent)
        for verb in ((PLAY, PLAY_AND_CALL) if calls_with_play else (PLAY,))
        for colour in (COLOURS if card.names_colour else (None,))
        for opponent in (state.deal.opponents(seat) if is_aimed else (None,))
    ]


def _is_aimed(deal: Deal, seat: int, card: UnoCard) -> bool:
    """A player's last card swaps nothing, but it still phishes unless it ends the deal."""
    if card.effect is Effect.PEEK:
        return sum(len(hand) for hand in deal.hands[team(seat) :: 2]) > 1
    return card.effect is Effect.SWAP and len(deal.hands[seat]) > 1
