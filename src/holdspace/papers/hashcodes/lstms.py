"""The RLSTM hasher, with its layers fixed or chosen by Algorithm 2."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from holdspace.papers.hashcodes.random_splits import STEP_WIDTH, STEPS, LstmHasher, random_word_vectors, word_buckets
from holdspace.papers.hashcodes.reference_set import random_subsets
from holdspace.papers.hashcodes.scores import Pairs, quick_score
from holdspace.papers.hashcodes.settings import RandomSplits
from holdspace.progress import say

MOST_LAYERS = 4
SEARCH_PAIRS = 1000  # γ
# The paper's rate of 0.001 takes hundreds of steps to fit the same random labels.
LEARNING_RATE, EPOCHS, PENALTY = 0.02, 10, 1e-4


def forward(weights: dict[str, Tensor], inputs: Tensor) -> Tensor:
    """`LstmHasher.margins`, where each bit has texts of its own: (bits, n, STEPS, STEP_WIDTH) to (bits, n)."""
    steps = list(inputs.unbind(2))
    for layer in range(len(weights) // 3):
        into, states, bias = (weights[f"{name}{layer}"] for name in ("input", "state", "bias"))
        hidden = cell = inputs.new_zeros((*inputs.shape[:2], states.shape[1]))
        for at, step in enumerate(steps):
            keep, write, show, new = (step @ into + hidden @ states + bias).chunk(4, dim=-1)
            cell = keep.sigmoid() * cell + write.sigmoid() * new.tanh()
            steps[at] = hidden = show.sigmoid() * cell.tanh()
    return (steps[-1] @ weights["out"])[..., 0]


def _train(inputs: Tensor, layers: Sequence[int], seed: int) -> dict[str, np.ndarray]:
    generator, bits, shapes = torch.Generator().manual_seed(seed), len(inputs), {"out": (layers[-1], 1)}
    for layer, (width, units) in enumerate(zip([STEP_WIDTH, *layers], layers, strict=False)):
        shapes |= {f"input{layer}": (width, 4 * units), f"state{layer}": (units, 4 * units)}
    weights = {name: torch.randn(bits, *shape, generator=generator) / shape[0] ** 0.5 for name, shape in shapes.items()}
    for layer, units in enumerate(layers):  # open forget gates carry a short text across the padding
        weights[f"bias{layer}"] = functional.pad(torch.ones(bits, 1, units), (0, 3 * units))
    optimiser = torch.optim.Adam(
        [weight.requires_grad_() for weight in weights.values()],
        LEARNING_RATE,
        weight_decay=2 * PENALTY,
        amsgrad=True,
        fused=True,
    )
    sides = torch.tensor([0.0, 1.0]).repeat_interleave(inputs.shape[1] // 2).expand(bits, -1)
    for _ in range(EPOCHS):
        optimiser.zero_grad()
        mistakes = bits * functional.binary_cross_entropy_with_logits(forward(weights, inputs), sides)
        (mistakes + PENALTY * sum(weight.abs().sum() for weight in weights.values())).backward()
        optimiser.step()
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def fit_lstm_hasher(
    clients: Sequence[str], counsellors: Sequence[str], settings: RandomSplits, rng: np.random.Generator
) -> LstmHasher:
    buckets, vectors = word_buckets([*clients, *counsellors]), random_word_vectors(rng)
    subsets, seed = random_subsets(len(buckets), settings, rng), int(rng.integers(2**31))
    inputs = torch.from_numpy(vectors[buckets[subsets]].reshape(settings.bits, -1, STEPS, STEP_WIDTH))
    if not settings.optimise:
        return LstmHasher(vectors, _train(inputs, [int(rng.choice(settings.units))], seed))
    layers, kept = list[int](), list[LstmHasher]()
    while len(layers) < MOST_LAYERS:
        sample = rng.permutation(len(clients))[:SEARCH_PAIRS]
        deeper = [LstmHasher(vectors, _train(inputs, [*layers, units], seed)) for units in settings.units]
        trials = deeper + kept  # the last stands for adding no layer
        codes = (Pairs(*(h.hash(buckets[sample + side]) > 0 for side in (0, len(clients)))) for h in trials)
        best = int(np.argmax([*map(quick_score, codes)]))
        if best == len(deeper):
            break
        layers, kept = [*layers, settings.units[best]], [deeper[best]]
    say(f"  LSTM layers of {', '.join(map(str, layers))} units")
    return kept[0]
