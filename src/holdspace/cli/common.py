"""Options and output that several commands share."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table

ProjectOption = Annotated[
    Path | None, typer.Option("--project", metavar="DIR", help="A project other than the current folder.")
]
ModelOption = Annotated[Path | None, typer.Option("--model", metavar="DIR", help="A bundle other than the project's.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON.")]
Transcripts = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Transcripts, or folders of them.")]

# Markup is off, so that a person's text is shown as it is.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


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
