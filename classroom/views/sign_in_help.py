"""The teacher's side of signing in."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.access import get_class, get_class_student, get_current_class, signed_in
from classroom.services import sign_in
from classroom.views.shortcuts import come_back, showing_refusal


@require_safe
def class_link(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = get_class(signed_in(request), class_id)
    return render(request, "classroom/class_link.html", {"classroom": classroom})


@require_POST
def replace_class_link(request: HttpRequest, class_id: UUID) -> HttpResponse:
    sign_in.replace_class_link(get_class(signed_in(request), class_id))
    messages.success(request, _("This is the new link. The old one no longer works."))
    return redirect("classroom:class-link", class_id)


@require_POST
def open_sign_in(request: HttpRequest, class_id: UUID) -> HttpResponse:
    with showing_refusal(request):
        sign_in.open_sign_in(get_class(signed_in(request), class_id))
    return come_back(request, class_id)


@require_POST
def close_sign_in(request: HttpRequest, class_id: UUID) -> HttpResponse:
    sign_in.close_sign_in(get_class(signed_in(request), class_id))
    return come_back(request, class_id)


@require_POST
def sign_out_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    sign_in.sign_out_class(get_current_class(signed_in(request), class_id))
    messages.success(request, _("Everyone is signed out."))
    return come_back(request, class_id)


@require_POST
def unlock(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    _class, student = get_class_student(signed_in(request), class_id, student_id)
    sign_in.unlock(student)
    return come_back(request, class_id)


@require_POST
def admit(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    with showing_refusal(request):
        user = signed_in(request)
        sign_in.admit_to(*get_class_student(user, class_id, student_id), by=user)
    return come_back(request, class_id)


@require_POST
def issue_code(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    _class, student = get_class_student(signed_in(request), class_id, student_id)
    sign_in.issue_code(student, by=signed_in(request))
    return come_back(request, class_id)
