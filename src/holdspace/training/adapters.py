"""`python -m holdspace.training.adapters NAME` trains one shipped adapter: risk, answers, reader or verifier."""

import random
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from holdspace.bank.bank import load_bank
from holdspace.files.arrays import save_arrays
from holdspace.files.reading import yaml_files
from holdspace.launch.project import PACKAGED
from holdspace.nlp import deberta, verifier
from holdspace.nlp.adapted import frame, tokens
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.message import KINDS
from holdspace.nlp.words import tidy
from holdspace.safety.examples import Example, read_examples
from holdspace.safety.models import SECOND_OPINION, WEIGHTS
from holdspace.safety.spelling import spell_out
from holdspace.training.classifiers import fit_risk
from holdspace.training.deberta import Deberta
from holdspace.training.fine_tuning import Row, Task, fine_tune, in_batches
from holdspace.training.mpnet import Mpnet
from holdspace.training.reader_examples import read_cues, read_messages, reader_rows
from holdspace.training.roughen import reassurances, vary_answers, vary_risks
from holdspace.training.verifier_examples import read_near_misses, read_verdicts, verifier_rows

EPOCHS = {"risk": 2, "answers": 4, "reader": 4, "verifier": 2}
HEAD_WEIGHTS = {"risk": 5.0, "danger": 2.0, "past_abuse": 2.0, "dependence": 2.0, "quitting": 2.0}  # 1 for the others
EXAMPLES = PACKAGED / "examples"  # in a checkout only


def _batches(name: str, epoch: Callable[[random.Random], Iterable[Row]]) -> list[Sequence[Row]]:
    rng = random.Random(0)
    return [batch for _ in range(EPOCHS[name]) for batch in in_batches([*epoch(rng)], rng)]


def train_gate(name: str) -> None:
    risks, answers = (read_examples(kind, yaml_files(PACKAGED / "agent" / kind)) for kind in ("risk", "answers"))
    examples = risks if name == "risk" else answers
    heads = {head: HEAD_WEIGHTS.get(head, 1) for head in max((example.labels for example in examples), key=len)}

    def row(example: Example) -> Row:
        framed = frame(tokens(spell_out(tidy(example.text))), tokens(" ".join(example.questions)))
        return Row(*framed, np.array([[example.labels.get(head, np.nan) for head in heads]], dtype=float))

    def epoch(rng: random.Random) -> Iterable[Row]:
        return map(row, vary_risks(risks, answers, rng) if name == "risk" else vary_answers(answers, risks, rng))

    network = Mpnet()
    fine_tune(network, Task(network, heads), _batches(name, epoch), examples, WEIGHTS / f"{name}.safetensors")
    if name == "risk":
        fitted = fit_risk([*risks, *reassurances(answers)], Encoder())
        save_arrays(replace(fitted, support=fitted.support.astype(np.float16)), SECOND_OPINION)


def train_reader(name: str) -> None:
    messages = read_messages(sorted(EXAMPLES.glob("messages/*.jsonl"))) + read_cues(PACKAGED / "agent/cues.yml")
    task = Task(network := Deberta(), dict.fromkeys(KINDS, 1.0))
    task.head.bias.data.fill_(-3)
    batches, examples = _batches(name, lambda rng: reader_rows(messages, rng)), [m.example() for m in messages]
    fine_tune(network, task, batches, examples, deberta.WEIGHTS / f"{name}.safetensors")


def train_verifier(name: str) -> None:
    near_misses = read_near_misses(sorted(EXAMPLES.glob("assumptions/*.jsonl")))
    verdicts, bank = read_verdicts(sorted(EXAMPLES.glob("verdicts/*.jsonl"))), [*load_bank(PACKAGED / "index")]
    task = Task(network := Deberta(), dict(zip(verifier.HEADS, (1.0, 0.5), strict=True)))
    task.head.weight.data[:], task.head.bias.data[:] = network.entailment_head()
    batches = _batches(name, lambda rng: verifier_rows(near_misses, verdicts, bank, rng))
    examples = [judged.example() for judged in (*near_misses, *verdicts)]
    fine_tune(network, task, batches, examples, deberta.WEIGHTS / f"{name}.safetensors")


if __name__ == "__main__":
    trainers = {"risk": train_gate, "answers": train_gate, "reader": train_reader, "verifier": train_verifier}
    if len(sys.argv) != 2 or sys.argv[1] not in trainers:
        sys.exit(__doc__)
    trainers[sys.argv[1]](sys.argv[1])
