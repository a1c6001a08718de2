from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import JsonOption, ModelOption, ProjectOption, Transcripts, write_json, write_table
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints

app = typer.Typer(help="Measure the adviser, or have it label and rate offline.", no_args_is_help=True)


@app.command()
def measure(
    cases: Annotated[int | None, typer.Option(min=1, help="Only so many of each kind, for a quick look.")] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Set the adviser against the local scorer and gate, on the cases in training/trials."""
    from holdspace.evaluation.gate import read_cases
    from holdspace.evaluation.shortlists import read_shortlists
    from holdspace.evaluation.trial import try_adviser
    from holdspace.launch.assemble import load_adviser, load_whole
    from holdspace.launch.project import Project

    adviser = load_adviser(found := Project.find(project))
    shortlists = read_shortlists([found.path("training/trials/shortlists.jsonl")])[:cases]
    risks = read_cases(found.path("training/trials/risk.jsonl"))[:cases]
    trial = try_adviser(load_whole(found, model), adviser, shortlists, risks)
    if as_json:
        write_json({"verdict": trial.verdict, **{name: {"local": a, "advised": b} for name, a, b in trial.figures}})
    else:
        write_table(("%", "Local", "With the adviser"), trial.figures)
        print(f"\n{trial.verdict}")


@app.command()
@with_hints
def label(
    files: Transcripts,
    hints: Hints,
    out: Annotated[Path, typer.Option(metavar="FILE.jsonl", help="Added to, so a run can be resumed.")],
    turns: Annotated[int, typer.Option(min=1, help="How many shortlists the file is to have.")] = 500,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Have the adviser label shortlists for de-identified client turns, for `holdspace train --shortlists`."""
    from holdspace.corpus.practice import good_practice
    from holdspace.evaluation.teaching import label_shortlists
    from holdspace.launch.assemble import load_adviser, load_whole
    from holdspace.launch.project import Project

    adviser, conversations = load_adviser(found := Project.find(project)), good_practice(files, hints)
    count, spoilt = label_shortlists(load_whole(found, model), adviser, conversations, turns, out)
    print(f"{out} has {count:,} model-labelled shortlists." + f" {spoilt} answers made no sense." * bool(spoilt))


@app.command()
def rate(
    sheet: Annotated[Path, typer.Argument(metavar="FILE.csv", help="From `holdspace ratings sheet`.")],
    project: ProjectOption = None,
) -> None:
    """Have the adviser fill in the empty rows of a blind sheet, each marked as model-rated."""
    from holdspace.evaluation.teaching import rate_sheet
    from holdspace.launch.assemble import load_adviser
    from holdspace.launch.project import Project

    print(f"Model-rated {rate_sheet(load_adviser(Project.find(project)), sheet):,} rows of {sheet}.")
