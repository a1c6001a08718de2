"""Progress, on standard error so that results stay alone on standard output."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import track as rich_track

T = TypeVar("T")

_console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)


def say(message: str) -> None:
    _console.print(message, style="dim")


def track(items: Iterable[T], description: str, total: int) -> Iterator[T]:
    """Yield `items` under a progress bar, or after one line where there is no terminal."""
    if _console.is_terminal:
        yield from rich_track(items, description, total=total, console=_console, transient=True)
    else:
        say(description)
        yield from items
