from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh

Handler = Callable[[HttpRequest], HttpResponse]


def school_time_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        school = request.user.school if request.user.is_authenticated else None
        with timezone.override(school.zone if school else None):
            return get_response(request)

    return middleware


def private_pages(get_response: Handler) -> Handler:
    """On a shared device, leave nothing of the last person's to go back to or to keep polling."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "HX-Request" in request.headers and not request.user.is_authenticated:
            return HttpResponseClientRefresh()
        response = get_response(request)
        add_never_cache_headers(response)
        return response

    return middleware
