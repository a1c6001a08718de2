"""The flags that every command which reads transcripts has."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from holdspace.corpus.messages import Hints

_FLAGS: dict[str, tuple[Any, str, str]] = {
    "counsellor": (list[str] | None, "NAME", "A speaker who is a counsellor. Repeatable; the rest are then clients."),
    "client": (list[str] | None, "NAME", "A speaker who is a client. Repeatable."),
    "speaker_column": (str | None, "COLUMN", "Says who speaks."),
    "text_column": (str | None, "COLUMN", "Holds what is said."),
    "conversation_column": (str | None, "COLUMN", "Tells conversations apart."),
}


def with_hints(command: Callable[..., None]) -> Callable[..., None]:
    """Puts the flags in place of the command's `hints` parameter."""

    @functools.wraps(command)
    def run(**given: Any) -> None:
        counsellors, clients, *columns = (given.pop(name) for name in _FLAGS)
        command(hints=Hints(tuple(counsellors or ()), tuple(clients or ()), *columns), **given)

    flags = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[kind, typer.Option(metavar=metavar, help=text, rich_help_panel="Reading transcripts")],
        )
        for name, (kind, metavar, text) in _FLAGS.items()
    ]
    parameters = [p for p in inspect.signature(command).parameters.values() if p.name != "hints"] + flags
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
