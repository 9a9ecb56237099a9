"""Which cards may be played. It reads only public facts, so bots may call it too."""

from games.engine import Card, Move, Piece, Reason
from games.rulesets.protector.card_types import Attack, Defense, Effect, Mishap
from games.rulesets.protector.cards import CARDS
from games.rulesets.protector.state import Network

END_TURN = Move("end-turn")


def refusal(card: Card, mine: Network, theirs: Network) -> Reason | None:
    match card:
        case Defense() if mine.defense(card):
            return Reason("already-in-play", (card.slug,))
        case Attack(breaks=Defense() as defense):
            return None if theirs.defense(defense) else Reason("needs-defense", (defense.slug,))
        case Attack():
            barring = tuple(each.slug for each in card.countered_by if theirs.defense(each))
            return Reason("barred", barring) if barring else None
        case Mishap(effect=Effect.DISCARD_ASSET) if not theirs.assets:
            return Reason("needs-asset")
    return None


def legal_moves(hand: list[Piece], mine: Network, theirs: Network) -> list[Move]:
    moves = [
        Move("play", piece.id, target)
        for piece in hand
        if not refusal(CARDS[piece.card], mine, theirs)
        for target in _targets(CARDS[piece.card], theirs)
    ]
    return [*moves, END_TURN]


def _targets(card: Card, theirs: Network) -> list[int | None]:
    match card:
        case Attack(breaks=Defense() as defense):
            return [piece.id for piece in theirs.defenses if piece.card == defense.slug]
        case Mishap(effect=Effect.DISCARD_ASSET):
            return [piece.id for piece in theirs.assets]
    return [None]
