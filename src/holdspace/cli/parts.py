"""The parts of `serve`, each as a command, for running them on several machines."""

import os
import signal
import threading
from contextlib import suppress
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
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Run the action server. It needs HOLDSPACE_TOKEN. Without --review it keeps no queue, outbox or audit trail."""
    token, mode = _token(), review_mode(review, "none")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # turns run side by side, and its idle threads spin

    from holdspace.actions.server import serve_actions
    from holdspace.actions.service import Service
    from holdspace.review.opening import open_desk
    from holdspace.runtime.assemble import load_agent
    from holdspace.runtime.logs import log_as_json
    from holdspace.runtime.processes import check_free
    from holdspace.runtime.project import Project

    found = Project.find(project)
    check_free(host, port)
    log_as_json()
    with open_desk(found) as desk:
        service = Service(load_agent(found, desk.store, model), desk if review else None, mode)
        serve_actions(service, found, host, port, token)


def channels(
    actions_url: Annotated[
        str, typer.Option(envvar="HOLDSPACE_URL", help="The action server.")
    ] = "http://127.0.0.1:5055",
    port: Port = 5005,
    host: Host = "127.0.0.1",
    project: ProjectOption = None,
) -> None:
    """Run Rasa with Holdspace's channels. It needs HOLDSPACE_TOKEN."""
    from holdspace.runtime.assemble import redis_address
    from holdspace.runtime.channels import server
    from holdspace.runtime.processes import check_free, child
    from holdspace.runtime.project import Project

    found, token = Project.find(project), _token()
    check_free(host, port)
    with redis_address(found) as url:
        command, variables = server(
            found, host, port, {"REDIS_URL": url, "HOLDSPACE_TOKEN": token, "HOLDSPACE_URL": actions_url}
        )
        with child(command, env=variables, cwd=found.state) as rasa, suppress(KeyboardInterrupt, SystemExit):
            raise typer.Exit(rasa.wait())


def deliver(
    rasa_url: Annotated[str, typer.Option(help="Where `holdspace channels` listens.")] = "http://127.0.0.1:5005",
    project: ProjectOption = None,
) -> None:
    """Run the worker that delivers replies, sends fallbacks, escalates and expires. It needs HOLDSPACE_TOKEN."""
    from holdspace.review.delivery import Courier
    from holdspace.review.opening import open_desk
    from holdspace.review.timers import Timers
    from holdspace.runtime.logs import log_as_json
    from holdspace.runtime.project import Project

    found, token, stop = Project.find(project), _token(), threading.Event()
    log_as_json()
    with open_desk(found) as desk:
        timers = threading.Thread(target=Timers(found, desk).run, args=[stop], daemon=True)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: stop.set())
        timers.start()
        Courier(desk, rasa_url, token).run(stop)


def console(
    port: Port = 5006, host: Host = "127.0.0.1", project: ProjectOption = None, model: ModelOption = None
) -> None:
    """Run the review console."""
    import waitress

    from holdspace.review.console.app import MAX_REQUEST_BYTES, create_app
    from holdspace.review.console.common import Console
    from holdspace.review.opening import open_desk
    from holdspace.runtime.assemble import load_agent
    from holdspace.runtime.logs import log_as_json
    from holdspace.runtime.processes import LOOPBACK, check_free
    from holdspace.runtime.project import Project

    found = Project.find(project)
    check_free(host, port)
    log_as_json()
    with open_desk(found) as desk:
        waitress.serve(
            create_app(Console(found, desk, load_agent(found, desk.store, model), model)),
            host=host,
            port=port,
            threads=8,
            max_request_body_size=4 * MAX_REQUEST_BYTES,
            trusted_proxy=os.environ.get("HOLDSPACE_PROXY", LOOPBACK),
            trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"},
        )
