"""Transcripts that are paragraphs, perhaps with tables among them: plain text, Markdown and docx."""

import itertools
import re
import zipfile
from collections import defaultdict
from pathlib import Path

from holdspace.corpus.messages import SESSION, Aside, Hints, Parsed
from holdspace.corpus.spoken import read_lines
from holdspace.corpus.tabular import has_a_column_a_side, header_test, read_rows
from holdspace.errors import HoldspaceError
from holdspace.files.reading import open_office_file, read_text
from holdspace.files.records import fold
from holdspace.files.tables import to_table

Part = list[str]  # a paragraph alone, or the cells of a table's row

_COVER_ROWS = 8
# Word wraps text in these, and python-docx does not look inside them.
_WRAPPERS = ".//w:ins|.//w:moveTo|.//w:smartTag|.//w:sdt|.//w:sdtContent|.//w:fldSimple"


def read_plain(path: Path, hints: Hints) -> Parsed:
    parts = [
        [cell.strip() for cell in line.strip().strip("|").split("|")] if line.startswith("|") else [line]
        for line in read_text(path).split("\n")
    ]
    return _read(path, [[] if re.fullmatch(r"[-: ]+", "".join(part)) and part[1:] else part for part in parts], hints)


def read_docx(path: Path, hints: Hints) -> Parsed:
    """Tracked changes are read as accepted."""
    import docx
    from docx.table import Table

    try:
        document = docx.Document(open_office_file(path))
    except (KeyError, ValueError, SyntaxError, zipfile.BadZipFile):
        raise HoldspaceError(f"{path} is damaged, or is no docx file. Save it again.") from None
    for wrapper in document.element.xpath(_WRAPPERS):
        for child in list(wrapper):
            wrapper.addprevious(child)
    parts: list[Part] = []
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            for cells in (row.cells for row in block.rows):
                merged = len({cell._tc for cell in cells}) == 1
                parts.append([cell.text for cell in (cells[:1] if merged else cells)])
        else:
            parts.append(["# " * bool(re.match("Heading|Title", block._p.style or "")) + block.text])
    return _read(path, parts, hints)


def _read(path: Path, parts: list[Part], hints: Hints) -> Parsed:
    if (tables := _read_tables(path, parts, hints)).form:
        return tables
    texts = [f"{' '.join(part[:-1]).rstrip(': ')}: {part[-1]}" if part[1:] else "".join(part) for part in parts]
    cover = _cover(parts)
    lines = [(at, line) for at, text in enumerate(texts, 1) if at not in cover for line in text.split("\n")]
    reading = read_lines(lines, hints)
    return Parsed(reading.form, [*(Aside(at, "a table of details") for at in cover), *reading.entries])


def _cover(parts: list[Part]) -> list[int]:
    """A short table such as "Client | Jo Bloggs", above a transcript that is in paragraphs."""
    above = itertools.takewhile(lambda part: part[1:] or ":" not in "".join(part), parts)
    rows = [at for at, part in enumerate(above, 1) if part[1:]]
    return rows if len(rows) <= _COVER_ROWS and sum(":" in part[0] for part in parts if len(part) == 1) > 1 else []


def _read_tables(path: Path, parts: list[Part], hints: Hints) -> Parsed:
    """The rows under each header, by the session heading above them. It has no form if they hold no speech."""
    usual, sections = header_test(hints), defaultdict[tuple[str, tuple[str, ...]], list[tuple[int, Part]]](list)
    session, header, whole = "", tuple[str, ...](), Parsed("", [])
    for at, part in enumerate(parts, 1):
        if part[1:] and (usual(names := tuple(map(fold, part))) or has_a_column_a_side(names)):
            header = names
        elif part[1:] and len(part) == len(header):
            sections[session, header].append((at, part))
        elif text := " ".join(part).strip("#* "):
            session = text if SESSION.fullmatch(text) else session
            whole.entries.append(Aside(at, "text outside the table"))
    for (session, header), rows in sections.items():
        if table := to_table(path, session, [(0, header), *rows], bool):
            reading = read_rows(path, table, hints)
            whole = Parsed(whole.form or reading.form, [*whole.entries, *reading.entries])
    return whole
