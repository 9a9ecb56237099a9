"""Copy the glossary from `lessons/content` into the database, after every `migrate`."""

import tomllib
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from lessons.models import CardTerm, PairNote, Term

CONTENT = Path(__file__).parent.parent / "content"


def load_after_migrate(**kwargs: Any) -> None:
    executor = MigrationExecutor(connection)
    fully_migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    if fully_migrated:
        load_glossary()


@transaction.atomic
def load_glossary() -> None:
    """Terms are updated in place and never deleted, because reports refer to them."""
    Term.objects.bulk_create(
        [Term(slug=slug, **fields) for slug, fields in _read(CONTENT / "terms.toml").items()],
        update_conflicts=True,
        unique_fields=["slug"],
        update_fields=["name", "kind", "definition", "example"],
    )
    terms = Term.objects.in_bulk(field_name="slug")

    CardTerm.objects.all().delete()
    CardTerm.objects.bulk_create(
        CardTerm(game=path.stem, card=card, term=terms[slug], is_main=slug == slugs[0])
        for path in (CONTENT / "cards").glob("*.toml")
        for card, slugs in _read(path).items()
        for slug in slugs
    )
    PairNote.objects.all().delete()
    PairNote.objects.bulk_create(
        PairNote(attack=terms[attack], defense=terms[defense], **fields)
        for attack, defenses in _read(CONTENT / "pairs.toml").items()
        for defense, fields in defenses.items()
    )


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
