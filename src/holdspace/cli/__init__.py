"""The `holdspace` command. Each module defers its imports, so that `--help` is quick."""

import io
import logging
import signal
import sys
from collections.abc import Callable

import typer

from holdspace.cli import (
    adviser,
    bank,
    chat,
    data,
    doctor,
    download,
    evaluate,
    init,
    inspect,
    labels,
    parts,
    rank,
    ratings,
    release,
    reply,
    review,
    safety,
    serve,
    shell,
    train,
    users,
)
from holdspace.errors import HoldspaceError

app = typer.Typer(
    help="Counsellor-style replies from an approved bank.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Run": (shell.shell, serve.serve, chat.chat, reply.reply, init.init, doctor.doctor),
    "Models": (download.download, inspect.inspect, train.train, evaluate.evaluate, rank.rank),
    "Quality": (safety.safety,),
    "Review and data": (data.export, data.forget, data.audit, data.backup, data.restore),
    "The parts of serve": (parts.actions, parts.channels, parts.deliver, parts.console),
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)
for panel, groups in {
    "Models": (labels, release),
    "Quality": (bank, ratings, adviser),
    "Review and data": (review, users),
}.items():
    for group in groups:
        app.add_typer(group.app, name=group.__name__.rpartition(".")[2], rich_help_panel=panel)


def main() -> None:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))  # unwind, and so stop the children
    try:
        app(prog_name="holdspace")
    except HoldspaceError as error:
        sys.exit(f"holdspace: {error}")
