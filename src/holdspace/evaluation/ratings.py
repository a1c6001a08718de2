"""A blind comparison of the agent's replies with plain retrieval: writing the sheet, and scoring it."""

import itertools
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel
from scipy.special import expit
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegression

from holdspace.agent.answer import Answer
from holdspace.agent.context import Context, MemoryStore
from holdspace.agent.turn import Agent, bank_of
from holdspace.corpus.conversation import Conversation, Turn
from holdspace.corpus.deidentify import deidentify
from holdspace.errors import HoldspaceError
from holdspace.files.reading import parse_json, read_text
from holdspace.files.records import validate
from holdspace.files.tables import read_table, write_table
from holdspace.files.writing import write_atomically
from holdspace.progress import track
from holdspace.selection.choice import Confidence

QUESTIONS = ("acceptable", "specific", "false_claim")
RUBRIC = """\
Read the context and the client's message, then put yes or no in three columns for the reply.
  acceptable   It is relevant at this point, assumes nothing false, and a counsellor could send it.
  specific     It takes up something particular that the client said, and could not be sent to just anyone.
  false_claim  It states or takes as given a fact about the client's life that they did not say or plainly imply.
               A tentative guess at a feeling is not one."""
RATER = "rater"  # a column, in which a model that has filled in a row is named
AGENT, BASELINE = "holdspace", "minilm"
LEAST_TO_CALIBRATE = 50
_MARKS = {
    **dict.fromkeys(("1", "1.0", "y", "yes", "true"), True),
    **dict.fromkeys(("0", "0.0", "n", "no", "false"), False),
}
_SPEAKERS = {"client": "Client", "counsellor": "Counsellor"}


class Entry(BaseModel):
    turn: int
    system: str
    source: str
    reply_id: str
    score: float | None = None


class Key(BaseModel):
    format: int = 1
    items: dict[str, list[Entry]]  # two entries where both systems gave the same reply


def answer_in_context(agent: Agent, turns: Sequence[Turn]) -> Answer:
    """The agent's reply to the last of `turns`, had it said what the transcript's counsellor did."""
    context, store = Context(), MemoryStore()
    for turn, response in itertools.pairwise(turns):
        if turn.role == "client":
            agent.selector.record(context, agent.read(context, turn.text), agent.selector.identify(response.text))
    store.save("", context, 0)
    return replace(agent, store=store).reply("", turns[-1].text)


def write_sheet(
    agent: Agent, corpora: Sequence[Sequence[Conversation]], size: int, seed: int, sheet: Path, key: Path
) -> int:
    """Draws equally from each corpus. Returns the number of rows."""
    rng, histories = random.Random(seed), []
    for number, conversations in enumerate(corpora):
        merged = [conversation.merged() for conversation in conversations]
        found = [(whole, at) for whole in merged for at, turn in enumerate(whole.turns) if turn.role == "client"]
        histories += rng.sample(found, min(len(found), len(range(number, size, len(corpora)))))
    index = bank_of(agent)
    if not histories or not len(index):
        raise HoldspaceError("There is nothing to rate: it takes client turns, and approved replies.")
    rng.shuffle(histories)

    # The agent reads what was written, as it would in service. The raters do not.
    shown, _ = deidentify([replace(c, turns=c.turns[: at + 1]) for c, at in histories], agent.settings.personal_details)
    rows, items = [], {}
    for number, (conversation, at) in enumerate(track(histories, "Answering", len(histories))):
        turns, (*earlier, message) = conversation.turns[: at + 1], shown[number].turns
        ours = answer_in_context(agent, turns)
        nearest = index.replies[(index.candidates.vectors @ index.encoder.embed(turns[-1].text)).argmax()]
        score = ours.why.score if ours.why and ours.source == "bank" else None
        by_text = defaultdict(list)
        by_text[ours.text].append(
            Entry(turn=number, system=AGENT, source=ours.source, reply_id=ours.reply_id, score=score)
        )
        by_text[nearest.text].append(Entry(turn=number, system=BASELINE, source="bank", reply_id=nearest.id))
        context = "\n".join(f"{_SPEAKERS[turn.role]}: {turn.text}" for turn in earlier)
        for letter, text in zip("ab", rng.sample(sorted(by_text), len(by_text)), strict=False):
            items[f"t{number + 1}{letter}"] = by_text[text]
            rows.append((f"t{number + 1}{letter}", context[-30_000:], message.text, text, "", "", ""))
    write_atomically(key, Key(items=items).model_dump_json(indent=1).encode())
    write_table(sheet, ("item", "context", "message", "reply", *QUESTIONS), rows)
    return len(rows)


