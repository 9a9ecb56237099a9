"""The prompts, and the moves that answer each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from games.engine import Ask, Move, Piece, Prompt, Reason
from games.rulesets.cyberuno.cards import CARDS, COLOURS, Effect, UnoCard
from games.rulesets.cyberuno.state import Deal, Play, UnoState, team

TURN, DRAWN, PENALTY = "turn", "drawn", "penalty"
PHISHED, CHALLENGE, CALL, CATCH = "phished", "challenge", "call", "catch"

PLAY, PLAY_AND_CALL = "play", "play-and-call"
DRAW, KEEP, ACCEPT, PASS = Move("draw"), Move("keep"), Move("accept"), Move("pass")
CALL_UNO, CALL_BLUFF = Move("call"), Move("challenge")

COLOURLESS = frozenset(slug for slug, card in CARDS.items() if not card.suit)


def matches(card: UnoCard, top: UnoCard, colour: str) -> bool:
    """By colour, number or symbol. A card with no colour can be played, but is no match."""
    return bool(card.suit) and (card.suit == colour or card.design == top.design)


@cache
def playable_on(top: str, colour: str) -> frozenset[str]:
    """By slug. Playouts ask at every turn, so each answer is worked out once."""
    return COLOURLESS | {slug for slug, card in CARDS.items() if matches(card, CARDS[top], colour)}


@cache
def answers_to(attack: str) -> frozenset[str]:
    """What stops it, or passes it on."""
    top = CARDS[attack]
    return frozenset(
        slug
        for slug, card in CARDS.items()
        if card in top.countered_by or (top.stacks and card.design == top.design)
    )


def holds_match(hand: Iterable[Piece], top: UnoCard, colour: str) -> bool:
    return any(matches(CARDS[piece.card], top, colour) for piece in hand)


def owed_prompts(deal: Deal) -> list[Ask]:
    """They follow from public facts alone, so no pause gives a hand away."""
    if deal.calling is not None:
        return [Ask(deal.calling, CALL)]
    if deal.pending:
        owed = _reactions(deal.pending)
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
        return [*_answers(state, seat), ACCEPT]
    if kind == CATCH:
        return [Move("catch", seat=each) for each in catchable(deal, seat)] + [PASS]
    return [CALL_UNO if kind == CALL else CALL_BLUFF, PASS]


def goes_on_top(deal: Deal, piece: Piece) -> bool:
    return piece.card in playable_on(deal.discards[-1].card, deal.colour)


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


def needs_call(card: UnoCard) -> bool:
    """As the last card but one. A swap needs none."""
    return card.effect is not Effect.SWAP


def _reactions(play: Play) -> list[Ask]:
    return [Ask(seat, CHALLENGE if play.aimed_at is None else PHISHED) for seat in play.asking]


def _turn_moves(state: UnoState, seat: int) -> list[Move]:
    """Only a player with no match may draw."""
    deal, may_draw = state.deal, True
    playable = playable_on(deal.discards[-1].card, deal.colour)
    moves: list[Move] = []
    for piece in deal.hands[seat]:
        if piece.card in playable:
            moves += _ways_to_play(state, seat, piece)
            may_draw = may_draw and piece.card in COLOURLESS
    if may_draw:
        moves.append(DRAW)
    return moves


def _answers(state: UnoState, seat: int) -> Iterator[Move]:
    answers = answers_to(state.deal.discards[-1].card)
    for piece in state.deal.hands[seat]:
        if piece.card in answers:
            yield from _ways_to_play(state, seat, piece)


def _ways_to_play(state: UnoState, seat: int, piece: Piece) -> Sequence[Move]:
    deal, card = state.deal, CARDS[piece.card]
    if card.names_colour:
        ways = _in_each_colour(piece.id)
    elif card.takes_aim and _is_aimed(deal, seat, card):
        ways = _at_each(deal.opponents(seat), piece.id)
    else:
        ways = (Move(PLAY, piece.id),)
    if len(deal.hands[seat]) == 2 and needs_call(card) and not state.settings.is_timed:
        return [*ways, *(replace(way, verb=PLAY_AND_CALL) for way in ways)]
    return ways


@lru_cache(maxsize=1024)
def _in_each_colour(piece_id: int) -> Sequence[Move]:
    return tuple(Move(PLAY, piece_id, choice=colour) for colour in COLOURS)


def _at_each(opponents: list[int], piece_id: int) -> Sequence[Move]:
    return [Move(PLAY, piece_id, seat=opponent) for opponent in opponents]


def _is_aimed(deal: Deal, seat: int, card: UnoCard) -> bool:
    """A player's last card swaps nothing, but it still phishes unless it ends the deal."""
    if len(deal.hands[seat]) > 1:
        return True
    return card.effect is Effect.PEEK and sum(map(len, deal.hands[team(seat) :: 2])) > 1
