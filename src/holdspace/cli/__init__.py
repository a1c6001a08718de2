"""The `holdspace` command. Each module defers its imports, so that `--help` is quick."""

import io
import logging
import signal
import sys

import typer

from holdspace.cli import (
    actions,
    bank,
    chat,
    doctor,
    evaluate,
    init,
    inspect,
    labels,
    rank,
    ratings,
    reply,
    safety,
    shell,
    train,
)
from holdspace.errors import HoldspaceError

app = typer.Typer(
    help="Counsellor-style replies from an approved bank.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (shell.shell, chat.chat, reply.reply, actions.actions, init.init, doctor.doctor):
    app.command(rich_help_panel="Run")(command)
for tool in (inspect.inspect, train.train, evaluate.evaluate, rank.rank, labels.labels):
    app.command(rich_help_panel="Models")(tool)
app.add_typer(bank.app, name="bank", rich_help_panel="Quality")
app.add_typer(ratings.app, name="ratings", rich_help_panel="Quality")
app.command(rich_help_panel="Quality")(safety.safety)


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
