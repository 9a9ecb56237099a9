"""Decks laid out as sheets to cut, for a day without devices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.engine import AnyRuleset, Deck
from games.faces import CardFace, card_faces
from games.rulesets import RULESETS

CARDS_ON_A_SHEET = 9


@dataclass
class PaperCard:
    face: CardFace
    deck: str
    """Whose it is, where decks mingle on the table and must be sorted again."""

    @cached_property
    def html(self) -> str:
        """Rendered once for all of its copies."""
        templates = [f"games/{self.face.game}/_paper_card.html", "games/paper/_card.html"]
        context = {"card": self.face, "copy": self, "ruleset": RULESETS[self.face.game]}
        return render_to_string(templates, context)


def sheets_of(ruleset: AnyRuleset, decks: Sequence[Deck]) -> list[list[PaperCard]]:
    faces = card_faces(ruleset)
    cards = [
        card
        for seat, deck in enumerate(decks)
        for face in faces
        for card in repeat(
            PaperCard(face, _deck_name(ruleset, seat) if len(decks) > 1 else ""),
            deck.get(face.slug, 0),
        )
    ]
    return [cards[at : at + CARDS_ON_A_SHEET] for at in range(0, len(cards), CARDS_ON_A_SHEET)]


def _deck_name(ruleset: AnyRuleset, seat: int) -> str:
    if ruleset.seat_names:
        return _(ruleset.seat_names[seat])
    return _("Player %(number)d") % {"number": seat + 1}
