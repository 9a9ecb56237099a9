"""A student's record in words, for a family to read."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import Field, SlugField
from django.template.defaultfilters import yesno
from django.utils import formats, timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.models import User
from privacy.record import export
from privacy.record.inventory import Section

BOOKKEEPING = {
    *("id", "is_superuser", "is_staff", "is_pretend", "is_email_from_roster", "role", "digest"),
    *("origin", "luck", "revision", "prompt", "format", "version", "plan", "awaits_collection"),
    *("secure", "learning", "needs_help", "too_little_evidence", "pairs", "latest_answers"),
    *("in_control", "is_away", "active_at", "vote_prompt", "vote_move", "helped_in_round"),
    *("held_since", "is_about_a_student", "quiz", "story", "is_bonus", "was_under_attack"),
}
"""Columns that mean nothing to a reader. The JSON has them."""
HEADINGS = {
    "actor_name": gettext_lazy("Who"),
    "answer": gettext_lazy("Right answer"),
    "check_chances": gettext_lazy("Questions"),
    "check_missed": gettext_lazy("Questions missed"),
    "choice": gettext_lazy("Their answer"),
    "classroom": gettext_lazy("Class"),
    "closed_at": gettext_lazy("Answered"),
    "created_at": gettext_lazy("When"),
    "external_id": gettext_lazy("Student id"),
    "hinted": gettext_lazy("With help"),
    "monday": gettext_lazy("Week of"),
    "occurred_at": gettext_lazy("When"),
    "session": gettext_lazy("Table"),
}


@dataclass(frozen=True)
class Table:
    title: str
    headings: list[str]
    rows: list[list[str]]

    @property
    def first_row_by_heading(self) -> list[tuple[str, str]]:
        return list(zip(self.headings, self.rows[0], strict=True))


def table_of_grades(student: User) -> Table:
    rows = [
        [each.assignment.title, str(each.status.label), _flat(each.points)]
        for each in export.grades_of(student)
    ]
    return Table(_("Grades"), [_("Assignment"), _("Status"), _("Points, of 10")], rows)


def table_of(section: Section, student: User) -> Table:
    """A column that is empty in every row is left out."""
    columns = export.columns_of(section)
    rows = [
        {key: _word(columns[key].field, value) for key, value in _with_answers(row).items()}
        for row in export.rows_of(section, student)
    ]
    used = [key for key in columns if key not in BOOKKEEPING and any(row[key] for row in rows)]
    headings = [HEADINGS.get(key) or capfirst(columns[key].field.verbose_name) for key in used]
    cells = [[row[key] for key in used] for row in rows]
    return Table(str(section.title), list(map(str, headings)), cells)


def _with_answers(row: dict[str, Any]) -> dict[str, Any]:
    """A question stores its answers as places among its options."""
    if "choice" not in row:
        return row
    options = [_unslug(each.rpartition("/")[2]) for each in row["options"]]
    chosen = None if row["choice"] is None else options[row["choice"]]
    return row | {"options": options, "answer": options[row["answer"]], "choice": chosen}


def _word(field: "Field[Any, Any]", value: Any) -> str:
    if field.choices:
        return _flat(dict(field.flatchoices).get(value, value))
    match value:
        case datetime():
            return formats.date_format(timezone.localtime(value), "SHORT_DATETIME_FORMAT")
        case date():
            return formats.date_format(value, "SHORT_DATE_FORMAT")
        case float():
            return f"{value:.0%}"
        case UUID():
            return value.hex[:8]  # enough to tell which rows belong together
        case _:
            return _unslug(value) if isinstance(field, SlugField) else _flat(value)


def _unslug(slug: str) -> str:
    return slug.replace("-", " ").capitalize()


def _flat(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(yesno(value)).capitalize()
        case dict():
            return "; ".join(f"{key}: {_flat(each)}" for key, each in value.items())
        case list():
            return ", ".join(filter(None, map(_flat, value)))
        case _:
            return str(value)
