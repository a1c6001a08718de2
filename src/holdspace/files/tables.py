"""Tables as people save them: CSV, TSV and xlsx, with any separator and perhaps a title above the header."""

import csv
import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from holdspace.errors import HoldspaceError
from holdspace.files.reading import MAX_BYTES, open_office_file, read_text, suffix
from holdspace.files.records import fold
from holdspace.files.writing import write_atomically

MAX_TITLE_ROWS = 20
MAX_CELLS = 20_000_000

Rows = Iterable[tuple[int, Sequence[str]]]
IsHeader = Callable[[Sequence[str]], bool]


@dataclass(frozen=True)
class Table:
    sheet: str
    header: list[str]  # folded
    rows: list[tuple[int, dict[str, str]]]  # each with its line; a column with no name is left out

    def refuse_repeats(self, path: Path, used: Iterable[str]) -> None:
        if twice := [name for name in used if name and self.header.count(name) > 1]:
            raise HoldspaceError(f"{path} has two columns named {twice[0]}. Remove or rename one.")


def read_table(path: Path, required: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    """The rows under the first row that names the `required` columns."""
    for table in find_tables(path, lambda names: set(required) <= set(names)):
        if table.header:
            table.refuse_repeats(path, table.header)
            return table.rows
    raise HoldspaceError(f"{path} has no header row with the columns {', '.join(required)}.")


def find_tables(path: Path, is_header: IsHeader) -> Iterator[Table]:
    """A text file has at most one. A workbook has one for each sheet in use, which is empty if it has no header."""
    if suffix(path) == ".xlsx":
        for name, rows in _sheets(path):
            if rows:
                yield to_table(path, name, enumerate(rows, 1), is_header) or Table(name, [], [])
        return
    lines = io.StringIO(read_text(path)).readlines()
    csv.field_size_limit(MAX_BYTES)
    for delimiter in ",;\t|":
        for start, line in enumerate(lines[:MAX_TITLE_ROWS]):
            if is_header([*map(fold, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))]):
                yield from filter(None, [to_table(path, "", _separated(path, lines, start, delimiter), is_header)])
                return


def to_table(path: Path, sheet: str, numbered: Rows, is_header: IsHeader) -> Table | None:
    rows = iter(numbered)
    headers = ([*map(fold, row)] for _, row in itertools.islice(rows, MAX_TITLE_ROWS))
    if not (header := next(filter(is_header, headers), None)):
        return None
    table = Table(sheet, header, [])
    for line, row in rows:
        cells = [cell.strip() for cell in row]
        if any(cells[len(header) :]):
            raise HoldspaceError(f"{path}, line {line}, has more cells than the header. Check its quotes.")
        if any(cells) and [*map(fold, cells)] != header:
            named = itertools.zip_longest(header, cells[: len(header)], fillvalue="")
            table.rows.append((line, {name: cell for name, cell in named if name}))
    return table


def _separated(path: Path, lines: list[str], start: int, delimiter: str) -> Rows:
    # Many programs write TSV with no quoting at all, which shows where a cell goes on after its closing quote.
    unquoted = delimiter == "\t" and any(re.search(r'(^|\t)"[^"\t]++"[^"\t\n]', line) for line in lines)
    quoting: Any = csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True, quoting=quoting)
    try:
        for row in reader:
            yield start + reader.line_num, row
    except csv.Error:
        raise HoldspaceError(
            f"{path} has a stray or unclosed quote at or before line {start + reader.line_num}."
        ) from None


def _sheets(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(open_office_file(path))
        for sheet in map(book.get_sheet_by_name, book.sheet_names):
            if sheet.total_height * sheet.total_width > MAX_CELLS:
                raise HoldspaceError(f"{path} has a sheet of more than {MAX_CELLS:,} cells. Split it.")
            yield sheet.name, [[*map(_as_text, row)] for row in sheet.to_python(skip_empty_area=False)]
    except CalamineError:
        raise HoldspaceError(f"{path} is damaged, or is no xlsx file. Save it again.") from None


def _as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


# A spreadsheet runs a cell that starts with one of these. A leading apostrophe makes it text.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    write_atomically(path, out.getvalue().encode("utf-8-sig"))


def unescape_cell(cell: str) -> str:
    """The inverse of what `write_table` does to a cell that looks like a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
