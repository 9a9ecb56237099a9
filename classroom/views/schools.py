from uuid import UUID

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from classroom.access import (
    colleagues_of,
    find_invitation,
    get_school,
    open_invitations,
    signed_in,
    staff_of,
)
from classroom.forms import submitted
from classroom.forms.schools import AccountForm, InvitationForm, SchoolForm, SchoolSettingsForm
from classroom.services.invitations import accept_invitation, invite
from classroom.services.schools import save_settings


@login_not_required
@sensitive_post_parameters()
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = find_invitation(token)
    if found is None:
        return render(request, "classroom/invitation_gone.html", status=404)

    form = AccountForm(submitted(request))
    school_form = None if found.school else SchoolForm(submitted(request), prefix="school")
    if form.is_valid() and (school_form is None or school_form.is_valid()):
        new_school = school_form.save(commit=False) if school_form else None
        try:
            user = accept_invitation(found, form.save(commit=False), new_school)
        except ValidationError as error:
            form.add_error(None, error.messages[0])
        else:
            login(request, user, backend="classroom.auth.StaffBackend")
            return redirect("home")
    context = {"invitation": found, "form": form, "school_form": school_form, "token": token}
    return render(request, "classroom/invitation.html", context)


def staff(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    form = InvitationForm(submitted(request))
    if form.is_valid():
        token = invite(school, **form.cleaned_data, by=signed_in(request))
        link = request.build_absolute_uri(reverse("classroom:invitation", args=[token]))
        request.session["new_link"] = {"link": link, "label": form.cleaned_data["label"]}
        return redirect("classroom:staff", school_id)

    members = staff_of(school).annotate(class_count=Count("taught_classes"))
    context = {
        "school": school,
        "form": form,
        "members": members.select_related("second_factor").order_by("-is_active", "first_name"),
        "colleagues": set(colleagues_of(signed_in(request), school)),
        "invitations": open_invitations().filter(school=school),
        "new_link": request.session.pop("new_link", None),
    }
    return render(request, "classroom/staff.html", context)


@require_POST
def cancel_invitation(request: HttpRequest, school_id: UUID, invitation_id: UUID) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    get_object_or_404(school.invitations, pk=invitation_id).delete()
    messages.success(request, _("The invitation is cancelled."))
    return redirect("classroom:staff", school_id)


def school_settings(request: HttpRequest, school_id: UUID) -> HttpResponse:
    school = get_school(signed_in(request), school_id)
    form = SchoolSettingsForm(submitted(request), instance=school)
    if form.is_valid():
        save_settings(form, school, by=signed_in(request))
        messages.success(request, _("The school's details are saved."))
        return redirect("classroom:school-settings", school_id)
    return render(request, "classroom/school_settings.html", {"school": school, "form": form})
