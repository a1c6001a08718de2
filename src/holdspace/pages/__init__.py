"""The templates, the stylesheet and the script of the console and of the training report."""

import functools
from pathlib import Path

import jinja2

FOLDER = Path(__file__).parent


@functools.cache
def environment() -> jinja2.Environment:
    found = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER / "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    found.filters |= {"duration": duration, "percent": "{:.0%}".format, "count": "{:,}".format}
    return found


def stylesheet() -> str:
    return (FOLDER / "static/style.css").read_text()


def duration(seconds: float) -> str:
    for unit, size in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"
