from typing import Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import parsers
from rest_framework.exceptions import APIException, ParseError

MAX_BYTES = 1024 * 1024


class TooLarge(APIException):
    status_code = 413
    default_detail = gettext_lazy("That is larger than the limit of 1 MB.")


class JSONParser(parsers.JSONParser):
    """Also refuses what DRF's lets through to fail later: lone surrogates and endless nesting."""

    def parse(self, stream: Any, media_type: str | None = None, parser_context: Any = None) -> Any:
        if len(body := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise TooLarge
        try:
            return msgspec.json.decode(body)
        except (ValueError, RecursionError) as error:
            raise ParseError(_("That is not valid JSON: %(error)s") % {"error": error}) from error
