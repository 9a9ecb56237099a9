"""Tables as downloads, in which people's text stays text."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import BytesIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font
from openpyxl.styles.numbers import FORMAT_TEXT
from openpyxl.utils import get_column_letter

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
LIKE_A_FORMULA = re.compile(r"\s*[=+\-@\t\r]")
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
NARROWEST, WIDEST = 14, 40  # a column, in characters

Row = Sequence[object]


def csv_response(name: str, rows: Iterable[Row]) -> HttpResponse:
    mark = "\N{BYTE ORDER MARK}".encode()  # or Excel misreads accents
    response = download(mark, name, "csv", "text/csv; charset=utf-8")
    csv.writer(response).writerows(map(_defused, row) for row in rows)
    return response


def xlsx_response(name: str, rows: Iterable[Row]) -> HttpResponse:
    """The first row and the first column stay in view."""
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    for row in rows:
        sheet.append([_typed(Cell(sheet, 1, 1), _plain(value)) for value in row])
    for heading, *body in sheet.columns:
        heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        longest = max((len(str(cell.value)) for cell in body), default=0)
        letter = get_column_letter(heading.column or 1)
        sheet.column_dimensions[letter].width = min(max(longest + 2, NARROWEST), WIDEST)
    sheet.freeze_panes = "B2"
    workbook.save(content := BytesIO())
    return download(content.getvalue(), name, "xlsx", XLSX)


def download(content: bytes, name: str, extension: str, content_type: str) -> HttpResponse:
    filename = f"{slugify(name, allow_unicode=True)}.{extension}"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def _plain(value: object) -> str | float | None:
    if value is None or isinstance(value, int | float):
        return value
    return NOT_IN_XML.sub("", str(value))


def _defused(value: object) -> str | float | None:
    plain = _plain(value)
    return f"'{plain}" if isinstance(plain, str) and LIKE_A_FORMULA.match(plain) else plain


def _typed(cell: Cell, value: str | float | None) -> Cell:
    cell.value = value
    if isinstance(value, str):
        # openpyxl takes "=..." for a formula, and without the format Excel would once it is edited.
        cell.data_type, cell.number_format = "s", FORMAT_TEXT
    return cell
