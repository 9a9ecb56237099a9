"""What an administrator does to a colleague's account."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import two_steps
from classroom.access import get_colleague, get_school, signed_in
from classroom.forms import submitted
from classroom.forms.schools import RoleForm
from classroom.services import second_factors, staff


def member(request: HttpRequest, school_id: UUID, teacher_id: UUID) -> HttpResponse:
    user = signed_in(request)
    found = get_colleague(user, school_id, teacher_id)
    form = RoleForm(submitted(request), initial={"role": found.role})
    if form.is_valid():
        staff.change_role(found, form.cleaned_data["role"], by=user)
        messages.success(request, _("The role is saved."))
        return redirect("classroom:member", school_id, teacher_id)
    context = {
        "school": get_school(user, school_id),
        "member": found,
        "form": form,
        "has_two_steps": two_steps.factor_of(found) is not None,
        "classes": found.taught_classes.current().real(),
    }
    return render(request, "classroom/member.html", context)


@require_POST
def reset_two_steps(request: HttpRequest, school_id: UUID, teacher_id: UUID) -> HttpResponse:
    user = signed_in(request)
    second_factors.turn_off(get_colleague(user, school_id, teacher_id), by=user)
    messages.success(request, _("They can now set two-step sign-in up again."))
    return redirect("classroom:member", school_id, teacher_id)


@require_POST
def remove(request: HttpRequest, school_id: UUID, teacher_id: UUID) -> HttpResponse:
    user = signed_in(request)
    staff.remove(found := get_colleague(user, school_id, teacher_id), by=user)
    notice = _("%(name)s can no longer sign in. Every class and student is still here.")
    messages.success(request, notice % {"name": found})
    return redirect("classroom:staff", school_id)


@require_POST
def bring_back(request: HttpRequest, school_id: UUID, teacher_id: UUID) -> HttpResponse:
    user = signed_in(request)
    staff.bring_back(get_colleague(user, school_id, teacher_id), by=user)
    messages.success(request, _("They are back. Send them a password link, and add their classes."))
    return redirect("classroom:staff", school_id)
