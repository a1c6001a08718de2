"""`python -m holdspace.training.adapters NAME [EPOCHS]` trains one shipped adapter: risk, answers, reader or verifier.

With EPOCHS, it goes on from the shipped weights, which is enough to take in new examples. Each epoch then has those
twice, among a sample of the old ones.
"""

import random
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from holdspace.bank.bank import load_bank
from holdspace.files.arrays import load_arrays, save_arrays
from holdspace.files.reading import yaml_files
from holdspace.launch.project import PACKAGED
from holdspace.nlp import deberta, verifier
from holdspace.nlp.adapted import Adapter, frame, tokens
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.message import KINDS
from holdspace.nlp.words import tidy
from holdspace.safety.examples import Example, read_examples
from holdspace.safety.models import SECOND_OPINION, WEIGHTS
from holdspace.safety.spelling import spell_out
from holdspace.training.classifiers import fit_risk
from holdspace.training.deberta import Deberta
from holdspace.training.fine_tuning import Row, Task, fine_tune, in_batches
from holdspace.training.frozen import Adaptable
from holdspace.training.mpnet import Mpnet
from holdspace.training.reader_examples import Tagged, read_cues, read_messages, reader_rows
from holdspace.training.roughen import reassurances, vary_answers, vary_risks
from holdspace.training.verifier_examples import Judged, read_near_misses, read_verdicts, verifier_rows

EPOCHS = {"risk": 2, "answers": 4, "reader": 4, "verifier": 2}
HEAD_WEIGHTS = {"risk": 5.0, "danger": 2.0, "past_abuse": 2.0, "dependence": 2.0, "quitting": 2.0}  # 1 for the others
EXAMPLES = PACKAGED / "examples"  # in a checkout only


REPLAYED = 4500  # old examples in an epoch that goes on from shipped weights
T = TypeVar("T")


@dataclass(frozen=True)
class Draw:
    """The examples of one epoch."""

    rng: random.Random
    learnt: frozenset[int] = frozenset()
    share: float = 1  # of those

    def __call__(self, items: Sequence[T], example: Callable[[T], Example]) -> list[T]:
        def times(item: T) -> int:
            return self.rng.random() < self.share if example(item).key in self.learnt else 1 + bool(self.learnt)

        return [item for item in items for _ in range(times(item))]


@dataclass(frozen=True)
class Lesson:
    network: Adaptable
    task: Task
    examples: Sequence[Example]
    epoch: Callable[[Draw], Iterable[Row]]
    folder: Path


def _of_the_gate() -> list[list[Example]]:
    return [read_examples(kind, yaml_files(PACKAGED / "agent" / kind)) for kind in ("risk", "answers")]


def _gate(name: str) -> Lesson:
    risks, answers = _of_the_gate()
    examples = risks if name == "risk" else answers
    heads = {head: HEAD_WEIGHTS.get(head, 1) for head in max((example.labels for example in examples), key=len)}

    def row(example: Example) -> Row:
        framed = frame(tokens(spell_out(tidy(example.text))), tokens(" ".join(example.questions)))
        return Row(*framed, np.array([[example.labels.get(head, np.nan) for head in heads]], dtype=float))

    def epoch(draw: Draw) -> Iterable[Row]:
        own, rng = draw(examples, lambda example: example), draw.rng
        if name == "answers":
            return map(row, vary_answers(own, risks, rng))
        return map(row, vary_risks(own, rng.sample(answers, round(len(answers) * draw.share)), rng))

    return Lesson(network := Mpnet(), Task(network, heads), examples, epoch, WEIGHTS)


def _reader() -> Lesson:
    messages = read_messages(sorted(EXAMPLES.glob("messages/*.jsonl"))) + read_cues(PACKAGED / "agent/cues.yml")
    task = Task(network := Deberta(), dict.fromkeys(KINDS, 1.0))
    task.head.bias.data.fill_(-3)
    examples = [message.example() for message in messages]
    return Lesson(
        network, task, examples, lambda draw: reader_rows(draw(messages, Tagged.example), draw.rng), deberta.WEIGHTS
    )


def _verifier() -> Lesson:
    near_misses = read_near_misses(sorted(EXAMPLES.glob("assumptions/*.jsonl")))
    verdicts, bank = read_verdicts(sorted(EXAMPLES.glob("verdicts/*.jsonl"))), [*load_bank(PACKAGED / "index")]
    task = Task(network := Deberta(), dict(zip(verifier.HEADS, (1.0, 0.5), strict=True)))
    task.head.weight.data[:], task.head.bias.data[:] = network.entailment_head()
    examples = [judged.example() for judged in (*near_misses, *verdicts)]

    def epoch(draw: Draw) -> Iterable[Row]:
        replies = draw.rng.sample(bank, round(len(bank) * draw.share))
        return verifier_rows(draw(near_misses, Judged.example), draw(verdicts, Judged.example), replies, draw.rng)

    return Lesson(network, task, examples, epoch, deberta.WEIGHTS)


def train(name: str, further: int = 0) -> None:
    lesson = _reader() if name == "reader" else _verifier() if name == "verifier" else _gate(name)
    path, rng = lesson.folder / f"{name}.safetensors", random.Random(further)
    draw = Draw(rng)
    if further:
        lesson.task.start_from(shipped := load_arrays(Adapter, path))
        draw = Draw(rng, frozenset(shipped.learnt.tolist()), min(REPLAYED / len(shipped.learnt), 1))
    batches = [batch for _ in range(further or EPOCHS[name]) for batch in in_batches([*lesson.epoch(draw)], rng)]
    fine_tune(lesson.network, lesson.task, batches, lesson.examples, path)
    if name == "risk":
        risks, answers = _of_the_gate()
        fitted = fit_risk([*risks, *reassurances(answers)], Encoder())
        save_arrays(replace(fitted, support=fitted.support.astype(np.float16)), SECOND_OPINION)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [name, *further] if name in EPOCHS and len(further) < 2 and all(map(str.isdigit, further)):
            train(name, *map(int, further))
        case _:
            sys.exit(__doc__)
