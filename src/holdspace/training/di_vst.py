"""Stage one: DI-VST, which finds the actions (Zhao, Lee and Eskenazi, 2018, equation 7).

Its two decoders pick the previous and the next turn out of the batch, in place of writing them word by word.
Where replies have labels, a third decoder predicts the label from the code.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.model.recogniser import Recogniser
from holdspace.nlp.encoded import FEATURES
from holdspace.papers.latent_actions.networks import batch_prior_regularisation
from holdspace.training.loop import Block, Curves, array, mean_over_batches, optimise
from holdspace.training.recipe import Recipe

UNLABELLED = -1
LEAST_REPLIES = 4  # in an action; the replies of a rarer code go to their next likeliest


@dataclass(frozen=True)
class Replies:
    """Each is (n, FEATURES). A neighbour that does not exist is all zeros."""

    features: np.ndarray
    previous: np.ndarray
    following: np.ndarray
    labels: Sequence[str | None]


class DiVst(nn.Module):
    def __init__(self, recipe: Recipe, label_counts: Sequence[int]) -> None:
        super().__init__()
        self.recipe = recipe
        code = recipe.variables * recipe.values
        self.recogniser = Block(FEATURES, recipe.hidden // 2, code, recipe.dropout)
        self.neighbour_decoders = nn.ModuleList(Block(code, 64, FEATURES, 0, residual=True) for _ in range(2))
        self.label_decoder = Block(code, 64, len(label_counts) + 1, 0)
        # Rare kinds of move, such as a repair, need a code of their own as much as common ones do.
        self.label_weights = torch.tensor([*label_counts, 1.0]).rsqrt()

    def logits(self, features: Tensor) -> Tensor:
        return self.recogniser(features).unflatten(-1, (self.recipe.variables, self.recipe.values))

    def loss(self, features: Tensor, previous: Tensor, following: Tensor, labels: Tensor) -> Tensor:
        logits = self.logits(features)
        z = functional.gumbel_softmax(logits, tau=1.0) if self.training else (4 * logits).softmax(-1)
        z = z.flatten(1)
        loss = batch_prior_regularisation(logits.softmax(-1))
        for decoder, neighbours in zip(self.neighbour_decoders, (previous, following), strict=True):
            if (exists := neighbours.any(dim=1)).any():
                scores = decoder(z[exists]) @ neighbours[exists].T
                loss = loss + functional.cross_entropy(scores, torch.arange(len(scores)))
        if (known := labels != UNLABELLED).any():
            mistake = functional.cross_entropy(self.label_decoder(z[known]), labels[known], self.label_weights)
            loss = loss + self.recipe.label_weight * mistake
        return loss


def fit_recogniser(train: Replies, valid: Replies, recipe: Recipe, curves: Curves) -> Recogniser:
    counts = Counter(label for label in train.labels if label)
    numbers: dict[str | None, int] = {label: number for number, label in enumerate(counts)}

    def tensors(replies: Replies) -> list[Tensor]:
        labels = torch.tensor([numbers.get(label, UNLABELLED) for label in replies.labels])
        return [*map(torch.from_numpy, (replies.features, replies.previous, replies.following)), labels]

    network, seen, unseen = DiVst(recipe, list(counts.values())), tensors(train), tensors(valid)
    curves["DI-VST recogniser"] = optimise(
        "DI-VST recogniser",
        network,
        len(train.labels),
        lambda rows: network.loss(*(t[rows] for t in seen)),
        lambda: mean_over_batches(
            lambda rows: network.loss(*(t[rows] for t in unseen)), len(valid.labels), recipe.batch_size
        ),
        recipe.model_copy(update={"learning_rate": 3 * recipe.learning_rate}),
    )
    codes = [tuple(code) for code in array(network.logits(seen[0]).argmax(-1))]
    return Recogniser(network.recogniser.export(), np.array(codes_in_use(codes, train.labels, recipe.max_actions)))


def codes_in_use(codes: Sequence[tuple[int, ...]], labels: Sequence[str | None], most: int) -> list[tuple[int, ...]]:
    """Each label's commonest code, and then the commonest of the rest."""
    frequent = [code for code, count in Counter(codes).most_common() if count >= LEAST_REPLIES] or [codes[0]]
    typical: dict[str | None, tuple[int, ...]] = {}
    for (code, label), _ in Counter(zip(codes, labels, strict=True)).most_common():
        if code in frequent:
            typical.setdefault(label, code)
    return sorted([*dict.fromkeys([*typical.values(), *frequent])][:most])
