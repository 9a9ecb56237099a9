from games.engine import Piece


def redeal(deck, hands, rng, known=()):
    """Shuffle a deck together with the pieces in some hands, but for those that are known."""
    places = [
        (hand, index) for hand in hands for index, piece in enumerate(hand) if piece.id not in known
    ]
    deck += [hand[index].card for hand, index in places]
    rng.shuffle(deck)
    for hand, index in places:
        hand[index] = Piece(hand[index].id, deck.pop())
