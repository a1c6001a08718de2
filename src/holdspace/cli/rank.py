import sys
from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import ModelOption, ProjectOption, write_json
from holdspace.errors import HoldspaceError

MAX_SCORES = 50_000_000


def rank(
    served: Annotated[
        bool, typer.Option("--served", help='Read lines of {"history", "candidates"}, and rank as a served turn does.')
    ] = False,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Score {"histories", "candidates"} from standard input: a row of scores for each history."""
    (_as_served if served else _by_the_bundle)(project, model)


def _as_served(project: Path | None, model: Path | None) -> None:
    from holdspace.evaluation.shortlists import Shortlist, served_scores
    from holdspace.files.reading import parse_json
    from holdspace.files.records import validate
    from holdspace.launch.assemble import load_whole
    from holdspace.launch.project import Project

    agent, failed = load_whole(Project.find(project), model), False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if text := line.decode("utf-8-sig", errors="replace").strip():
            try:
                shortlist = validate(Shortlist, parse_json(text, f"line {number}"), f"line {number}")
                write_json({"scores": served_scores(agent, shortlist).round(6).tolist()})
            except HoldspaceError as error:
                failed = True
                write_json({"error": str(error)})
    raise typer.Exit(int(failed))


def _by_the_bundle(project: Path | None, model: Path | None) -> None:
    from pydantic import BaseModel, Field

    from holdspace.files.reading import parse_json
    from holdspace.files.records import validate
    from holdspace.launch.assemble import load_model
    from holdspace.launch.project import Project
    from holdspace.model.policy import WINDOW
    from holdspace.nlp.encoded import Encoded
    from holdspace.nlp.encoder import Encoder
    from holdspace.nlp.words import tidy

    class Request(BaseModel):
        histories: list[Annotated[list[str], Field(min_length=1)]]
        candidates: list[str] = Field(min_length=1)

    where = "standard input"
    request = validate(Request, parse_json(sys.stdin.buffer.read().decode("utf-8-sig", errors="replace"), where), where)
    if len(request.histories) * len(request.candidates) > MAX_SCORES:
        raise HoldspaceError(f"That asks for more than {MAX_SCORES:,} scores. Send the histories in parts.")
    loaded = load_model(Project.find(project), model)
    groups = [request.candidates, *(history[-WINDOW:] for history in request.histories)]
    rows = {text: row for row, text in enumerate(dict.fromkeys(text for group in groups for text in group))}
    texts = [tidy(text) for text in rows]
    encoded = Encoded.of(texts, Encoder().embed_all(texts))
    replies, *histories = ([rows[text] for text in group] for group in groups)
    candidates = loaded.prepare(encoded.take(replies))
    plans = (loaded.plan(encoded.take(h), len(whole)) for h, whole in zip(histories, request.histories, strict=True))
    write_json({"scores": [loaded.rank(plan, candidates).round(6).tolist() for plan in plans]})