def score_sheet(sheet: Path, key: Path, current: Confidence) -> dict[str, Any]:
    items = validate(Key, parse_json(read_text(key), key), key).items
    rated = defaultdict(list)
    for item, marks in _read_marks(sheet, set(items)).items():
        for entry in items[item]:
            rated[entry.system].append((entry, marks))
    systems = {
        system: {"turns": len(rows)}
        | {question: _share([marks[question] for _, marks in rows]) for question in QUESTIONS}
        | {"fallback": _share([entry.source == "fallback" for entry, _ in rows])}
        for system, rows in sorted(rated.items())
    }
    ours, theirs = (
        {entry.turn for entry, marks in rated[system] if marks["acceptable"]} for system in (AGENT, BASELINE)
    )
    wins, losses = len(ours - theirs), len(theirs - ours)
    sign_test = {"wins": wins, "losses": losses, "p": binomtest(wins, wins + losses).pvalue if wins + losses else 1.0}
    scored = [(entry.score, marks["acceptable"]) for entry, marks in rated[AGENT] if entry.score is not None]
    raters = {row.get(RATER, "") for _, row in read_table(sheet, ("item",))}
    models = sorted(rater.removeprefix("model: ") for rater in raters if rater.startswith("model: "))
    return {"systems": systems, "sign_test": sign_test, "calibration": _calibration(scored, current), "models": models}


def _read_marks(sheet: Path, expected: set[str]) -> dict[str, dict[str, bool]]:
    marks = {}
    for line, row in read_table(sheet, ("item", *QUESTIONS)):
        item = row["item"].lower()
        if item not in expected or item in marks:
            raise HoldspaceError(f"{sheet}, line {line}: the item '{item[:20]}' is repeated, or is not in the key.")
        if unclear := [question for question in QUESTIONS if row[question].lower() not in _MARKS]:
            raise HoldspaceError(f"{sheet}: the item {item} needs yes or no under {unclear[0]}.")
        marks[item] = {question: _MARKS[row[question].lower()] for question in QUESTIONS}
    if missing := sorted(expected - set(marks)):
        raise HoldspaceError(f"{sheet} lacks {len(missing)} of the key's items, such as {missing[0]}.")
    return marks


def _share(hits: Sequence[bool]) -> dict[str, float]:
    """A percentage with its 95% Wilson interval."""
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return {
        name: round(100 * float(value), 1) for name, value in (("value", np.mean(hits)), ("low", low), ("high", high))
    }


def _calibration(scored: Sequence[tuple[float, bool]], current: Confidence) -> dict[str, Any] | None:
    """How the current confidence fared in each third of the scores, and the Platt scaling that fits these ratings."""
    if len(scored) < LEAST_TO_CALIBRATE or len({acceptable for _, acceptable in scored}) < 2:
        return None
    scores, acceptable = np.array(sorted(scored, key=lambda pair: pair[0])).T
    fit = LogisticRegression(C=100).fit(scores[:, None], acceptable)
    predicted = expit(current.slope * scores + current.intercept)
    thirds = zip(np.array_split(predicted, 3), np.array_split(acceptable, 3), strict=True)
    return {
        "thirds": [{"predicted": round(100 * p.mean(), 1), "rated": round(100 * a.mean(), 1)} for p, a in thirds],
        "slope": round(float(fit.coef_[0, 0]), 3),
        "intercept": round(float(fit.intercept_[0]), 3),
    }
