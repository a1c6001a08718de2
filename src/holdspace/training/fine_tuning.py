"""Training one adapter. It saves a checkpoint as it goes, and a second run resumes from it."""

import io
import json
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.files.arrays import save_arrays
from holdspace.files.writing import cache_folder, write_atomically
from holdspace.nlp.adapted import Adapter
from holdspace.progress import say
from holdspace.safety.examples import Example, examples_digest
from holdspace.training.frozen import Adaptable
from holdspace.training.loop import array

BATCH_SIZE = 16
ADAPTER_RATE, HEAD_RATE = 6e-4, 4e-3
WARM_UP = 0.06  # of the steps; the rate then falls to nothing
SMOOTHING = 0.02
CHECKPOINT_STEPS = 100


class Row(NamedTuple):
    ids: np.ndarray
    pooling: np.ndarray
    labels: np.ndarray  # (places, heads), with NaN for what is not known


def in_batches(rows: Sequence[Row], rng: random.Random) -> list[Sequence[Row]]:
    """Of texts that are about as long as each other, which wastes little on padding."""
    rows = sorted(rows, key=lambda row: len(row.ids) * rng.uniform(0.95, 1.05))
    batches = [rows[at : at + BATCH_SIZE] for at in range(0, len(rows), BATCH_SIZE)]
    return rng.sample(batches, len(batches))


def _padded(arrays: Sequence[np.ndarray], value: float) -> Tensor:
    shape = np.max([each.shape for each in arrays], axis=0)
    padded = [np.pad(each, [(0, more) for more in shape - each.shape], constant_values=value) for each in arrays]
    return torch.from_numpy(np.array(padded))


class Task(nn.Module):
    def __init__(self, network: Adaptable, heads: Mapping[str, float]) -> None:
        """`heads` gives each one's weight in the loss."""
        super().__init__()
        torch.manual_seed(0)
        self.heads, self.importance = [*heads], torch.tensor([*heads.values()])
        self.down, self.up = map(nn.Parameter, network.blank_adapter())
        self.head = nn.Linear(network.outputs, len(heads))

    def start_from(self, adapter: Adapter) -> None:
        self.down.data, self.up.data = torch.tensor(adapter.down), torch.tensor(adapter.up)
        self.head.weight.data, self.head.bias.data = torch.tensor(adapter.weights.T.copy()), torch.tensor(adapter.bias)

    def logits(self, network: Adaptable, batch: Sequence[Row]) -> Tensor:
        ids, pooling = _padded([row.ids for row in batch], network.padding), _padded([row.pooling for row in batch], 0)
        return self.head(network(ids, pooling, self.down, self.up))

    def loss(self, network: Adaptable, batch: Sequence[Row]) -> Tensor:
        logits, labels = self.logits(network, batch), _padded([row.labels for row in batch], np.nan).float()
        targets, weights = labels.nan_to_num() * (1 - SMOOTHING) + SMOOTHING / 2, self.importance * ~labels.isnan()
        return functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum") / BATCH_SIZE


def fine_tune(
    network: Adaptable, task: Task, batches: Sequence[Sequence[Row]], examples: Sequence[Example], path: Path
) -> None:
    """Writes the adapter to `path`, and beside it a manifest of the `examples` that the batches were made from."""
    groups = [{"params": [task.down, task.up]}, {"params": [*task.head.parameters()]}]
    optimiser, done = torch.optim.AdamW(groups, fused=True), 0
    checkpoint = cache_folder() / f"adapter-{path.stem}-{examples_digest(examples)}.checkpoint"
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
        (loss := task.loss(network, batch)).backward()
        nn.utils.clip_grad_norm_(task.parameters(), 5)
        optimiser.step()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0:
            say(f"Step {step:,} of {len(batches):,}: loss {np.mean(losses[-CHECKPOINT_STEPS:]):.3f}")
            torch.save([step, task.state_dict(), optimiser.state_dict()], saved := io.BytesIO())
            write_atomically(checkpoint, saved.getvalue())

    learnt = np.unique([example.key for example in examples])
    parts = (array(part) for part in (task.down, task.up, task.head.weight.T, task.head.bias))
    save_arrays(Adapter(task.heads, *parts, learnt), path)  # type: ignore[call-arg]
    manifest = {"encoder": str(network.source), "examples": len(examples), "digest": examples_digest(examples)}
    write_atomically(path.with_suffix(".json"), f"{json.dumps(manifest, indent=2)}\n".encode())
    checkpoint.unlink(missing_ok=True)
