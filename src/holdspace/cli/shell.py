import os
import secrets
import sys
from contextlib import ExitStack

from holdspace.cli.common import ModelOption, ProjectOption
from holdspace.errors import HoldspaceError


def shell(project: ProjectOption = None, model: ModelOption = None) -> None:
    """Talk in the real `rasa shell`, with Redis and the action server behind it."""
    from holdspace.progress import say
    from holdspace.runtime import rasa
    from holdspace.runtime.assemble import prepare, redis_address
    from holdspace.runtime.processes import LOOPBACK, background, child, failure, free_port, listening, wait_until
    from holdspace.runtime.project import Project

    if not sys.stdin.isatty():
        raise HoldspaceError(
            "Rasa's shell needs a terminal. For a pipe, use `holdspace chat` or `holdspace reply --json`."
        )
    found = Project.find(project)
    rasa_model = rasa.trained_model(found)
    prepare(found, model)

    with ExitStack() as running:
        redis_url = running.enter_context(redis_address(found))
        say("Starting the action server and Rasa")
        port, token, log = free_port(), f"h{secrets.token_hex(24)}", found.state / "actions.log"
        server = [sys.executable, "-P", "-m", "holdspace", "actions", f"--port={port}"]
        server += [f"--project={found.root}"] + ([f"--model={model.resolve()}"] if model else [])
        variables = os.environ | {"REDIS_URL": redis_url, "HOLDSPACE_TOKEN": token}
        process = running.enter_context(background(server, log, env=variables))
        wait_until(lambda: listening(port), process, "Starting the action server", log, seconds=600)

        options = ["--model", str(rasa_model), "--endpoints", str(found.path("endpoints.yml"))]
        options += ["--credentials", str(found.path("credentials.yml")), "-i", LOOPBACK, "-p", str(free_port())]
        variables = rasa.environment(HOLDSPACE_URL=f"http://{LOOPBACK}:{port}", HOLDSPACE_TOKEN=token)
        # Rasa's libraries print a screenful of deprecation warnings that no setting silences.
        log = found.state / "rasa.log"
        errors = running.enter_context(log.open("wb"))
        talk = running.enter_context(
            child(rasa.command("shell", *options), env=variables, cwd=found.state, stderr=errors)
        )
        if talk.wait() > 0:
            raise failure("Rasa's shell", log)
