from django.db import transaction
from django.forms import ModelForm
from django.template.defaultfilters import yesno
from django.utils.text import capfirst

from classroom import audit
from classroom.models import School, User


@transaction.atomic
def save_settings(form: ModelForm[School], school: School, *, by: User) -> None:
    form.save()
    for name in form.changed_data:
        value = getattr(school, f"get_{name}_display", lambda name=name: getattr(school, name))()
        shown = yesno(value) if isinstance(value, bool) else value
        detail = f"{capfirst(form.fields[name].label)}: {shown}"
        audit.note(by, audit.Action.SETTINGS, detail, school_id=school.pk)
