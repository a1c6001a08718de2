"""The adviser as a teacher, offline: it labels shortlists, and fills in a blind sheet."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from holdspace.adviser import questions
from holdspace.adviser.adviser import OFFLINE_SECONDS, Adviser
from holdspace.adviser.endpoint import NoAdvice, ask
from holdspace.agent.turn import Agent, bank_of
from holdspace.bank.reply import Reply
from holdspace.corpus.conversation import Conversation
from holdspace.corpus.deidentify import deidentify
from holdspace.errors import HoldspaceError
from holdspace.evaluation.ratings import QUESTIONS, RATER, RUBRIC
from holdspace.evaluation.shortlists import read_shortlists, stage
from holdspace.files.tables import read_table, unescape_cell, write_table
from holdspace.progress import track

HISTORY, CANDIDATES, SURE_PLACES = 7, 24, 8  # turns; replies, of which so many are the scorer's best


def shortlist_for(agent: Agent, history: Sequence[str], rng: random.Random) -> list[Reply]:
    """The scorer's best, and others that an adviser would be offered, shuffled."""
    index = bank_of(agent)
    if not (choice := stage(agent, history, index)) or not len((ranked := choice.rank(agent.settings.confidence)).rows):
        return []
    best = [*ranked.rows[:SURE_PLACES]]
    others = [row for row in choice.offered(ranked) if row not in best]
    rows = best + rng.sample(others, min(len(others), CANDIDATES - len(best)))
    return [index.replies[row] for row in rng.sample(rows, len(rows))]


def label_shortlists(
    agent: Agent, adviser: Adviser, conversations: Sequence[Conversation], size: int, out: Path
) -> tuple[int, int]:
    """Adds to `out` until it has `size` of them. Returns how many it has, and how many answers made no sense."""
    done, spoilt = _labelled(out), 0
    cleaned, _ = deidentify(conversations, agent.settings.personal_details)
    histories = [*dict.fromkeys(_histories(cleaned))]
    random.Random(0).shuffle(histories)
    wanted = [history for history in histories if history not in done][: max(size - len(done), 0)]
    for history in track(wanted, "Labelling", len(wanted)):
        if not (replies := shortlist_for(agent, history, random.Random(str(history)))):
            continue
        try:
            grades = ask(adviser.settings, questions.grading(history, replies), OFFLINE_SECONDS).grades
        except NoAdvice as failure:
            if failure.kind != "nonsense":
                raise HoldspaceError(f"{failure} {out} has {len(done):,}. Run this again to go on.") from None
            grades = []
        if len(grades) != len(replies):
            spoilt += 1
            continue
        record = {"history": history, "candidates": [reply.text for reply in replies], "labels": grades}
        with out.open("a") as file:
            print(json.dumps(record | {"labelled_by": f"the model {adviser.settings.model}"}), file=file)
        done.add(history)
    return len(done), spoilt


def _labelled(out: Path) -> set[tuple[str, ...]]:
    """A last line that an interruption cut short is dropped."""
    try:
        out.touch()
    except OSError as error:
        raise HoldspaceError(f"Cannot write {out}: {error.strerror}.") from None
    whole, _, last = (data := out.read_bytes()).rpartition(b"\n")
    if last.startswith(b'{"history"') and not last.endswith(b"}"):
        out.write_bytes(data := whole + b"\n" * bool(whole))
    found = {tuple(own.history) for own in read_shortlists([out])} if data.strip() else set()
    if data and not data.endswith(b"\n"):
        out.write_bytes(data + b"\n")
    return found


def _histories(conversations: Sequence[Conversation]) -> Iterator[tuple[str, ...]]:
    for turns in (conversation.merged().turns for conversation in conversations):
        for at in (at for at, turn in enumerate(turns) if turn.role == "client"):
            yield tuple(turn.text for turn in turns[max(at + 1 - HISTORY, 0) : at + 1])


def rate_sheet(adviser: Adviser, sheet: Path) -> int:
    """Fills in the rows that have no marks, saving after each. Returns how many."""
    rows = [row for _, row in read_table(sheet, ("item", "context", "message", "reply", *QUESTIONS))]
    columns = [*dict.fromkeys([*(rows[0] if rows else ()), RATER])]
    rows = [{column: unescape_cell(row.get(column, "")) for column in columns} for row in rows]
    empty = [row for row in rows if not any(row[question] for question in QUESTIONS)]
    for row in track(empty, "Rating", len(empty)):
        asked = questions.marking(RUBRIC, *adviser.shown([row["context"], row["message"], row["reply"]]))
        marks = ask(adviser.settings, asked, OFFLINE_SECONDS)
        row |= {name: "yes" if mark else "no" for name, mark in marks} | {RATER: f"model: {adviser.settings.model}"}
        write_table(sheet, columns, ([*own.values()] for own in rows))
    return len(empty)
