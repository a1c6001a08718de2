"""The action server, Rasa, the delivery worker and the console, each kept running."""

import os
import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from holdspace.errors import HoldspaceError
from holdspace.launch import rasa_server
from holdspace.launch.assemble import prepare, redis_address
from holdspace.launch.processes import LOOPBACK, check_free, free_port, listening
from holdspace.launch.project import Project
from holdspace.launch.supervisor import supervised
from holdspace.progress import say

Address = tuple[str, int]
Wait = Callable[[Callable[[], bool]], None]


def run_all(
    project: Project, model: Path | None, mode: str, chat: Address, console: Address, actions_port: int | None
) -> None:
    (host, port), (console_host, console_port), actions_port = chat, console, actions_port or free_port()
    if len({port, console_port, actions_port}) < 3:
        raise HoldspaceError("The channels, the console and the action server need three different ports.")
    for address in (chat, console, (LOOPBACK, actions_port)):
        check_free(*address)
    rasa_server.check_exposure(project, host)
    prepare(project, model)
    reach, console_reach = (LOOPBACK if address == "0.0.0.0" else address for address in (host, console_host))
    with ExitStack() as running:
        shared = {
            "REDIS_URL": running.enter_context(redis_address(project, must_own=True)),
            "HOLDSPACE_TOKEN": os.environ.get("HOLDSPACE_TOKEN") or f"h{secrets.token_hex(24)}",
            "HOLDSPACE_URL": f"http://{LOOPBACK}:{actions_port}",
        }
        rasa, rasa_variables = rasa_server.server(project, host, port, shared)
        say("Starting the action server, Rasa, the delivery worker and the console")

        def start(name: str, *options: str) -> Wait:
            command = [sys.executable, "-P", "-m", "holdspace", name, f"--project={project.root}", *options]
            log = project.state / f"{name}.log"
            return running.enter_context(supervised(f"`holdspace {name}`", command, log, env=os.environ | shared))

        # They stop in the opposite order, so the action server outlasts the turns that Rasa has begun.
        bundle = [f"--model={model.resolve()}"] if model else []
        start("actions", f"--port={actions_port}", f"--review={mode}", *bundle)(lambda: listening(actions_port))
        rasa_up = running.enter_context(
            supervised("Rasa", rasa, project.state / "rasa.log", env=rasa_variables, cwd=project.state)
        )
        start("deliver", f"--rasa-url=http://{reach}:{port}")(lambda: True)
        start("console", f"--host={console_host}", f"--port={console_port}", *bundle)(
            lambda: listening(console_port, console_reach)
        )
        rasa_up(lambda: listening(port, reach))
        print(f"Ready, with review set to {mode}. Ctrl-C stops it.")
        print(f"  Console   http://{console_reach}:{console_port}/")
        opened = rasa_server.read_configuration(project, "credentials.yml")
        for name, title, path in (("socketio", "Web chat", "chat"), ("rest", "REST", "webhook")):
            if name in opened:
                print(f"  {title:<10}http://{reach}:{port}/webhooks/{name}/{path}")
        print(f"  Logs      {project.state}", flush=True)
        with suppress(KeyboardInterrupt, SystemExit):
            threading.Event().wait()
