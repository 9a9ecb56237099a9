"""Compresses pages, the API and static files as they are sent, since there is no build step."""

import gzip
from functools import lru_cache

from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseFileResponse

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
        if not (is_whole and response.get("Content-Type", "").startswith(COMPRESSIBLE)):
            return response
        if not isinstance(response, WhiteNoiseFileResponse):
            return super().process_response(request, response)
        return _pack_file(request, response)


def _pack_file(request: HttpRequest, response: FileResponse) -> FileResponse:
    """A static file holds no secret, so it needs no padding and is compressed only once."""
    response["Vary"] = "Accept-Encoding"
    if request.method == "GET" and "gzip" in request.headers.get("Accept-Encoding", ""):
        packed = _compress(response.getvalue())
        response.streaming_content = [packed]
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(packed)
        response["ETag"] = f"W/{response['ETag']}"
        del response["Last-Modified"]  # the ETag says as much, and a table is a hundred small files
    return response


@lru_cache(maxsize=1024)
def _compress(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
