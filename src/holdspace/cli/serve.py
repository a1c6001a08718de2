import os
import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from holdspace.cli.common import ModelOption, ProjectOption, ReviewOption, review_mode
from holdspace.errors import HoldspaceError

Wait = Callable[[Callable[[], bool]], None]


def serve(
    review: ReviewOption = None,
    host: Annotated[str, typer.Option(help="The address that the channels listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="For the channels.")] = 5005,
    console_host: Annotated[str, typer.Option(help="The address that the console listens on.")] = "127.0.0.1",
    console_port: Annotated[int, typer.Option(min=1, max=65535, help="For the console.")] = 5006,
    actions_port: Annotated[int | None, typer.Option(min=1, max=65535, help="For /ready and /metrics.")] = None,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Run the action server, Rasa with its channels, the delivery worker and the review console."""
    from holdspace.progress import say
    from holdspace.review.timers import webhook_secret
    from holdspace.runtime import channels
    from holdspace.runtime.assemble import prepare, redis_address
    from holdspace.runtime.processes import LOOPBACK, check_free, free_port, listening
    from holdspace.runtime.project import Project
    from holdspace.runtime.supervisor import supervised

    found, actions_port = Project.find(project), actions_port or free_port()
    mode = review_mode(review, found.settings.review.mode)
    if len({port, console_port, actions_port}) < 3:
        raise HoldspaceError("The channels, the console and the action server need three different ports.")
    for address in ((host, port), (console_host, console_port), (LOOPBACK, actions_port)):
        check_free(*address)
    webhook_secret(found)
    channels.check_exposure(found, host)
    prepare(found, model)
    reach, console_reach = (LOOPBACK if address == "0.0.0.0" else address for address in (host, console_host))
    with ExitStack() as running:
        shared = {
            "REDIS_URL": running.enter_context(redis_address(found, must_own=True)),
            "HOLDSPACE_TOKEN": os.environ.get("HOLDSPACE_TOKEN") or f"h{secrets.token_hex(24)}",
            "HOLDSPACE_URL": f"http://{LOOPBACK}:{actions_port}",
        }
        rasa, rasa_variables = channels.server(found, host, port, shared)
        say("Starting the action server, Rasa, the delivery worker and the console")

        def start(name: str, *options: str) -> Wait:
            command = [sys.executable, "-P", "-m", "holdspace", name, f"--project={found.root}", *options]
            log = found.state / f"{name}.log"
            return running.enter_context(supervised(f"`holdspace {name}`", command, log, env=os.environ | shared))

        # They stop in the opposite order, so the action server outlasts the turns that Rasa has begun.
        bundle = [f"--model={model.resolve()}"] if model else []
        start("actions", f"--port={actions_port}", f"--review={mode}", *bundle)(lambda: listening(actions_port))
        rasa_up = running.enter_context(
            supervised("Rasa", rasa, found.state / "rasa.log", env=rasa_variables, cwd=found.state)
        )
        start("deliver", f"--rasa-url=http://{reach}:{port}")(lambda: True)
        start("console", f"--host={console_host}", f"--port={console_port}", *bundle)(
            lambda: listening(console_port, console_reach)
        )
        rasa_up(lambda: listening(port, reach))
        print(f"Ready, with review set to {mode}. Ctrl-C stops it.")
        print(f"  Console   http://{console_reach}:{console_port}/")
        opened = channels.read_configuration(found, "credentials.yml")
        for name, title, path in (("socketio", "Web chat", "chat"), ("rest", "REST", "webhook")):
            if name in opened:
                print(f"  {title:<10}http://{reach}:{port}/webhooks/{name}/{path}")
        print(f"  Logs      {found.state}", flush=True)
        with suppress(KeyboardInterrupt, SystemExit):
            threading.Event().wait()
