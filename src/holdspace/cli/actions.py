import os
from typing import Annotated

import typer

from holdspace.cli.common import ModelOption, ProjectOption
from holdspace.errors import HoldspaceError

LEAST_TOKEN = 16


def actions(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 5055,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Run the action server alone, for a Rasa that you start yourself. It needs HOLDSPACE_TOKEN."""
    token = os.environ.get("HOLDSPACE_TOKEN", "")
    if len(token) < LEAST_TOKEN:
        raise HoldspaceError(f"Set HOLDSPACE_TOKEN to a secret of {LEAST_TOKEN} characters or more, here and for Rasa.")

    from holdspace.actions.server import serve_actions
    from holdspace.progress import say
    from holdspace.runtime.assemble import load_agent, open_store
    from holdspace.runtime.project import Project

    found = Project.find(project)
    with open_store(found, durable=True) as store:
        agent = load_agent(found, store, model)
        say(f"Serving actions on http://{host}:{port}")
        try:
            serve_actions(agent, found, host, port, token)
        except OSError as error:
            raise HoldspaceError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
