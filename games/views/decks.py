from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BoundField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.access import signed_in
from classroom.forms import submitted
from classroom.models import User
from games.access import get_collectible_ruleset
from games.collection import collection_of
from games.engine import AnyRuleset, Deck
from games.faces import CardFace, card_faces
from games.forms import DeckForm
from games.models import GameSession
from games.services.collecting import save_deck, unlock_card
from games.signals import cards_looked_up


class Row(NamedTuple):
    card: CardFace
    field: BoundField
    price: int


def deck_builder(request: HttpRequest, game: str) -> HttpResponse:
    """POST saves the deck, after unlocking a card if one is named. From htmx it only checks."""
    user, ruleset = signed_in(request), get_collectible_ruleset(game)
    cards_looked_up.send(GameSession, user=user)
    collection = collection_of(user, ruleset)
    form, is_check = DeckForm(submitted(request), collection), "HX-Request" in request.headers
    deck, refusal = collection.deck, ""
    if form.is_bound:
        is_valid, deck = form.is_valid(), form.deck()
        if is_valid and not is_check:
            try:
                messages.success(request, _save(user, ruleset, deck, request.POST.get("unlock")))
                return redirect(request.path)
            except ValidationError as error:
                refusal = " ".join(error.messages)
                collection = collection_of(user, ruleset)

    prices = collection.rules.prices
    rows = [Row(face, form[face.slug], prices.get(face.slug, 0)) for face in card_faces(ruleset)]
    context = {
        "ruleset": ruleset,
        "collection": collection,
        "refusal": refusal,
        "size": sum(deck.values()),
        "problems": [f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()]
        or collection.problems(deck),
        "shelves": [
            (_("Booster cards"), [row for row in rows if row.price]),
            (_("Starter cards"), [row for row in rows if not row.price]),
        ],
    }
    return render(request, "games/_deck_status.html" if is_check else "games/deck.html", context)


def _save(user: User, ruleset: AnyRuleset, deck: Deck, unlock: str | None) -> str:
    if not unlock:
        save_deck(user, ruleset, deck)
        return _("Your deck is saved.")
    unlock_card(user, ruleset, unlock)
    save_deck(user, ruleset, {unlock: 1, **deck})
    return _("You unlocked %(card)s! It is in your deck.") % {"card": _(ruleset.cards[unlock].name)}
