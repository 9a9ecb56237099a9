from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.access import get_school, schools_served_by, signed_in
from classroom.forms import submitted
from classroom.models import School, User
from classroom.services.schools import save_settings
from privacy import retention
from privacy.access import students_with_records
from privacy.forms import PolicyForm, SearchForm
from privacy.models import Purge
from privacy.record.inventory import INVENTORY

STUDENTS_A_PAGE = 25


@login_not_required
@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    """A visitor is told of a school's own terms only if the server has just the one."""
    schools = list(School.objects.all()[:2])
    only_school = schools[0] if len(schools) == 1 else None
    school = request.user.school if isinstance(request.user, User) else only_school
    return render(request, "privacy/notice.html", {"school": school, "inventory": INVENTORY})


@require_safe
def letter(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school = get_object_or_404(schools_served_by(signed_in(request)), pk=school_id)
    return render(request, "privacy/letter.html", {"school": school})


def overview(request: HttpRequest, school_id: UUID) -> HttpResponse:
    user = signed_in(request)
    school, search = get_school(user, school_id), SearchForm(request.GET)
    form = PolicyForm(submitted(request), instance=school)
    if form.is_valid():
        save_settings(form, school, by=user)
        Purge.objects.filter(school=school).exclude(years=school.retention_years).delete()
        messages.success(request, _("Saved. Nothing is erased without 30 days’ warning."))
        return redirect("privacy:school", school_id)
    words = search.cleaned_data["q"].split() if search.is_valid() else []
    found = _named(students_with_records(user).filter(school=school), words)
    context = {"school": school, "form": form, "search": search, "is_searching": bool(words)}
    return render(request, "privacy/school.html", context | _page_of(found, request))


@require_safe
def purge(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    if (planned := retention.planned_purge(school)) is None:
        return redirect("privacy:school", school_id)
    expired = retention.Expired(school, planned.cutoff)
    context = {"school": school, "purge": planned, "expired": expired}
    return render(request, "privacy/purge.html", context | _page_of(expired.students, request))


@require_POST
def acknowledge(request: HttpRequest, school_id: UUID) -> HttpResponse:
    user = signed_in(request)
    if planned := retention.planned_purge(get_school(user, school_id)):
        retention.acknowledge(planned, by=user)
    return redirect("privacy:purge", school_id)


def _named(students: QuerySet[User], words: list[str]) -> QuerySet[User]:
    for word in words:
        fields = ("first_name", "last_name", "username", "external_id")
        students = students.filter(Q(*((f"{e}__icontains", word) for e in fields), _connector=Q.OR))
    return students if words else students.none()


def _page_of(students: QuerySet[User], request: HttpRequest) -> dict[str, object]:
    pages = Paginator(students.prefetch_related("classes"), STUDENTS_A_PAGE)
    return {"page": pages.get_page(request.GET.get("page"))}
