from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import LeaveOutOption, ProjectOption, Transcripts
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints


@with_hints
def train(
    files: Transcripts,
    hints: Hints,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the bundle.")],
    valid: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Held-out transcripts; otherwise 12% are set aside.")
    ] = None,
    recipe: Annotated[str, typer.Option(metavar="NAME", help="A file of training/recipes.")] = "default",
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Never adapt the starter model.")] = False,
    poor: LeaveOutOption = None,
    keep_poor: Annotated[bool, typer.Option("--keep-poor", help="Use those that their file marks as poor.")] = False,
    names_from: Annotated[Path | None, typer.Option(metavar="DIR", help="The bundle whose names carry over.")] = None,
    shortlists: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Labelled shortlists to learn from as well. Repeatable.")
    ] = None,
    project: ProjectOption = None,
) -> None:
    """De-identify transcripts, train a bundle on them, and write a report."""
    from holdspace.corpus.practice import good_practice, without
    from holdspace.evaluation.shortlists import read_shortlists
    from holdspace.launch.project import Project
    from holdspace.model.bundles import REPORT
    from holdspace.training.job import Job

    found, conversations = Project.find(project), without(good_practice(files, hints, keep_poor), poor or [])
    held_out = good_practice([valid], hints, keep_poor) if valid else None
    labelled = read_shortlists(shortlists) if shortlists else ()
    model = Job(found, out, recipe, not from_scratch, names_from, shortlists=labelled).run(conversations, held_out)
    print(
        f"Wrote {out}, with {len(model.actions)} actions. Read {out / REPORT}, and try `holdspace chat --model {out}`."
    )
