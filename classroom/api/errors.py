from typing import Any

from django.core.exceptions import ValidationError as DjangoValidationError
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error
from rest_framework.views import exception_handler

REFUSALS = {
    "400": "Bad input: messages by field, or a `detail`",
    "401": "No valid token or session",
    "403": "Only staff may do that, or a session's request lacks its CSRF token",
    "404": "Missing, or not yours",
    "413": "The body is too large",
    "415": "The body is not of a type that this route takes",
    "429": "Too many requests; see Retry-After",
    "503": "Too busy, or unable to save; see Retry-After",
}


def describe_refusals(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Add to the OpenAPI schema the answers that any route may give."""
    detail = {"type": "object", "properties": {"detail": {"type": "string"}}}
    for operation in (each for path in result["paths"].values() for each in path.values()):
        for status, meaning in REFUSALS.items():
            schema = detail if status == "400" else detail | {"required": ["detail"]}
            content = {"application/json": {"schema": schema}}
            operation["responses"][status] = {"description": meaning, "content": content}
    return result


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Services refuse with Django's ValidationError, for pages and the API alike."""
    if isinstance(error, DjangoValidationError):
        error = ValidationError(as_serializer_error(error))
    return exception_handler(error, context)
