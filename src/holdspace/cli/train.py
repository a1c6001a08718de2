from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import ProjectOption, Transcripts


def train(
    files: Transcripts,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the bundle.")],
    valid: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Held-out transcripts; otherwise 12% are set aside.")
    ] = None,
    recipe: Annotated[str, typer.Option(metavar="NAME", help="A file of training/recipes.")] = "default",
    project: ProjectOption = None,
) -> None:
    """Train a bundle on transcripts."""
    from holdspace.runtime.project import Project
    from holdspace.training.pipeline import train_bundle

    model = train_bundle(Project.find(project), files, out, valid, recipe)
    print(f"Wrote {out}, with {len(model.actions)} actions. Try it with `holdspace chat --model {out}`.")
