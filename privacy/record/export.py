"""A student's record, as data and in words."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.contrib.admin.utils import get_fields_from_path
from django.db.models import Field
from django.template.defaultfilters import yesno
from django.utils import formats, timezone
from django.utils.text import capfirst

from classroom.models import Classroom, School, User
from lessons.models import Assignment, Lesson
from privacy.record.inventory import SECTIONS, Section

FORMAT = 1
NAMED_BY = {School: "name", Classroom: "name", Assignment: "title", Lesson: "title"}


@dataclass(frozen=True)
class Column:
    key: str
    path: str
    heading: str
    field: "Field[Any, Any]"


@dataclass(frozen=True)
class Table:
    title: str
    headings: list[str]
    rows: list[list[str]]

    @property
    def first_row_by_heading(self) -> list[tuple[str, str]]:
        return list(zip(self.headings, self.rows[0], strict=True))


def columns_of(section: Section) -> list[Column]:
    """No column that points to a person: it is this student, or somebody who is not theirs."""
    meta, columns = section.model._meta, []
    added = [(path, get_fields_from_path(section.model, path)[-1]) for path in section.added]
    for path, field in [*added, *((each.name, each) for each in meta.concrete_fields)]:
        if path in section.withheld or field is meta.auto_field or field.related_model is User:
            continue
        if named_by := NAMED_BY.get(field.related_model):  # type: ignore[arg-type]
            path = f"{path}__{named_by}"
        columns.append(Column(field.name, path, capfirst(str(field.verbose_name)), field))
    return columns


def as_data(student: User) -> dict[str, Any]:
    record: dict[str, Any] = {"format": FORMAT, "exported_at": timezone.now()}
    for section in SECTIONS:
        columns = columns_of(section)
        keys, rows = [each.key for each in columns], _rows(section, columns, student)
        record[section.key] = [dict(zip(keys, row, strict=True)) for row in rows]
    return record


def in_words(section: Section, student: User) -> Table:
    """A column that is empty in every row is left out."""
    columns = columns_of(section)
    rows = [
        [_word(column, value) for column, value in zip(columns, row, strict=True)]
        for row in _rows(section, columns, student)
    ]
    used = [place for place in range(len(columns)) if any(row[place] for row in rows)]
    headings = [columns[place].heading for place in used]
    return Table(str(section.title), headings, [[row[place] for place in used] for row in rows])


def _rows(section: Section, columns: list[Column], student: User) -> list[tuple[Any, ...]]:
    return list(section.rows_of(student).values_list(*(each.path for each in columns)))


def _word(column: Column, value: Any) -> str:
    if column.field.choices:
        value = dict(column.field.flatchoices).get(value, value)
    match value:
        case bool():
            return capfirst(str(yesno(value)))
        case datetime():
            return formats.date_format(timezone.localtime(value), "SHORT_DATETIME_FORMAT")
        case date():
            return formats.date_format(value, "SHORT_DATE_FORMAT")
        case float():
            return f"{value:.2f}"
        case UUID():
            return value.hex[:8]  # enough to tell which rows belong together
        case _:
            return _flat(value)


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_flat(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(filter(None, map(_flat, value)))
    return "" if value is None else str(value)
