from collections import Counter
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom, School, User
from classroom.names import MAX_NAME_LENGTH, Name, parse_names, validate_first_name


class NamesField(forms.CharField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(
            label=_("Students' names"),
            help_text=_("One on each line. First names alone are fine, and so is “Last, First”."),
            required=required,
            strip=False,  # keeps the line numbers in error messages true
            widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
            error_messages={"required": _("Type or paste at least one name.")},
        )

    def clean(self, value: Any) -> list[Name]:
        text = super().clean(value)
        return parse_names(text) if self.required or text.strip() else []


class ClassSettingsForm(forms.ModelForm[Classroom]):
    class Meta:
        model = Classroom
        fields = ["name", "grade", "allows_challenges"]


class NewClassForm(forms.ModelForm[Classroom]):
    names = NamesField(required=False)

    class Meta:
        model = Classroom
        fields = ["school", "name", "grade"]

    def __init__(self, *args: Any, schools: QuerySet[School], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        school = self.fields["school"] = forms.ModelChoiceField(schools, label=_("School"))
        if len(schools) == 1:
            school.initial, school.disabled, school.widget = (
                schools[0].pk,
                True,
                forms.HiddenInput(),
            )


class AddStudentsForm(forms.Form):
    names = NamesField()


class StudentsField(forms.ModelMultipleChoiceField[User]):
    def __init__(self, students: QuerySet[User]) -> None:
        super().__init__(
            students,
            label=_("Students"),
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": _("Tick at least one student.")},
        )
        self.name_counts = Counter(map(str, students))

    def label_from_instance(self, student: User) -> str:
        name = str(student)
        if self.name_counts[name] == 1:
            return name
        return f"{name} ({student.avatar}, {student.username})"


class ClassField(forms.ModelChoiceField[Classroom]):
    def label_from_instance(self, classroom: Classroom) -> str:
        teachers = ", ".join(map(str, classroom.teachers.all()))
        return f"{classroom} ({teachers})" if teachers else str(classroom)


class EnrolForm(forms.Form):
    def __init__(self, *args: Any, students: QuerySet[User], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["students"] = StudentsField(students)


class MoveForm(EnrolForm):
    def __init__(self, *args: Any, classes: QuerySet[Classroom], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["to"] = ClassField(
            classes.prefetch_related("teachers"), label=_("To"), empty_label=_("Choose a class…")
        )


class CoTeacherForm(forms.Form):
    def __init__(self, *args: Any, staff: QuerySet[User], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["teacher"] = forms.ModelChoiceField(
            staff, label=_("Add a co-teacher"), empty_label=_("Choose a colleague…")
        )


class ArchiveYearForm(forms.Form):
    def __init__(self, *args: Any, classes: QuerySet[Classroom], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["classes"] = forms.ModelMultipleChoiceField(
            classes,
            initial=classes,
            label=_("Classes"),
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": _("Tick at least one class.")},
        )


class RestoreYearForm(forms.Form):
    archived_at = forms.DateTimeField()


class StudentNameForm(forms.ModelForm[User]):
    first_name = forms.CharField(
        label=_("First name"), max_length=MAX_NAME_LENGTH, validators=[validate_first_name]
    )
    last_name = forms.CharField(label=_("Last name"), max_length=MAX_NAME_LENGTH, required=False)

    class Meta:
        model = User
        fields = ["first_name", "last_name"]
