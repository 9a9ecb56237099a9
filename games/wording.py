"""The edge at which the engine's data becomes sentences."""

from collections import Counter
from collections.abc import Iterable, Mapping

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.engine import AnyRuleset, Event, Phrase, Reason


def word_phrase(ruleset: AnyRuleset, phrase: Phrase) -> str:
    return _(phrase.template).format(cards=_list_cards(ruleset, phrase.cards))


def word_reason(ruleset: AnyRuleset, reason: Reason | None) -> str:
    if reason is None:
        return _("That is not one of your moves right now.")
    return word_phrase(ruleset, Phrase(ruleset.reason_lines[reason.code], reason.cards))


def word_event(
    ruleset: AnyRuleset, event: Event, reader: int | None, names: Mapping[int, str]
) -> str:
    line = ruleset.event_lines[event.kind]
    return _(line.own if event.seat == reader else line.other).format(
        player="" if event.seat is None else names[event.seat],
        card=_(ruleset.cards[event.piece.card].name) if event.piece else "",
        targets=_list_cards(ruleset, (piece.card for piece in event.targets)),
        **event.numbers,
    )


def _list_cards(ruleset: AnyRuleset, slugs: Iterable[str]) -> str:
    copies = Counter(_(ruleset.cards[slug].name) for slug in slugs)
    names = [name if count == 1 else f"{name} ×{count}" for name, count in copies.items()]
    return str(get_text_list(names, _("and")))
