"""The edge at which the engine's data becomes sentences."""

from collections import Counter
from collections.abc import Iterable, Mapping

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import AnyRuleset, ChoiceOption, Event, Options, Phrase, Reason
from games.engine.coaching import Remark


def word_card(ruleset: AnyRuleset, slug: str) -> str:
    card = ruleset.cards[slug]
    if not card.variant_of:
        return _(card.name)
    return _("%(suit)s %(name)s") % {"suit": _(ruleset.suits[card.suit]), "name": _(card.name)}


def word_phrase(ruleset: AnyRuleset, phrase: Phrase) -> str:
    """A rule is about designs, so it names a card that comes in several suits just once."""
    names = dict.fromkeys(_(ruleset.cards[slug].name) for slug in phrase.cards)
    return _(phrase.template).format(
        cards=_join(names), number=phrase.number, terms=_join(map(_, phrase.terms))
    )


def word_reason(ruleset: AnyRuleset, reason: Reason | None) -> str:
    if reason is None:
        return _("That is not one of your moves right now.")
    names = dict.fromkeys(word_card(ruleset, slug) for slug in reason.cards)
    return _(ruleset.reason_lines[reason.code]).format(cards=_join(names))


def word_event(
    ruleset: AnyRuleset, event: Event, reader: int | None, names: Mapping[int, str]
) -> str:
    line = ruleset.event_lines[event.kind]
    if event.seat == reader:
        template = line.own
    else:
        template = line.aimed if line.aimed and event.aimed_at == reader else line.other
    copies = Counter(word_card(ruleset, piece.card) for piece in event.targets)
    return _(template).format(
        player="" if event.seat is None else names[event.seat],
        other="" if event.aimed_at is None else names[event.aimed_at],
        card=word_card(ruleset, event.piece.card) if event.piece else "",
        targets=_join(name if count == 1 else f"{name} ×{count}" for name, count in copies.items()),
        suit=_(ruleset.suits[event.suit]) if event.suit else "",
        **event.numbers,
    )


def word_remark(
    ruleset: AnyRuleset, remark: Remark, seat: int, names: Mapping[int, str], *, is_own: bool
) -> str:
    advice = ruleset.coach.advice[remark.kind]
    numbers = {name: fact for name, fact in remark.facts.items() if isinstance(fact, int)}
    return _(advice.own if is_own else advice.other).format(
        player=names[seat],
        other="" if remark.other is None else names[remark.other],
        round=remark.round,
        **{name: word_card(ruleset, slug) for name, slug in remark.cards.items()},
        **{name: _count(name, number) for name, number in numbers.items()},
    )


def word_settings(ruleset: AnyRuleset, options: Options, seats: int) -> list[str]:
    """The size of the table, and each option that is not at its default."""
    settings = [_("%(seats)d players") % {"seats": seats}]
    for option in ruleset.options:
        if (value := options.get(option.key, option.default)) != option.default:
            shown = _(option.choices[str(value)]) if isinstance(option, ChoiceOption) else value
            settings.append(f"{_(option.label)}: {shown}")
    return settings


def _count(noun: str, count: int) -> str:
    counted = {
        "points": ngettext("%(count)d point", "%(count)d points", count),
        "cards": ngettext("%(count)d card", "%(count)d cards", count),
        "rounds": ngettext("%(count)d round", "%(count)d rounds", count),
        "times": ngettext("once", "%(count)d times", count),
    }
    return counted.get(noun, "%(count)d") % {"count": count}


def _join(names: Iterable[str]) -> str:
    return str(get_text_list(list(names), _("and")))
