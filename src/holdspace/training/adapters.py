"""`python -m holdspace.training.adapters risk|answers` trains one of the shipped adapters, on the packaged examples.

It saves a checkpoint as it goes, and a second run resumes from it.
"""

import io
import json
import random
import sys
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from holdspace.files.arrays import save_arrays
from holdspace.files.reading import yaml_files
from holdspace.files.writing import cache_folder, write_atomically
from holdspace.launch.project import PACKAGED
from holdspace.nlp.adapted import MODEL, Adapter, frame, tokens
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.words import tidy
from holdspace.progress import say
from holdspace.safety.examples import Example, examples_digest, read_examples
from holdspace.safety.models import SECOND_OPINION, WEIGHTS
from holdspace.safety.spelling import spell_out
from holdspace.training.classifiers import fit_risk
from holdspace.training.loop import array
from holdspace.training.mpnet import PADDING, WIDTH, Mpnet, blank_adapter
from holdspace.training.roughen import reassurances, vary_answers, vary_risks

EPOCHS = {"risk": 2, "answers": 4}
BATCH_SIZE = 16
ADAPTER_RATE, HEAD_RATE = 6e-4, 4e-3
WARM_UP = 0.06  # of the steps; the rate then falls to nothing
SMOOTHING = 0.02
HEAD_WEIGHTS = {"risk": 5.0, "danger": 2.0, "past_abuse": 2.0, "dependence": 2.0, "quitting": 2.0}  # 1 for the others
CHECKPOINT_STEPS = 100

Framed = tuple[np.ndarray, np.ndarray, list[float]]  # ids, pooling, and a label for each head or else NaN


class Task(nn.Module):
    def __init__(self, heads: Sequence[str]) -> None:
        super().__init__()
        self.down, self.up = map(nn.Parameter, blank_adapter())
        self.head = nn.Linear(WIDTH, len(heads))
        self.importance = torch.tensor([HEAD_WEIGHTS.get(head, 1) for head in heads])

    def loss(self, encoder: Mpnet, batch: Sequence[Framed]) -> Tensor:
        ids = pad_sequence([torch.tensor(row[0]) for row in batch], True, PADDING)
        pooling = pad_sequence([torch.tensor(row[1]) for row in batch], True)
        labels = torch.tensor([row[2] for row in batch])
        logits = self.head(encoder(ids, pooling, self.down, self.up))
        targets, weights = labels.nan_to_num() * (1 - SMOOTHING) + SMOOTHING / 2, self.importance * ~labels.isnan()
        return functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum") / BATCH_SIZE


def _batches(examples: Sequence[Example], heads: Sequence[str], rng: random.Random) -> list[list[Framed]]:
    """Of texts that are about as long as each other, which wastes little on padding."""
    rows: list[Framed] = [
        (
            *frame(tokens(spell_out(tidy(example.text))), tokens(" ".join(example.questions))),
            [float(example.labels.get(head, np.nan)) for head in heads],
        )
        for example in examples
    ]
    rows.sort(key=lambda row: len(row[0]) * rng.uniform(0.95, 1.05))
    batches = [rows[at : at + BATCH_SIZE] for at in range(0, len(rows), BATCH_SIZE)]
    return rng.sample(batches, len(batches))


def train_second_opinion(risks: Sequence[Example], answers: Sequence[Example]) -> None:
    fitted = fit_risk([*risks, *reassurances(answers)], Encoder())
    save_arrays(replace(fitted, support=fitted.support.astype(np.float16)), SECOND_OPINION)


def train(name: str, risks: Sequence[Example], answers: Sequence[Example]) -> None:
    examples = {"risk": risks, "answers": answers}[name]
    heads, rng, batches = [*max((example.labels for example in examples), key=len)], random.Random(0), []
    for _ in range(EPOCHS[name]):
        batches += _batches(
            vary_risks(risks, answers, rng) if name == "risk" else vary_answers(examples, risks, rng), heads, rng
        )

    torch.manual_seed(0)
    encoder, task, done = Mpnet(), Task(heads), 0
    groups = [{"params": [task.down, task.up]}, {"params": [*task.head.parameters()]}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    checkpoint = cache_folder() / f"adapter-{name}-{examples_digest(examples)}.checkpoint"
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        task.load_state_dict(states[0])
        optimiser.load_state_dict(states[1])
    losses = []
    for step, batch in enumerate(batches[done:], done + 1):
        pace = min(step / len(batches) / WARM_UP, (1 - step / len(batches)) / (1 - WARM_UP))
        for group, rate in zip(optimiser.param_groups, (ADAPTER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * pace
        optimiser.zero_grad()
        (loss := task.loss(encoder, batch)).backward()
        nn.utils.clip_grad_norm_(task.parameters(), 5)
        optimiser.step()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0:
            say(f"Step {step:,} of {len(batches):,}: loss {np.mean(losses[-CHECKPOINT_STEPS:]):.3f}")
            torch.save([step, task.state_dict(), optimiser.state_dict()], saved := io.BytesIO())
            write_atomically(checkpoint, saved.getvalue())

    learnt = np.unique([example.key for example in examples])
    parts = (array(part) for part in (task.down, task.up, task.head.weight.T, task.head.bias))
    save_arrays(Adapter(heads, *parts, learnt), WEIGHTS / f"{name}.safetensors")  # type: ignore[call-arg]
    manifest = {"encoder": str(MODEL), "examples": len(examples), "digest": examples_digest(examples)}
    write_atomically(WEIGHTS / f"{name}.json", f"{json.dumps(manifest, indent=2)}\n".encode())
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    packaged = [read_examples(kind, yaml_files(PACKAGED / "agent" / kind)) for kind in EPOCHS]
    train(sys.argv[1], *packaged)
    if sys.argv[1] == "risk":
        train_second_opinion(*packaged)
