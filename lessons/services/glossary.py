"""Copy the glossary from `lessons/content` into the database, after every `migrate`."""

import tomllib
from pathlib import Path
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games.rulesets import RULESETS
from lessons.models import CardTerm, PairNote, Story, Term

CONTENT = Path(__file__).parent.parent / "content"


def load_after_migrate(**kwargs: Any) -> None:
    executor = MigrationExecutor(connection)
    fully_migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    if fully_migrated:
        load_glossary()


@transaction.atomic
def load_glossary() -> None:
    """Terms and stories are updated in place and never deleted: reports refer to them."""
    terms = _load_terms()
    CardTerm.objects.all().delete()
    CardTerm.objects.bulk_create(
        CardTerm(game=game, card=card.slug, term=terms[slug], is_main=slug == slugs[0])
        for game, ruleset in RULESETS.items()
        for design, slugs in _read(CONTENT / "cards" / f"{game}.toml").items()
        for card in ruleset.designs[design]
        for slug in slugs
    )
    PairNote.objects.all().delete()
    PairNote.objects.bulk_create(
        PairNote(attack=terms[attack], defense=terms[defense], **fields)
        for attack, defenses in _read(CONTENT / "pairs.toml").items()
        for defense, fields in defenses.items()
    )
    Story.objects.bulk_create(
        [
            Story(game=path.stem, slug=slug, **fields)
            for path in (CONTENT / "stories").glob("*.toml")
            for slug, fields in _read(path).items()
        ],
        update_conflicts=True,
        unique_fields=["game", "slug"],
        update_fields=["card", "text", "explanation"],
    )


def _load_terms() -> dict[str, Term]:
    content = _read(CONTENT / "terms.toml")
    eased_by = {slug: fields.pop("eased_by", []) for slug, fields in content.items()}
    Term.objects.bulk_create(
        [Term(slug=slug, **fields) for slug, fields in content.items()],
        update_conflicts=True,
        unique_fields=["slug"],
        update_fields=["name", "kind", "definition", "example"],
    )
    terms, link = Term.objects.in_bulk(field_name="slug"), Term.eased_by.through
    link.objects.all().delete()
    link.objects.bulk_create(
        link(from_term=terms[threat], to_term=terms[defense])
        for threat, defenses in eased_by.items()
        for defense in defenses
    )
    return terms


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
