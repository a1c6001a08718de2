from pathlib import Path
from typing import Annotated

import typer


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to make it.")]) -> None:
    """Make a new project, with the starter content."""
    from holdspace.launch.project import create_project

    create_project(folder)
    print(f"Made a project in {folder}. Set your region in agent/settings.yml, then run `holdspace shell` there.")
    print("Its replies and conversations are model-written, and no clinician has reviewed them.")
