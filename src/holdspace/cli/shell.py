import os
import secrets
import sys
from contextlib import ExitStack

from holdspace.cli.common import ModelOption, ProjectOption
from holdspace.errors import HoldspaceError


def shell(project: ProjectOption = None, model: ModelOption = None) -> None:
    """Talk in the real `rasa shell`, with Redis and the action server behind it."""
    from holdspace.bundle import storage
    from holdspace.progress import say
    from holdspace.runtime import rasa
    from holdspace.runtime.artefacts import Artefacts
    from holdspace.runtime.private_redis import answers, private_redis
    from holdspace.runtime.processes import LOOPBACK, background, child, failure, free_port, listening, wait_until
    from holdspace.runtime.project import Project

    if not sys.stdin.isatty():
        raise HoldspaceError(
            "Rasa's shell needs a terminal. For a pipe, use `holdspace chat` or `holdspace reply --json`."
        )
    found = Project.find(project)
    rasa_model, artefacts = rasa.trained_model(found), Artefacts(found)
    for name in ("risk", "cues", "entailment"):
        artefacts.ensure(name)
    bundle = (found.bundle(model) or artefacts.ensure("starter").parent).resolve()
    storage.load(bundle)

    with ExitStack() as running:
        redis_url = found.redis_url or running.enter_context(private_redis(found.state))
        if not answers(redis_url):
            raise HoldspaceError("Redis does not answer. Check redis_url in agent/settings.yml, and REDIS_URL.")
        say("Starting the action server and Rasa")
        port, token, log = free_port(), f"h{secrets.token_hex(24)}", found.state / "actions.log"
        server = [sys.executable, "-P", "-m", "holdspace", "actions", f"--port={port}"]
        server += [f"--project={found.root}", f"--model={bundle}"]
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
