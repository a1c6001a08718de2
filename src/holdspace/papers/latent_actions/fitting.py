"""Training and measuring a model that returns sums over a batch."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn

from holdspace.papers.latent_actions.sentences import Recognition
from holdspace.papers.latent_actions.turns import Turns

CHECKS = 10  # of the held-out loss, in a run
MOST_CHECKED = 1500


@dataclass(frozen=True)
class Budget:
    steps: int
    batch_size: int = 30
    learning_rate: float = 0.001
    seed: int = 0


def _batches(rows: np.ndarray, size: int, rng: np.random.Generator) -> Iterator[np.ndarray]:
    while True:
        yield from np.array_split(rng.permutation(rows), max(len(rows) // size, 1))


def fit(
    network: nn.Module, train: Turns, valid: Turns, budget: Budget, report: Callable[[int, float], object] = print
) -> None:
    """Adam, with the rate halved whenever the held-out loss fails to fall. The best weights are kept."""
    rng = np.random.default_rng(budget.seed)
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.Adam(weights, budget.learning_rate, fused=True)
    checked, batches = (
        rng.permutation(len(valid))[:MOST_CHECKED],
        _batches(np.arange(len(train)), budget.batch_size, rng),
    )
    best, kept, every = math.inf, network.state_dict(), math.ceil(budget.steps / CHECKS)
    for step in range(1, budget.steps + 1):
        rows = next(batches)
        optimiser.zero_grad()
        (network.train()(train, rows)["loss"] / len(rows)).backward()
        nn.utils.clip_grad_norm_(weights, 5.0)
        optimiser.step()
        if step % every == 0 or step == budget.steps:
            loss = measure(network, valid, checked, 2 * budget.batch_size)["loss"]
            report(step, loss)
            if loss < best:
                best, kept = loss, copy.deepcopy(network.state_dict())
            else:
                optimiser.param_groups[0]["lr"] /= 2
    network.load_state_dict(kept)
    network.eval()


@torch.no_grad()
def measure(network: nn.Module, turns: Turns, rows: np.ndarray, batch_size: int) -> dict[str, float]:
    """Means over `rows`, in shuffled batches. Each pair `x_nll` and `x_words` becomes `x_perplexity`."""
    network.eval()
    totals: dict[str, float] = defaultdict(float)
    for batch in np.array_split(np.random.default_rng(0).permutation(rows), max(len(rows) // batch_size, 1)):
        for name, value in network(turns, batch).items():
            totals[name] += value.item()
    texts = [name.removesuffix("_nll") for name in totals if name.endswith("_nll")]
    found = {f"{text}_perplexity": math.exp(totals.pop(f"{text}_nll") / totals.pop(f"{text}_words")) for text in texts}
    return found | {name: total / len(rows) for name, total in totals.items()}


@torch.no_grad()
def codes_of(recognition: Recognition, turns: Turns) -> np.ndarray:
    """Each turn's likeliest code, (n, M)."""
    batches = np.array_split(np.arange(len(turns)), len(turns) // 256 + 1)
    return torch.cat([recognition.eval()(turns.words(rows)).argmax(-1) for rows in batches]).cpu().numpy()
