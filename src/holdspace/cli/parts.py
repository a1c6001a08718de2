"""The parts of `serve`, each as a command, for running them on several machines."""

import os
from typing import Annotated

import typer

from holdspace.cli.common import ModelOption, ProjectOption, ReviewOption, review_mode
from holdspace.errors import HoldspaceError

LEAST_TOKEN = 16
Port = Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")]
Host = Annotated[str, typer.Option(help="The address to listen on.")]


def _token() -> str:
    token = os.environ.get("HOLDSPACE_TOKEN", "")
    if len(token) < LEAST_TOKEN:
        raise HoldspaceError(f"Set HOLDSPACE_TOKEN to a secret of {LEAST_TOKEN} characters or more, here and for Rasa.")
    return token


def actions(
    port: Port = 5055,
    host: Host = "127.0.0.1",
    review: ReviewOption = None,
    queue: Annotated[bool, typer.Option(hidden=True)] = True,  # the shell has no reviewers, and keeps no transcript
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Run the action server. It needs HOLDSPACE_TOKEN. Review is as `review.mode` says, unless --review is given."""
    token = _token()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # turns run side by side, and its idle threads spin

    from holdspace.actions.server import serve_actions
    from holdspace.launch.project import Project

    mode = review_mode(review, (found := Project.find(project)).settings.review.mode)
    serve_actions(found, model, mode if queue else None, host, port, token)


def channels(
    actions_url: Annotated[
        str, typer.Option(envvar="HOLDSPACE_URL", help="The action server.")
    ] = "http://127.0.0.1:5055",
    port: Port = 5005,
    host: Host = "127.0.0.1",
    project: ProjectOption = None,
) -> None:
    """Run Rasa with Holdspace's channels. It needs HOLDSPACE_TOKEN."""
    from holdspace.launch.project import Project
    from holdspace.launch.rasa_server import run_channels

    raise typer.Exit(run_channels(Project.find(project), host, port, actions_url, _token()))


def deliver(
    rasa_url: Annotated[str, typer.Option(help="Where `holdspace channels` listens.")] = "http://127.0.0.1:5005",
    project: ProjectOption = None,
) -> None:
    """Run the worker that delivers replies, sends fallbacks, escalates and expires. It needs HOLDSPACE_TOKEN."""
    from holdspace.launch.project import Project
    from holdspace.review.worker import run_worker

    run_worker(Project.find(project), rasa_url, _token())


def console(
    port: Port = 5006, host: Host = "127.0.0.1", project: ProjectOption = None, model: ModelOption = None
) -> None:
    """Run the review console."""
    from holdspace.launch.project import Project
    from holdspace.review.console.app import serve_console

    serve_console(Project.find(project), model, host, port)
