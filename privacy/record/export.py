"""A student's record as data."""

from dataclasses import dataclass
from typing import Any

from django.contrib.admin.utils import get_fields_from_path
from django.db.models import Field, Model
from django.utils import timezone

from classroom.models import Classroom, School, User
from gradebook.book import gradebook_of
from gradebook.grades import Grade
from lessons.models import Assignment, Lesson
from privacy.record.inventory import SECTIONS, Section

FORMAT = 1
NAMED_BY: dict[type[Model], str] = {
    School: "name",
    Classroom: "name",
    Assignment: "title",
    Lesson: "title",
}


@dataclass(frozen=True)
class Column:
    path: str
    field: "Field[Any, Any]"


def as_data(student: User) -> dict[str, Any]:
    record: dict[str, Any] = {"format": FORMAT, "exported_at": timezone.now()}
    record["grades"] = [
        {"assignment": each.assignment.title, "status": each.status.value, "points": each.points}
        for each in grades_of(student)
    ]
    return record | {section.key: rows_of(section, student) for section in SECTIONS}


def grades_of(student: User) -> list[Grade]:
    """They are worked out, not stored, but are what a family looks for first."""
    books = (gradebook_of(classroom, [student]) for classroom in student.classes.all())
    return [grade for book in books for line in book.lines for grade in line.grades if grade.work]


def rows_of(section: Section, student: User) -> list[dict[str, Any]]:
    columns = columns_of(section)
    rows = section.rows_of(student).values_list(*(each.path for each in columns.values()))
    return [dict(zip(columns, row, strict=True)) for row in rows]


def columns_of(section: Section) -> dict[str, Column]:
    """None that points to a person: it is this student, or somebody who is not theirs."""
    meta, columns = section.model._meta, {}
    added = [(path, get_fields_from_path(section.model, path)[-1]) for path in section.added]
    for path, field in [*added, *((each.name, each) for each in meta.concrete_fields)]:
        if path in section.withheld or field is meta.auto_field or field.related_model is User:
            continue
        named_by = NAMED_BY.get(field.related_model)  # type: ignore[arg-type]
        columns[field.name] = Column(f"{path}__{named_by}" if named_by else path, field)
    return columns
