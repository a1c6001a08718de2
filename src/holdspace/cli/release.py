from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import ProjectOption, Transcripts, printable, write_table
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints

app = typer.Typer(help="Compare a bundle with the one in use, switch to it, and switch back.", no_args_is_help=True)

Bundle = Annotated[Path, typer.Argument(metavar="DIR", help="The new bundle.")]
_FOLLOW = "Running servers follow within seconds, unless they were started with --model."


@app.command()
@with_hints
def compare(bundle: Bundle, files: Transcripts, hints: Hints, project: ProjectOption = None) -> None:
    """Measure both on transcripts that neither was trained on, and show where their replies differ."""
    from holdspace.corpus.practice import good_practice
    from holdspace.evaluation.comparison import compare_bundles
    from holdspace.launch.project import Project

    found = compare_bundles(Project.find(project), bundle, good_practice(files, hints))
    write_table(("", "In use", "New"), found.figures)
    print(f"\n{found.verdict}\nThe reply differs on {len(found.differences)} of {found.turns} turns.")
    for said, old, new in found.differences[:8]:
        print(f"\n  client  {printable(said[:200])}\n  in use  {printable(old)}\n  new     {printable(new)}")


@app.command()
def use(bundle: Bundle, project: ProjectOption = None) -> None:
    """Check a bundle, copy it into models/releases, and make it the project's model."""
    from holdspace.launch.project import Project
    from holdspace.launch.releases import release

    print(f"Released {release(Project.find(project), bundle)}. {_FOLLOW}")


@app.command()
def rollback(project: ProjectOption = None) -> None:
    """Go back to the model that the last release replaced."""
    from holdspace.launch.project import Project
    from holdspace.launch.releases import roll_back

    print(f"Back to {roll_back(Project.find(project)) or 'the starter model'}. {_FOLLOW}")
