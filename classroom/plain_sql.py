"""Writes for the busiest paths, which can be made ready before the transaction that runs them.

The ORM takes longer to build a write than SQLite takes to run it, and every game's next move would
wait meanwhile for the one write lock. No signal is sent, and no object learns its new id.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Fields = Sequence[Field[Any, Any]]


class Statement(NamedTuple):
    sql: str
    rows: list[list[Any]]

    def run(self) -> None:
        if self.rows:
            with connection.cursor() as cursor:
                cursor.executemany(self.sql, self.rows)


def insert(model: type[Model], objects: Iterable[Model]) -> Statement:
    sql, fields = _inserting(model)
    return Statement(sql, _parameters(objects, fields))


def insert_missing(model: type[Model], objects: Iterable[Model]) -> Statement:
    """A row that is there already is left alone."""
    sql, rows = insert(model, objects)
    return Statement(f"{sql} ON CONFLICT DO NOTHING", rows)


def update(model: type[Model], objects: Iterable[Model], names: Iterable[str]) -> Statement:
    sql, fields = _updating(model, frozenset(names))
    return Statement(sql, _parameters(objects, fields))


def insert_sql(model: type[Model], fields: Fields) -> str:
    columns, places = ", ".join(map(_column, fields)), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({places})"  # noqa: S608 (our names)


@cache
def _inserting(model: type[Model]) -> tuple[str, Fields]:
    fields = [each for each in model._meta.concrete_fields if each is not model._meta.auto_field]
    return insert_sql(model, fields), fields


@cache
def _updating(model: type[Model], names: frozenset[str]) -> tuple[str, Fields]:
    fields = [each for each in model._meta.concrete_fields if names & {each.name, each.attname}]
    key = model._meta.pk
    settings = ", ".join(f"{_column(each)} = %s" for each in fields)
    return f"UPDATE {_table(model)} SET {settings} WHERE {_column(key)} = %s", [*fields, key]  # noqa: S608


def _parameters(objects: Iterable[Model], fields: Fields) -> list[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]  # the proxy is slow
    return [
        [field.get_db_prep_save(field.pre_save(each, add=True), database) for field in fields]
        for each in objects
    ]


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _column(field: Field[Any, Any]) -> str:
    return connection.ops.quote_name(str(field.column))
