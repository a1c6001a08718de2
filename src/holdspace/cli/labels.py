from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.common import JsonOption, ModelOption, ProjectOption, Transcripts, printable, write_json, write_table
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints
from holdspace.errors import HoldspaceError

if TYPE_CHECKING:
    from holdspace.evaluation.tagging import NameAndMatch
    from holdspace.selection.index import BankIndex

app = typer.Typer(invoke_without_command=True)

Code = Annotated[str, typer.Argument(metavar="CODE", help="Such as 1-4-2.")]
EXAMPLES = 10


@app.callback()
def labels(
    context: typer.Context, as_json: JsonOption = False, project: ProjectOption = None, model: ModelOption = None
) -> None:
    """List the latent actions; or explain, rename and test them, or tag transcripts with them."""
    if context.invoked_subcommand:
        if project or model or as_json:
            raise HoldspaceError(f"Put the options after `{context.invoked_subcommand}`.")
        return
    from holdspace.model.action import BACKCHANNEL

    index = _index(project, model)
    rows = [
        {
            "code": a.code,
            "label": a.label,
            "share": round(a.share, 4),
            "replies": len(texts),
            "example": "".join(texts[:1]),
        }
        | {"doubtful": a.doubtful}
        for number, a in sorted(enumerate(index.model.actions), key=lambda pair: -pair[1].share)
        for texts in [index.typical(number)]
        if texts or number != BACKCHANNEL
    ]
    if as_json:
        write_json(rows)
    else:
        shown = (
            (
                r["code"],
                f"{r['label']}{' (check)' if r['doubtful'] else ''}",
                f"{r['share']:.1%}",
                r["replies"],
                r["example"],
            )
            for r in rows
        )
        write_table(("Code", "Label", "Share", "Replies", "Example"), shown)


@app.command()
def explain(code: Code, project: ProjectOption = None, model: ModelOption = None) -> None:
    """Show an action's labels in training, and its most typical replies in the bank."""
    index = _index(project, model)
    number = index.model.number(code)
    action = index.model.actions[number]
    print(printable(f"{action.code} {action.label}: {action.share:.1%} of the turns in training"))
    if action.moves:
        print(
            printable(
                "Labelled: " + ", ".join(f"{name} {share:.0%}" for name, share in action.moves.items() if share >= 0.01)
            )
        )
    for text in index.typical(number)[:EXAMPLES]:
        print(f"  {printable(text)}")


@app.command()
def rename(
    code: Code,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Give an action a name of your own. Running servers follow, and so does the next training."""
    from holdspace.launch.assemble import bundle_folder
    from holdspace.launch.project import Project
    from holdspace.launch.releases import rename_action

    found = Project.find(project)
    rename_action(found, bundle_folder(found, model), code, name)
    print(f"Renamed {code}.")


@app.command()
@with_hints
def tag(
    files: Transcripts,
    hints: Hints,
    out: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write a row for each turn.")] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Tag each counsellor turn, and show each conversation's mix of moves and its reflections to questions."""
    from holdspace.corpus.readers import read_corpus
    from holdspace.evaluation import tagging
    from holdspace.files import tables

    _refuse_overwrite(out)
    conversations, test = read_corpus(files, hints).conversations, _test(project, model)
    tagged = list(tagging.tag(test.model, conversations, test.encoder))
    if out:
        rows = ([c["conversation"], *(value or "" for value in turn.values())] for c in tagged for turn in c["turns"])
        tables.write_table(out, ("conversation", "role", "text", "code", "action"), rows)
    if as_json:
        write_json(tagged)
        return
    write_table(
        ("Conversation", "Reflections", "Questions", "Ratio", "Moves"),
        (
            (c["conversation"], c["reflections"], c["questions"], "–" if ratio is None else ratio, mix)
            for c in tagged
            for ratio, mix in [
                (c["reflections_to_questions"], ", ".join(f"{move} {n}" for move, n in c["moves"].items()))
            ]
        ),
    )


@app.command()
@with_hints
def sheet(
    files: Transcripts,
    hints: Hints,
    out: Annotated[Path, typer.Option(metavar="FILE.csv", help="The sheet to fill in.")],
    names: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="The first sheet, filled in.")] = None,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Write the name-and-match test: a sheet for naming the actions, and then with --names one for matching."""
    from holdspace.corpus.deidentify import deidentify
    from holdspace.corpus.practice import good_practice
    from holdspace.launch.project import Project

    _refuse_overwrite(out)
    conversations, _ = deidentify(good_practice(files, hints), Project.find(project).settings.personal_details)
    texts = [turn.text for c in conversations for turn in c.turns if turn.role == "counsellor"]
    if names:
        _test(project, model).write_matching(texts, names, out)
        print(
            f"Wrote {out}. Give each rater a copy, to put yes or no under `matches`; then run `holdspace labels score`."
        )
    else:
        _test(project, model).write_naming(texts, out)
        print(f"Wrote {out}. Fill in `name` wherever the examples have something in common; then pass it as --names.")


@app.command()
def score(
    sheets: Annotated[list[Path], typer.Argument(metavar="FILE.csv...", help="One for each rater.")],
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Score the filled-in matching sheets, as JSON."""
    write_json(_test(project, model).score(sheets))


def _refuse_overwrite(out: Path | None) -> None:
    if out and out.exists():
        raise HoldspaceError(f"{out} exists. Give a new name, so that nothing is overwritten.")


def _test(project: Path | None, model: Path | None) -> "NameAndMatch":
    from holdspace.evaluation.tagging import NameAndMatch
    from holdspace.launch.assemble import load_model
    from holdspace.launch.project import Project
    from holdspace.nlp.encoder import Encoder

    return NameAndMatch(load_model(Project.find(project), model), Encoder())


def _index(project: Path | None, model: Path | None) -> "BankIndex":
    from holdspace.bank.bank import load_bank
    from holdspace.launch.assemble import load_model
    from holdspace.launch.project import Project
    from holdspace.nlp.encoder import Encoder
    from holdspace.selection.index import BankIndex

    found = Project.find(project)
    return BankIndex(load_bank(found.bank).sendable(), load_model(found, model), Encoder())
