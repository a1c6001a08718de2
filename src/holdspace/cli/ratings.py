from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import JsonOption, ModelOption, ProjectOption, Transcripts, printable, write_json, write_table
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints
from holdspace.errors import HoldspaceError

app = typer.Typer(help="Have people rate replies blind, beside plain retrieval.", no_args_is_help=True)

KeyOption = Annotated[
    Path, typer.Option(metavar="FILE.json", help="Which system gave each reply. Keep it from the raters.")
]


@app.command()
@with_hints
def sheet(
    files: Transcripts,
    hints: Hints,
    out: Annotated[Path, typer.Option(metavar="FILE.csv", help="The sheet for the raters.")],
    key: KeyOption,
    turns: Annotated[int, typer.Option(min=1, help="Client turns to draw, equally from each FILE.")] = 200,
    seed: Annotated[int, typer.Option(help="For the draw and the shuffle.")] = 0,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Write a blind sheet of replies to de-identified client turns, and print the rubric."""
    from holdspace.corpus.practice import good_practice
    from holdspace.evaluation.ratings import RUBRIC, write_sheet
    from holdspace.launch.assemble import load_whole
    from holdspace.launch.project import Project

    if out.exists() or key.exists() or out == key:
        raise HoldspaceError("The sheet and the key need two new names, so that no ratings are overwritten.")
    found, corpora = Project.find(project), [good_practice([file], hints) for file in files]
    agent = load_whole(found, model)
    print(f"Wrote {write_sheet(agent, corpora, turns, seed, out, key)} rows to {out}.\n\n{RUBRIC}")


@app.command()
def score(
    file: Annotated[Path, typer.Argument(metavar="FILE.csv", help="The filled-in sheet.")],
    key: KeyOption,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Score a filled-in sheet, and fit the confidence settings to it."""
    from holdspace.evaluation.ratings import LEAST_TO_CALIBRATE, QUESTIONS, score_sheet
    from holdspace.launch.project import Project

    report = score_sheet(file, key, Project.find(project).settings.confidence)
    if as_json:
        write_json(report)
        return
    if report["models"]:
        print(f"These figures are model-rated, wholly or in part, by: {', '.join(map(printable, report['models']))}.\n")
    columns = (*QUESTIONS, "fallback")
    rows = (
        (name, row["turns"], *("{value}% ({low} to {high})".format(**row[column]) for column in columns))
        for name, row in report["systems"].items()
    )
    write_table(("system", "turns", *columns), rows)
    print(
        "\nOnly Holdspace was acceptable on {wins} turns, and only MiniLM on {losses} (p = {p:.2g}).".format(
            **report["sign_test"]
        )
    )
    if not (calibration := report["calibration"]):
        print(
            f"Fitting the confidence takes {LEAST_TO_CALIBRATE} of the bank's replies, with both verdicts among them."
        )
    else:
        print(
            "Confidence, lowest third first: "
            + "; ".join("said {predicted}%, rated {rated}%".format(**t) for t in calibration["thirds"])
        )
        print(
            "These ratings fit, for agent/settings.yml: confidence: {{slope: {slope}, intercept: {intercept}}}".format(
                **calibration
            )
        )


@app.command()
def shortlists(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Labelled shortlists.")],
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Say, as JSON, how often the served turn's top pick was labelled fit and good."""
    from holdspace.evaluation.shortlists import measure, read_shortlists
    from holdspace.launch.assemble import load_whole
    from holdspace.launch.project import Project

    labelled = read_shortlists(files)
    write_json(measure(load_whole(Project.find(project), model), labelled))
