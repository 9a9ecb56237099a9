"""The chances to stop a Virus, a Worm or Phishing."""

from games.engine import Chance, Move, Prompt, blind_luck
from games.rulesets.cyberuno.legality import PENALTY, PHISHED, refusal
from games.rulesets.cyberuno.state import Deal


def chances_in(deal: Deal, prompt: Prompt, move: Move) -> list[Chance]:
    """Call it before the move is made. Passing a Virus on with another is no miss."""
    if prompt.kind not in (PENALTY, PHISHED):
        return []
    answers = [piece for piece in deal.hands[prompt.seat] if not refusal(deal, prompt.kind, piece)]
    counters = {defense.slug for defense in deal.top.countered_by}
    others = tuple(piece.card for piece in answers if piece.card not in counters)
    luck = blind_luck(len(answers) - len(others), len(others), plays=1)
    return [
        Chance(prompt.seat, deal.top.slug, piece.card, others, luck, taken=move.piece == piece.id)
        for piece in answers
        if piece.card in counters and move.piece in (piece.id, None)
    ]
