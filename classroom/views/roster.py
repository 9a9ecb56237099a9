from collections import Counter
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from classroom import access
from classroom.faces import active_faces_of, face_of, faces_of
from classroom.forms import submitted
from classroom.forms.classes import AddStudentsForm, EnrolForm, MoveForm, StudentNameForm
from classroom.services import classes, sign_in
from classroom.views.shortcuts import showing_refusal


def roster(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = access.get_class(access.signed_in(request), class_id)
    form = AddStudentsForm(submitted(request))
    if form.is_valid():
        with showing_refusal(request):
            names = form.cleaned_data["names"]
            added = classes.add_students(classroom, names)
            _report_added(request, len(added), already_there=len(names) - len(added))
            return redirect("classroom:roster", class_id)
    faces = faces_of(classroom)
    name_counts = Counter(str(face.student) for face in faces)
    context = {
        "classroom": classroom,
        "form": form,
        "faces": faces,
        "namesakes": [name for name, count in name_counts.items() if count > 1],
    }
    return render(request, "classroom/roster.html", context)


def enrol(request: HttpRequest, class_id: UUID) -> HttpResponse:
    user = access.signed_in(request)
    classroom = access.get_class(user, class_id)
    students = access.students_enrollable_by(user, classroom)
    form = EnrolForm(submitted(request), students=students)
    if form.is_valid():
        with showing_refusal(request):
            classes.enrol(classroom, form.cleaned_data["students"])
            _report_added(request, len(form.cleaned_data["students"]))
            return redirect("classroom:roster", class_id)
    context = {"classroom": classroom, "form": form, "anyone": students.exists()}
    return render(request, "classroom/enrol.html", context)


def move(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = access.get_class(access.signed_in(request), class_id)
    targets = access.classes_to_move_to(classroom)
    form = MoveForm(
        submitted(request),
        students=classroom.students.all(),
        classes=targets,
        initial={"students": request.GET.getlist("student")},
    )
    if form.is_valid():
        students, target = form.cleaned_data["students"], form.cleaned_data["to"]
        with showing_refusal(request):
            classes.move(students, classroom, target)
            notice = ngettext(
                "%(count)d student is now in %(name)s.",
                "%(count)d students are now in %(name)s.",
                len(students),
            )
            messages.success(request, notice % {"count": len(students), "name": target})
            return redirect("classroom:roster", class_id)
    context = {"classroom": classroom, "form": form, "anywhere": targets.exists()}
    return render(request, "classroom/move.html", context)


@require_safe
def sign_in_cards(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classroom = access.get_current_class(access.signed_in(request), class_id)
    context = {"classroom": classroom, "faces": active_faces_of(classroom)}
    return render(request, "classroom/sign_in_cards.html", context)


def student_account(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    classroom, student = access.get_class_student(access.signed_in(request), class_id, student_id)
    form = StudentNameForm(submitted(request), instance=student)
    if form.is_valid():
        form.save()
        messages.success(request, _("The name is saved."))
        return redirect("classroom:roster", class_id)
    context = {
        "classroom": classroom,
        "student": student,
        "face": face_of(classroom, student),
        "other_classes": student.classes.current().exclude(pk=class_id),
        "form": form,
    }
    return render(request, "classroom/student_account.html", context)


@require_POST
def reset_password(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    _class, student = access.get_class_student(access.signed_in(request), class_id, student_id)
    sign_in.reset_password(student, by=access.signed_in(request))
    messages.success(request, _("The card below is new. The old one no longer works."))
    return redirect("classroom:student-account", class_id, student_id)


@require_POST
def unenrol(request: HttpRequest, class_id: UUID, student_id: UUID) -> HttpResponse:
    classroom, student = access.get_class_student(access.signed_in(request), class_id, student_id)
    classes.unenrol(classroom, student)
    notice = _("%(name)s has left the class. To undo this, choose “Add from another class”.")
    messages.success(request, notice % {"name": student})
    return redirect("classroom:roster", class_id)


def _report_added(request: HttpRequest, added: int, already_there: int = 0) -> None:
    if added:
        messages.success(
            request, ngettext("%d student added.", "%d students added.", added) % added
        )
    if already_there:
        notice = ngettext(
            "%d name was already in the class. To add a second child with it, list it twice.",
            "%d names were already in the class. To add a second child with one, list it twice.",
            already_there,
        )
        messages.info(request, notice % already_there)
