"""From cards to terms, and from the games' counters to attack/defense pairs."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q

from games.engine import Counter, Options
from games.faces import card_art
from games.rulesets import RULESETS
from lessons.models import CardTerm, PairNote, Term

MAX_QUERY_LENGTH = 100


def matching(query: str) -> Q:
    return Q(name__icontains=query) | Q(definition__icontains=query)


class Pair(NamedTuple):
    attack: Term
    defense: Term

    @property
    def key(self) -> tuple[int, int]:
        return self.attack.pk, self.defense.pk


class Glossary:
    """Reads the card-to-term map once. Make a new one for each request or task."""

    def __init__(self) -> None:
        links = CardTerm.objects.filter(is_main=True).select_related("term")
        self._main_terms = {(link.game, link.card): link.term for link in links}

    def term(self, game: str, card: str) -> Term:
        return self._main_terms[game, card]

    def pair(self, game: str, attack_card: str, defense_card: str) -> Pair:
        return Pair(self.term(game, attack_card), self.term(game, defense_card))

    def pairs(self, game: str, options: Options | None = None) -> set[Pair]:
        """All of a game's pairs, or those that can come up with these options."""
        ruleset = RULESETS[game]
        counters: Iterable[Counter] = ruleset.counters
        if options is not None:
            counters = ruleset.counters_in_use(ruleset.resolve_options(options))
        return {self.pair(game, threat.slug, defense.slug) for threat, defense in counters}

    def helps_against(self, threat: Term) -> set[Term]:
        return set(Term.objects.filter(Q(stops__attack=threat) | Q(eases=threat)))

    def note(self, pair: Pair) -> PairNote | None:
        return self._notes.get(pair.key)

    def picture(self, term: Term, games: Sequence[str]) -> str:
        """The art of a card whose main term this is, from the first of `games` that has one."""
        for wanted in (*games, *RULESETS):
            for (game, card), main_term in self._main_terms.items():
                if game == wanted and main_term == term:
                    return card_art(RULESETS[game], card)
        return ""

    @cached_property
    def _notes(self) -> dict[tuple[int, int], PairNote]:
        return {(note.attack_id, note.defense_id): note for note in PairNote.objects.all()}
