from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom import access
from classroom.forms import submitted
from classroom.forms.classes import NewClassForm, RenameClassForm
from classroom.services.classes import create_class


@require_safe
def classes(request: HttpRequest) -> HttpResponse:
    managed = access.classes_managed_by(access.signed_in_educator(request))
    listed = managed.select_related("school").prefetch_related("students")
    return render(request, "classroom/classes.html", {"classes": listed})


def new_class(request: HttpRequest) -> HttpResponse:
    user = access.signed_in_educator(request)
    form = NewClassForm(submitted(request), schools=access.schools_served_by(user))
    if form.is_valid():
        data = form.cleaned_data
        classroom = create_class(data["school"], user, data["name"], data["names"])
        return redirect("classroom:roster", classroom.pk)
    return render(request, "classroom/new_class.html", {"form": form})


def rename_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = access.get_class(access.signed_in(request), class_id)
    form = RenameClassForm(submitted(request), instance=classroom)
    if form.is_valid():
        form.save()
        messages.success(request, _("The class is renamed."))
        return redirect("classroom:roster", class_id)
    return render(request, "classroom/rename_class.html", {"classroom": classroom, "form": form})
