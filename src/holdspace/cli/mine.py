"""The two commands of `holdspace bank` that find new candidates."""

from functools import partial
from typing import Annotated

import typer

from holdspace.cli.common import (
    JsonOption,
    LeaveOutOption,
    ModelOption,
    ProjectOption,
    Transcripts,
    printable,
    write_json,
    write_table,
)
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints
from holdspace.errors import HoldspaceError


@with_hints
def mine(
    files: Transcripts,
    hints: Hints,
    limit: Annotated[int, typer.Option(min=1, max=5000, help="How many to add at most.")] = 100,
    topic: Annotated[str, typer.Option(help="The file of the bank to put them in.")] = "mined",
    poor: LeaveOutOption = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Add counsellors' lines to the bank as unapproved candidates, those that add most first."""
    from holdspace.agent.turn import bank_of, bank_selector
    from holdspace.bank import mining
    from holdspace.bank.bank import load_bank
    from holdspace.bank.reply import Reply
    from holdspace.corpus.deidentify import deidentify
    from holdspace.corpus.practice import good_practice, without
    from holdspace.evaluation.shortlists import fits
    from holdspace.launch.assemble import load_ungated
    from holdspace.launch.project import Project
    from holdspace.progress import say

    found, rows = Project.find(project), []
    editing = found.edit_bank()  # refuses the packaged bank now, and locks only when entered
    agent = load_ungated(found, None)
    conversations, _ = deidentify(without(good_practice(files, hints), poor or []), found.settings.personal_details)
    models = bank_of(agent).encoder, bank_selector(agent).ranker.verifier, partial(fits, agent)
    candidates, dropped = mining.mine(conversations, list(load_bank(found.bank)), *models, limit)
    with editing as bank:
        for candidate in candidates:
            fields = {
                "id": bank.new_id(topic),
                "text": candidate.text,
                "move": candidate.move,
                "assumes": candidate.assumes,
            }
            bank.put(Reply.model_validate(fields | {"origin": "mined from transcripts"}), topic)
            rows.append(fields | {"gain": candidate.gain})
    say("Left out: " + (", ".join(f"{count:,} {why}" for why, count in dropped.most_common()) or "nothing"))
    if as_json:
        write_json(rows)
    else:
        write_table(
            ("Id", "Move", "Text", "Assumes"),
            ((r["id"], c.move, c.text, "; ".join(c.assumes)) for r, c in zip(rows, candidates, strict=True)),
        )
    say(f"Added {len(rows)}, unapproved. Their moves and assumptions are proposals: check them before approving.")


def generate(
    turns: Annotated[
        list[str], typer.Argument(metavar="TURN...", help="The conversation so far, the client's turn last.")
    ],
    action: Annotated[str, typer.Option(metavar="CODE", help="The action to perform.")],
    count: Annotated[int, typer.Option(min=1, max=100, help="How many to write.")] = 5,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Print what an ae-ed or st-ed-gru bundle writes for an action. `bank add` makes one a candidate; none is sent."""
    from holdspace.launch.assemble import load_model
    from holdspace.launch.project import Project
    from holdspace.papers.latent_actions.serving import WordPolicy
    from holdspace.training import word_models

    loaded = load_model(Project.find(project), model)
    if not isinstance(loaded.policy, WordPolicy):
        raise HoldspaceError("This bundle has no word decoder. Train one with --recipe ae-ed or --recipe st-ed-gru.")
    if not (number := loaded.number(action)):
        raise HoldspaceError("The backchannel has no code to write from. Choose another action.")
    for text in word_models.generate(loaded.policy, turns, number, count):
        print(printable(text))
