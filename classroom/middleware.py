from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from classroom import rates, two_steps
from classroom.models import User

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


def account_rate(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, User) and (seconds := rates.seconds_to_wait(request.user)):
            response = _refusal(request, rates.too_fast(), HTTPStatus.TOO_MANY_REQUESTS)
            response["Retry-After"] = seconds
            return response
        return get_response(request)

    return middleware


def second_step(get_response: Handler) -> Handler:
    """Until a session has passed it, nothing else answers, Django's admin included."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (
            isinstance(request.user, User) and two_steps.is_owed(request.user, request.session)
        ):
            return get_response(request)
        step = reverse("classroom:second-step")
        if request.path in {step, reverse("classroom:sign-out")}:
            return get_response(request)
        if "HX-Request" in request.headers:
            return HttpResponseClientRefresh()
        if request.path.startswith("/api/"):
            return _refusal(request, _("Finish signing in first."), HTTPStatus.UNAUTHORIZED)
        onward = {"next": request.get_full_path()} if request.method == "GET" else None
        return redirect(reverse("classroom:second-step", query=onward))

    return middleware


def _refusal(request: HttpRequest, detail: str, status: HTTPStatus) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": detail}, status=status)
    return HttpResponse(detail, content_type="text/plain; charset=utf-8", status=status)
