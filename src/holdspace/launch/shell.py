"""Rasa's shell, with Redis and the action server behind it."""

import os
import secrets
import sys
from contextlib import ExitStack, nullcontext
from pathlib import Path

from holdspace.errors import HoldspaceError
from holdspace.launch import rasa
from holdspace.launch.artefacts import Artefacts
from holdspace.launch.assemble import prepare, redis_address
from holdspace.launch.processes import LOOPBACK, background, child, failure, free_port, listening, wait_until
from holdspace.launch.project import Project
from holdspace.progress import say


def run_shell(project: Project, model: Path | None) -> None:
    if not sys.stdin.isatty():
        raise HoldspaceError(
            "Rasa's shell needs a terminal. For a pipe, use `holdspace chat` or `holdspace reply --json`."
        )
    with nullcontext() if project.bundle(model) else Artefacts(project).meanwhile("starter"):
        rasa_model = rasa.trained_model(project)
        prepare(project, model)

    with ExitStack() as running:
        redis_url = running.enter_context(redis_address(project))
        say("Starting the action server and Rasa")
        port, token, log = free_port(), f"h{secrets.token_hex(24)}", project.state / "actions.log"
        server = [sys.executable, "-P", "-m", "holdspace", "actions", f"--port={port}", "--no-queue"]
        server += [f"--project={project.root}"] + ([f"--model={model.resolve()}"] if model else [])
        variables = os.environ | {"REDIS_URL": redis_url, "HOLDSPACE_TOKEN": token}
        process = running.enter_context(background(server, log, env=variables))
        wait_until(lambda: listening(port), process, "Starting the action server", log, seconds=600)

        options = ["--model", str(rasa_model), "--endpoints", str(project.path("endpoints.yml"))]
        options += ["--credentials", str(project.path("credentials.yml")), "-i", LOOPBACK, "-p", str(free_port())]
        variables = rasa.environment(HOLDSPACE_URL=f"http://{LOOPBACK}:{port}", HOLDSPACE_TOKEN=token)
        # Rasa's libraries print a screenful of deprecation warnings that no setting silences.
        log = project.state / "rasa.log"
        errors = running.enter_context(log.open("wb"))
        talk = running.enter_context(
            child(rasa.command("shell", *options), env=variables, cwd=project.state, stderr=errors)
        )
        if talk.wait() > 0:
            raise failure("Rasa's shell", log)
