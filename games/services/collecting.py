"""Earning bytes, spending them on cards, and saving a deck."""

from collections.abc import Iterable, Mapping

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from classroom.models import Classroom, User
from games.collection import collection_of
from games.engine import AnyRuleset, Deck
from games.models import Earning, GameSession, Player


def pay_out(session: GameSession, players: Iterable[Player], by_seat: Mapping[int, int]) -> None:
    """Nobody is paid twice for one game."""
    earnings = (
        Earning(owner_id=each.user_id, game=session.game, session=session, amount=amount)
        for each in players
        if each.user_id and (amount := by_seat.get(each.seat))
    )
    Earning.objects.bulk_create(earnings, ignore_conflicts=True)


@transaction.atomic
def unlock_card(user: User, ruleset: AnyRuleset, card: str) -> None:
    """A card that the user already has costs nothing, so a resent request is harmless."""
    _check_known(ruleset, [card], field="card")
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    collection = collection_of(user, ruleset)
    if card not in collection.locked:
        return
    price = collection.rules.prices[card]
    if price > collection.balance:
        message = _("%(card)s costs %(price)d bytes, and you have %(balance)d.")
        fields = {
            "card": _(ruleset.cards[card].name),
            "price": price,
            "balance": collection.balance,
        }
        raise ValidationError({"card": message % fields})
    user.unlocks.create(game=ruleset.slug, card=card, price=price)


def save_deck(user: User, ruleset: AnyRuleset, copies: Deck) -> None:
    _check_known(ruleset, copies, field="cards")
    deck = {slug: count for slug, count in copies.items() if count}
    if problems := collection_of(user, ruleset).problems(deck):
        raise ValidationError({"cards": problems})
    user.decks.update_or_create(game=ruleset.slug, defaults={"cards": deck})


def set_class_unlock(classroom: Classroom, ruleset: AnyRuleset, *, unlocked: bool) -> None:
    """Locking again takes away no card that a student has paid for."""
    if unlocked:
        classroom.unlocks.get_or_create(game=ruleset.slug)
    else:
        classroom.unlocks.filter(game=ruleset.slug).delete()


def _check_known(ruleset: AnyRuleset, slugs: Iterable[str], *, field: str) -> None:
    for slug in slugs:
        if slug not in ruleset.cards:
            raise ValidationError({field: _("There is no card “%(card)s”.") % {"card": slug}})
