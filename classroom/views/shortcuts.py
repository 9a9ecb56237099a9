from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme


def come_back(request: HttpRequest, class_id: UUID) -> HttpResponse:
    """To the page whose button was pressed, which may be any app's."""
    path = request.POST.get("next", "")
    if url_has_allowed_host_and_scheme(path, allowed_hosts=None):
        return HttpResponseRedirect(path)
    return redirect("classroom:roster", class_id)


def onward_path(request: HttpRequest) -> str:
    path = request.GET.get("next", "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours else reverse("home")


@contextmanager
def showing_refusal(request: HttpRequest) -> Iterator[None]:
    """For a lone button, which has no form to show a service's refusal in."""
    try:
        yield
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
