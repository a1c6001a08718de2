from typing import Annotated

import typer

from holdspace.cli.common import ModelOption, ProjectOption, ReviewOption, review_mode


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
    from holdspace.launch.project import Project
    from holdspace.launch.serve import run_all
    from holdspace.review.timers import webhook_secret

    webhook_secret(found := Project.find(project))
    mode = review_mode(review, found.settings.review.mode)
    run_all(found, model, mode, (host, port), (console_host, console_port), actions_port)
