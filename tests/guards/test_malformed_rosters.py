"""Whatever the parser is fed, it gives a roster or a refusal in words."""

from io import BytesIO
from zipfile import ZipFile

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from rosters.reading.files import read_bytes
from rosters.reading.roster import Question, Refusal
from tests.rosters.files import CLEVER, ONEROSTER, zipped

briefly = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

HEADINGS = ["Name", "First name", "Last name", "Student ID", "Email", "Class", "Grade", "Student"]
cells = st.sampled_from([*HEADINGS, "Ana", "Test, Ana", "7", "", '"', "\0", "a@b"]) | st.text(
    max_size=200
)


def workbook_parts():
    book = Workbook()
    for row in (["Name", "Student ID"], ["Ana Test", 7], ["Ben Test", 8]):
        book.active.append(row)
    book.save(content := BytesIO())
    with ZipFile(content) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}


SETS = [CLEVER, ONEROSTER, workbook_parts()]


@st.composite
def damaged(draw, data):
    data = data if isinstance(data, bytes) else data.encode()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 12)) :]
    return data


def read_or_refuse(data):
    try:
        roster = read_bytes(data)
    except (Refusal, Question) as refusal:
        message = str(refusal)
    else:
        assert roster.students or roster.problems
        assert all(each.first_name and "\0" not in str(each) for each in roster.students)
        return
    assert message.endswith((".", "?"))
    assert "Error" not in message


@briefly
@given(st.binary(max_size=2000))
def test_any_bytes(data):
    read_or_refuse(data)


@briefly
@given(
    st.lists(st.lists(cells, max_size=6), max_size=8),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_table(rows, delimiter, encoding):
    read_or_refuse("\n".join(map(delimiter.join, rows)).encode(encoding, "replace"))


@briefly
@given(st.data())
def test_a_set_or_a_workbook_with_one_part_damaged(data):
    files = data.draw(st.sampled_from(SETS))
    name = data.draw(st.sampled_from(sorted(files)))
    read_or_refuse(zipped(files | {name: data.draw(damaged(files[name]))}))


@briefly
@given(st.sampled_from([zipped(files) for files in SETS]).flatmap(damaged))
def test_a_damaged_zip(data):
    read_or_refuse(data)
