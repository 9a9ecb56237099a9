"""A player's bytes, cards and deck in one game."""

from dataclasses import dataclass

from django.db.models import Sum
from django.utils.translation import gettext_noop

from classroom.models import User
from games.engine import AnyRuleset, Deck, DeckRules, Phrase
from games.models import ClassUnlock
from games.wording import word_phrase


@dataclass(frozen=True)
class Collection:
    ruleset: AnyRuleset
    rules: DeckRules
    balance: int
    locked: frozenset[str]
    is_open_to_all: bool
    """Staff have every card, and so does a class whose teacher has unlocked them."""
    saved_deck: Deck | None

    @property
    def deck(self) -> Deck:
        """What the builder opens with."""
        return self.saved_deck or self.rules.starter

    @property
    def playable_deck(self) -> Deck | None:
        """None, for the starter deck, if the saved one has cards that are locked again."""
        return None if self.problems(self.deck) else self.saved_deck

    def problems(self, deck: Deck) -> list[str]:
        found = self.rules.problems(deck)
        if locked := tuple(slug for slug in deck if slug in self.locked):
            found.append(Phrase(gettext_noop("Unlock {cards}, or leave it out."), locked))
        return [word_phrase(self.ruleset, phrase) for phrase in found]


def collection_of(user: User, ruleset: AnyRuleset) -> Collection:
    rules, game = ruleset.deck_rules, ruleset.slug
    if rules is None:
        raise ValueError(f"{ruleset.name} has no cards to collect.")
    paid = dict(user.unlocks.filter(game=game).values_list("card", "price"))
    earned = user.earnings.filter(game=game).aggregate(total=Sum("amount", default=0))["total"]
    class_unlocks = ClassUnlock.objects.filter(game=game, classroom__students=user)
    is_open_to_all = not user.is_student or class_unlocks.exists()
    return Collection(
        ruleset=ruleset,
        rules=rules,
        balance=earned - sum(paid.values()),
        locked=frozenset(() if is_open_to_all else rules.prices.keys() - paid.keys()),
        is_open_to_all=is_open_to_all,
        saved_deck=user.decks.filter(game=game).values_list("cards", flat=True).first(),
    )
