from typing import Any

import msgspec
from django.db import models


class ExactJSONField(models.Field[Any, Any]):
    """JSON kept as text. PostgreSQL's `jsonb` would reorder keys, and rules can go by their order.

    It is also several times quicker than `JSONField`, which tells on every move.
    """

    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str, *context: object) -> Any:
        return msgspec.json.decode(value)

    def get_prep_value(self, value: Any) -> str:
        return msgspec.json.encode(value).decode()
