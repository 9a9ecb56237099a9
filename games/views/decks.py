from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BoundField
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _

from classroom.access import signed_in
from classroom.forms import submitted
from games.access import get_collectible_ruleset
from games.collection import collection_of
from games.engine import AnyRuleset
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
    data, is_check = submitted(request), "HX-Request" in request.headers
    unlocked = slugify(request.POST.get("unlock", ""))
    if data and unlocked and not is_check:
        data = _unlock(request, ruleset, data)
    collection = collection_of(user, ruleset)
    form, deck = DeckForm(data, collection), collection.deck
    if form.is_bound:
        is_valid, deck = form.is_valid(), form.deck()
        if is_valid and not is_check and not collection.problems(deck):
            save_deck(user, ruleset, deck)
            messages.success(request, _("Your deck is saved."))
            return redirect(f"{request.path}#{unlocked}" if unlocked else request.path)

    prices = collection.rules.prices
    rows = [Row(face, form[face.slug], prices.get(face.slug, 0)) for face in card_faces(ruleset)]
    context = {
        "ruleset": ruleset,
        "collection": collection,
        "was_refused": form.is_bound,
        "size": sum(deck.values()),
        "problems": [f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()]
        or collection.problems(deck),
        "shelves": [
            (_("Booster cards"), [row for row in rows if row.price]),
            (_("Starter cards"), [row for row in rows if not row.price]),
        ],
    }
    return render(request, "games/_deck_status.html" if is_check else "games/deck.html", context)


def _unlock(request: HttpRequest, ruleset: AnyRuleset, data: QueryDict) -> QueryDict:
    """Returns the form's data with a copy of the new card in the deck."""
    slug, with_card = str(data["unlock"]), data.copy()
    try:
        unlock_card(signed_in(request), ruleset, slug)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return data
    messages.success(request, _("You unlocked %(card)s!") % {"card": _(ruleset.cards[slug].name)})
    with_card.setdefault(slug, "1")
    return with_card
