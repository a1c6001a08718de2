"""Options and output that several commands share."""

import getpass
import json
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from holdspace.errors import HoldspaceError

if TYPE_CHECKING:
    from holdspace.launch.project import Project
    from holdspace.review.repository import Reviews

ProjectOption = Annotated[
    Path | None, typer.Option("--project", metavar="DIR", help="A project other than the current folder.")
]
ModelOption = Annotated[Path | None, typer.Option("--model", metavar="DIR", help="A bundle other than the project's.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON.")]
ByOption = Annotated[str | None, typer.Option(metavar="NAME", help="For the audit trail; otherwise your user name.")]
ReviewOption = Annotated[str | None, typer.Option(metavar="none|flagged|all", help="Which replies a person checks.")]
LeaveOutOption = Annotated[
    list[str] | None, typer.Option("--leave-out", metavar="ID", help="A conversation of poor practice. Repeatable.")
]
Transcripts = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Transcripts, or folders of them.")]

# Markup is off, so that a person's text is shown as it is.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def who(by: str | None) -> str:
    """Marked, because no password has vouched for the name."""
    return f"{printable(by or getpass.getuser())[:64]} (terminal)"


def review_mode(given: str | None, default: str) -> str:
    from holdspace.agent.settings import MODES

    if (mode := (given or default).lower()) not in MODES:
        raise HoldspaceError("--review must be none, flagged or all.")
    return mode


@contextmanager
def reviews_of(project: Path | None) -> Iterator[tuple["Project", "Reviews"]]:
    from holdspace.launch.project import Project
    from holdspace.review.repository import open_reviews

    with open_reviews(found := Project.find(project)) as reviews:
        yield found, reviews


def leave_for_audit(project: Path | None, by: str | None, what: str, **details: object) -> None:
    from holdspace.files.spool import Spool
    from holdspace.launch.project import Project

    entry = {"who": who(by), "what": what, "done_at": round(time.time()), **details}
    Spool(Project.find(project).unaudited).add("audit", entry, alert=True)


def printable(text: str) -> str:
    """One line, with no control characters for a terminal to obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def write_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def write_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    Console(markup=False, highlight=False, emoji=False, width=None if console.is_terminal else 1200).print(table)
