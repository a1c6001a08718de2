"""What the verifier learns from: `examples/assumptions`, `examples/verdicts`, and the bank's own examples."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from holdspace.bank.reply import Reply
from holdspace.files.reading import json_records
from holdspace.nlp.deberta import frame_claims
from holdspace.nlp.verifier import as_premise
from holdspace.nlp.words import tidy
from holdspace.safety.examples import Example
from holdspace.training.fine_tuning import Row
from holdspace.training.roughen import roughen

UNKNOWN = float("nan")
_LABELS = {"apt": (1, 1), "holds": (1, 0), "fails": (0, 0)}
AMONG_OTHERS, MOVED_BACK = 0.15, 0.07  # of the short examples in each epoch
FAILURES_KEPT = 6  # of a message's in each epoch, since most are easy and each takes time
FILLER_WORDS = 14


@dataclass(frozen=True)
class Judged:
    said: Sequence[str]  # the client's turns
    labels: Mapping[str, tuple[float, float]]  # by assumption, for each of the verifier's heads

    def example(self) -> Example:
        return Example(
            as_premise(self.said[:-1], self.said[-1:]), {text: bool(own[0]) for text, own in self.labels.items()}
        )


def read_near_misses(files: Iterable[Path]) -> list[Judged]:
    """A line has an `assumption`, and messages for which it `holds` and for which it `fails`."""
    return [
        Judged(said, {record["assumption"]: labels})
        for path in files
        for _, record in json_records(path)
        for verdict, labels in (("holds", (1, UNKNOWN)), ("fails", (0, 0)))
        for said in record[verdict]
    ]


def read_verdicts(files: Iterable[Path]) -> list[Judged]:
    """A line has what was `said`, and the assumptions that are `apt`, that only hold, and that fail."""
    return [
        Judged(record["said"], {text: labels for verdict, labels in _LABELS.items() for text in record[verdict]})
        for path in files
        for _, record in json_records(path)
    ]


def verifier_rows(
    near_misses: Sequence[Judged], verdicts: Sequence[Judged], bank: Sequence[Reply], rng: random.Random
) -> Iterator[Row]:
    """One epoch."""
    fillers = [
        j.said[-1] for j in verdicts if len(j.said[-1].split()) <= FILLER_WORDS and not any(map(any, j.labels.values()))
    ]
    answered = [
        Judged([rng.choice(r.examples)], dict.fromkeys(r.assumes, (1, 1))) for r in bank if r.assumes and r.examples
    ]
    for judged in (*near_misses, *rng.sample(answered, len(answered) * 2 // 3)):
        said, labels, draw = [roughen(text, rng) for text in judged.said], judged.labels, rng.random()
        if draw < AMONG_OTHERS:
            said[-1] = " ".join(rng.sample([said[-1], rng.choice(fillers)], 2))
        elif draw < AMONG_OTHERS + MOVED_BACK:
            said, labels = [*said, rng.choice(fillers)], {text: (own[0], 0) for text, own in labels.items()}
        yield _row(said, labels)
    for judged in verdicts:
        failures = [text for text, own in judged.labels.items() if not own[0]]
        dropped = rng.sample(failures, max(len(failures) - FAILURES_KEPT, 0))
        yield _row(judged.said, {text: own for text, own in judged.labels.items() if text not in dropped})


def _row(said: Sequence[str], labels: Mapping[str, tuple[float, float]]) -> Row:
    premise = tidy(as_premise(said[:-1], said[-1:]))
    return Row(*frame_claims(premise, [*labels]), np.array([*labels.values()], dtype=float))
