"""Compresses pages, the API and static files as they are sent, since there is no build step."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

COMPRESSIBLE = ("text/", "font/ttf", "image/svg+xml", "application/json")


class CompressionMiddleware(GZipMiddleware):
    """Django's own, which pads each response at random against BREACH."""

    def process_request(self, request: HttpRequest) -> None:
        # Compressing marks an ETag as weak, and WhiteNoise would not know it again.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_whole = not response.has_header("Content-Range")
        if is_whole and response.get("Content-Type", "").startswith(COMPRESSIBLE):
            return super().process_response(request, response)
        return response
