"""Shortlists: a history and some candidates, ranked as a served turn would rank them, and perhaps labelled."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, model_validator
from scipy.special import expit

from holdspace.adviser.questions import GRADES
from holdspace.agent.context import Context
from holdspace.agent.turn import Agent, bank_selector
from holdspace.bank.reply import Reply, guess_move
from holdspace.errors import HoldspaceError
from holdspace.files.reading import json_records
from holdspace.files.records import one_line, one_of, validate
from holdspace.selection.choice import Choice
from holdspace.selection.evidence import Turn
from holdspace.selection.index import BankIndex

MOST_CANDIDATES, MOST_TURNS = 5_000, 1_000
BARRED = -1.0  # by a filter. One whose assumptions are not borne out is above this, and below 0.


class Shortlist(BaseModel):
    history: list[str] = Field(min_length=1, max_length=MOST_TURNS)  # turns alternate, and the client's is last
    candidates: list[str] = Field(min_length=1, max_length=MOST_CANDIDATES)


class Labelled(Shortlist):
    labels: list[Annotated[str, one_of(GRADES)]]

    @model_validator(mode="after")
    def _one_each(self) -> "Labelled":
        if len(self.labels) != len(self.candidates):
            raise ValueError(f"it has {len(self.candidates)} candidates and {len(self.labels)} labels")
        return self

    @property
    def grades(self) -> np.ndarray:
        return np.array([*map(GRADES.index, self.labels)])


def read_shortlists(files: Iterable[Path]) -> list[Labelled]:
    found = [validate(Labelled, record, f"{path}, line {at}") for path in files for at, record in json_records(path)]
    if not found:
        raise HoldspaceError("There are no labelled shortlists. `holdspace review shortlists` writes them.")
    return found


def as_replies(index: BankIndex, texts: Sequence[str]) -> list[Reply]:
    """A text that the bank lacks is a reply with no assumptions and no examples."""
    return [
        index.by_text.get(text) or Reply.model_construct(id=f"#{at}", text=text, move=guess_move(text))
        for at, text in enumerate(map(one_line, texts))
    ]


def stage(agent: Agent, history: Sequence[str], replies: Sequence[Reply] | BankIndex) -> Choice | None:
    """The choice that the agent would face, with `replies` for the first rows of its bank. None if it cannot read."""
    selector, context = bank_selector(agent), Context()
    bank, turns = selector.index.current(), ["", *history] if len(history) % 2 == 0 else history
    for message, reply in zip(turns[:-1:2], turns[1::2], strict=True):
        selector.record(context, agent.read(context, message or "Hello."), selector.identify(one_line(reply)))
    reading = agent.read(context, turns[-1])
    if not reading.passages:
        return None
    said = [bank.replies[bank.rows[reply_id]] for reply_id in context.used]  # so that their near-duplicates are barred
    index = replies if isinstance(replies, BankIndex) else BankIndex([*replies, *said], bank.model, bank.encoder)
    turn = Turn(index, context, reading, reading.passages)
    return Choice(turn, selector.ranker, agent.steering(agent.protect(context, reading)))


def served_scores(agent: Agent, shortlist: Shortlist) -> np.ndarray:
    """The best score is the confidence in that reply, and the others are in proportion to their worth."""
    replies = as_replies(bank_selector(agent).index.current(), shortlist.candidates)
    scores = np.full(len(replies), BARRED)
    if choice := stage(agent, shortlist.history, replies):
        ranked = choice.rank(agent.settings.confidence)
        scores[ranked.shortlist] = ranked.prospects / 2 + BARRED / 2
        if len(ranked.rows):
            scores[ranked.rows] = ranked.fit[0] * np.minimum(ranked.worth / ranked.worth[0], 0.999)
            scores[ranked.rows[0]] = ranked.fit[0]
    return scores


def fits(agent: Agent, replies: Sequence[Reply], messages: Sequence[str]) -> np.ndarray:
    """The scorer's chance that each reply is fit to send after each message, (messages, replies)."""
    selector, found = bank_selector(agent), np.zeros((len(messages), len(replies)))
    bank = selector.index.current()
    index = BankIndex(replies, bank.model, bank.encoder)
    for own, message in zip(found, messages, strict=True):
        if choice := stage(agent, ["Hello.", "Please go on.", message], index):
            own[:] = expit(selector.ranker.scorer(choice.turn.evidence(np.arange(len(replies))))[:, 0])
    return found


def measure(agent: Agent, shortlists: Iterable[Labelled]) -> dict[str, Any]:
    """How often the top pick is fit and good, in percent; and how often fit in each third by confidence."""
    scored = ((served_scores(agent, each), each.grades) for each in shortlists)
    picks = np.array(sorted((scores.max(), grades[scores.argmax()]) for scores, grades in scored))
    fit, good = picks[:, 1] > 0, picks[:, 1] > 1
    thirds = [round(100 * third.mean(), 1) for third in np.array_split(fit, 3) if len(third)]
    return {
        "shortlists": len(picks),
        "fit": round(100 * fit.mean(), 1),
        "good": round(100 * good.mean(), 1),
        "thirds": thirds,
    }
