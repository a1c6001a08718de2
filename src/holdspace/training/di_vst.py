"""Stage one: DI-VST, which finds the actions (Zhao, Lee and Eskenazi, 2018, equation 7).

Its two decoders pick the previous and the next turn out of the batch, in place of writing them word by word.
Each of ACTIONS is given a code, which the bank's labelled replies must get; the transcripts' turns find theirs.
Where the transcripts have labels of their own, a third decoder predicts the label from the code.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.bank.actions import ACTIONS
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
    allowed: np.ndarray  # (n, len(ACTIONS)): the actions that each may be

    def __add__(self, other: "Replies") -> "Replies":
        features, previous, following = map(np.vstack, zip(self.turns, other.turns, strict=True))
        allowed = np.vstack([self.allowed, other.allowed])
        return Replies(features, previous, following, [*self.labels, *other.labels], allowed)

    @property
    def turns(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return self.features, self.previous, self.following


class DiVst(nn.Module):
    def __init__(self, recipe: Recipe, label_counts: Sequence[int]) -> None:
        super().__init__()
        self.recipe, self.codes = recipe, torch.tensor(named_codes(recipe))
        code = recipe.variables * recipe.values
        self.recogniser = Block(FEATURES, recipe.hidden // 2, code, recipe.dropout)
        self.neighbour_decoders = nn.ModuleList(Block(code, 64, FEATURES, 0, residual=True) for _ in range(2))
        self.label_decoder = Block(code, 64, len(label_counts) + 1, 0)
        # A rare label must be told apart as much as a common one.
        self.label_weights = torch.tensor([*label_counts, 1.0]).rsqrt()

    def logits(self, features: Tensor) -> Tensor:
        return self.recogniser(features).unflatten(-1, (self.recipe.variables, self.recipe.values))

    def loss(self, features: Tensor, previous: Tensor, following: Tensor, labels: Tensor, allowed: Tensor) -> Tensor:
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
        by_code = logits.log_softmax(-1)[:, torch.arange(self.recipe.variables), self.codes].sum(-1)
        allowed = allowed[:, : len(self.codes)]
        misplaced = -(by_code - 1e4 * ~allowed).logsumexp(1)[allowed.any(dim=1)].sum() / len(allowed)
        return loss + self.recipe.label_weight * misplaced


def named_codes(recipe: Recipe) -> np.ndarray:
    """A code for each of the first ACTIONS, the same in every training of this shape."""
    drawn = np.random.default_rng(0).integers(recipe.values, size=(50 * len(ACTIONS), recipe.variables))
    return np.array([*dict.fromkeys(map(tuple, drawn))][: min(recipe.max_actions, len(ACTIONS))])


def fit_recogniser(train: Replies, valid: Replies, recipe: Recipe, curves: Curves) -> Recogniser:
    counts = Counter(label for label in train.labels if label)
    numbers: dict[str | None, int] = {label: number for number, label in enumerate(counts)}

    def tensors(replies: Replies) -> list[Tensor]:
        labels = torch.tensor([numbers.get(label, UNLABELLED) for label in replies.labels])
        return [*map(torch.from_numpy, replies.turns), labels, torch.from_numpy(replies.allowed)]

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
    found = [tuple(code) for code in array(network.logits(seen[0]).argmax(-1))]
    return Recogniser(network.recogniser.export(), named_codes(recipe) if recipe.anchored else commonest(found, recipe))


def commonest(codes: Sequence[tuple[int, ...]], recipe: Recipe) -> np.ndarray:
    frequent = [code for code, count in Counter(codes).most_common() if count >= LEAST_REPLIES] or [codes[0]]
    return np.array(sorted(frequent[: min(recipe.max_actions, len(ACTIONS))]))
