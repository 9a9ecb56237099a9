from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from classroom.access import get_school, signed_in, signed_in_educator
from classroom.forms import submitted
from classroom.models import School
from sso import links, providers
from sso.forms import ProviderForm
from sso.models import Provider


@require_safe
def school_providers(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    context = {"school": school, "providers": [_of_kind(school, kind) for kind in Provider.Kind]}
    return render(request, "sso/providers.html", context)


@sensitive_post_parameters()
def set_up(request: HttpRequest, school_id: UUID, kind: str) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    provider = _of_kind(school, kind)
    form = ProviderForm(submitted(request), provider=provider)
    if form.is_valid():
        providers.save(provider, by=signed_in(request))
        messages.success(request, _("It is on the sign-in pages. Try it in a private window."))
        return redirect("sso-providers", school_id)
    path = reverse("openid_connect_callback", args=[provider.pk])
    context = {
        "school": school,
        "provider": provider,
        "form": form,
        "redirect_address": request.build_absolute_uri(path),
    }
    return render(request, "sso/set_up.html", context)


@require_POST
def remove(request: HttpRequest, school_id: UUID, kind: str) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    providers.remove(get_object_or_404(school.providers, kind=kind), by=signed_in(request))
    messages.success(request, _("It is removed. Passwords and cards still work."))
    return redirect("sso-providers", school_id)


@require_POST
def disconnect(request: HttpRequest, provider_id: str) -> HttpResponse:
    links.forget(signed_in_educator(request), get_object_or_404(Provider, pk=provider_id))
    messages.success(request, _("It is disconnected."))
    return redirect("classroom:account")


def _of_kind(school: School, kind: str) -> Provider:
    """Unsaved, if it has not been set up."""
    if kind not in Provider.Kind.values:
        raise Http404
    unsaved = Provider(id=Provider.id_for(school.pk, kind), school=school, kind=kind)
    return school.providers.filter(kind=kind).first() or unsaved
