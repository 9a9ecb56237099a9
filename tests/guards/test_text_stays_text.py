"""Every route is asked for, in a school where all that people can type is hostile."""

import csv
from io import BytesIO, StringIO

import pytest
from django.apps import apps
from django.db.models import CharField, TextField
from openpyxl import load_workbook

from classroom.spreadsheets import XLSX
from tests.analytics.history import refresh, take_one_and_miss_one
from tests.lessons.school_day import add_gatekeeper
from tests.routes import APPS, path_maker

HOSTILE = "=1+1\"'><zz>\r\nX-Zz: 1"
TYPED = {
    "classroom.School": ["name", "privacy_contact"],
    "classroom.Classroom": ["name"],
    "classroom.User": ["first_name", "last_name"],
    "classroom.Invitation": ["label"],
    "classroom.ApiToken": ["name"],
    "classroom.AuditEntry": ["actor_name", "detail"],
    "lessons.Assignment": ["title"],
    "lessons.Lesson": ["title", "summary", "guide", "aims", "prompts"],
    "lessons.SchoolTerm": ["name", "early", "middle", "upper", "example"],
    "sso.Provider": ["name"],
}


def spoil_all_text():
    for label, names in TYPED.items():
        model = apps.get_model(label)
        is_text = {
            name: isinstance(model._meta.get_field(name), CharField | TextField) for name in names
        }
        assert model.objects.update(
            **{name: HOSTILE if is_text[name] else [HOSTILE] for name in names}
        )


def check(response, path):
    """Returns whether the text was there at all."""
    kind = response.get("Content-Type", "")
    assert not any("\n" in value or "<zz" in value for value in response.headers.values()), path
    if kind == XLSX:
        cells = [cell for row in load_workbook(BytesIO(response.content)).active for cell in row]
        assert "f" not in {cell.data_type for cell in cells}, path
        return True
    if kind.startswith("text/csv"):
        rows = csv.reader(StringIO(response.content.decode("utf-8-sig"), newline=""))
        assert not any(cell.startswith("=") for row in rows for cell in row), path
    elif kind.startswith("text/html"):
        assert "<zz" not in response.text, path
        assert "1+1\"'>" not in response.text, path
    return b"zz" in response.content


@pytest.mark.sweep
def test_in_every_page_download_and_header(cast, visit):
    path_to, paths = path_maker(cast), []
    for app in APPS:
        own_values = app.arguments(cast) if hasattr(app, "arguments") else {}
        paths += [path_to(name, own_values) for name in app.ROUTES]
    add_gatekeeper(cast.school)
    cast.school.terms.update_or_create(slug="phishing", defaults={"kind": "threat"})
    take_one_and_miss_one(cast.student, cast.classmate)
    refresh(cast.school)
    spoil_all_text()
    clients = [visit(each) for each in (cast.administrator, cast.teacher, cast.student, None)]
    shown_at = {path for path in paths for client in clients if check(client.get(path), path)}
    assert len(shown_at) > 100
