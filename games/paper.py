"""Decks laid out as sheets to cut, for a day without devices."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import AnyRuleset, Deck
from games.faces import CardFace, card_faces

CARDS_ON_A_SHEET = 9


class PaperCard(NamedTuple):
    face: CardFace
    deck: str
    """Whose it is, where decks mingle on the table and must be sorted again."""

    @property
    def templates(self) -> tuple[str, str]:
        return f"games/{self.face.game}/_paper_card.html", "games/paper/_card.html"


def sheets_of(ruleset: AnyRuleset, decks: Sequence[Deck]) -> list[list[PaperCard]]:
    faces = card_faces(ruleset)
    cards = [
        PaperCard(face, _deck_name(ruleset, seat) if len(decks) > 1 else "")
        for seat, deck in enumerate(decks)
        for face in faces
        for _copy in range(deck.get(face.slug, 0))
    ]
    return [cards[at : at + CARDS_ON_A_SHEET] for at in range(0, len(cards), CARDS_ON_A_SHEET)]


def _deck_name(ruleset: AnyRuleset, seat: int) -> str:
    if ruleset.seat_names:
        return _(ruleset.seat_names[seat])
    return _("Player %(number)d") % {"number": seat + 1}
