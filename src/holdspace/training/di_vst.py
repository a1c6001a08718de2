"""Stage one: DI-VST, which finds the actions (Zhao, Lee and Eskenazi, 2018, equation 7).

Its two decoders pick the previous and the next turn out of the batch, in place of writing them word by word.
Each of ACTIONS is given a code, and a turn is drawn towards the codes of the actions that it is likely to be.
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

LEAST_REPLIES = 4  # in an action; the replies of a rarer code go to their next likeliest


@dataclass(frozen=True)
class Replies:
    """A neighbour that does not exist is all zeros."""

    features: np.ndarray  # (n, FEATURES)
    previous: np.ndarray
    following: np.ndarray
    likely: np.ndarray  # (n, len(ACTIONS))

    def __getitem__(self, rows: Tensor) -> list[Tensor]:
        return [torch.from_numpy(part)[rows] for part in (self.features, self.previous, self.following, self.likely)]


class DiVst(nn.Module):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        self.recipe, self.codes = recipe, torch.tensor(named_codes(recipe))
        code = recipe.variables * recipe.values
        self.recogniser = Block(FEATURES, recipe.hidden // 2, code, recipe.dropout)
        self.neighbour_decoders = nn.ModuleList(Block(code, 64, FEATURES, 0, residual=True) for _ in range(2))

    def logits(self, features: Tensor) -> Tensor:
        return self.recogniser(features).unflatten(-1, (self.recipe.variables, self.recipe.values))

    def loss(self, features: Tensor, previous: Tensor, following: Tensor, likely: Tensor) -> Tensor:
        logits = self.logits(features)
        z = functional.gumbel_softmax(logits, tau=1.0) if self.training else (4 * logits).softmax(-1)
        z = z.flatten(1)
        loss = batch_prior_regularisation(logits.softmax(-1))
        for decoder, neighbours in zip(self.neighbour_decoders, (previous, following), strict=True):
            if (exists := neighbours.any(dim=1)).any():
                scores = decoder(z[exists]) @ neighbours[exists].T
                loss = loss + functional.cross_entropy(scores, torch.arange(len(scores)))
        by_code = logits[:, torch.arange(self.recipe.variables), self.codes].sum(-1)
        return loss + self.recipe.label_weight * functional.cross_entropy(by_code, likely[:, : len(self.codes)])


def named_codes(recipe: Recipe) -> np.ndarray:
    """A code for each of the first ACTIONS, the same in every training of this shape."""
    drawn = np.random.default_rng(0).integers(recipe.values, size=(50 * len(ACTIONS), recipe.variables))
    return np.array([*dict.fromkeys(map(tuple, drawn))][: min(recipe.max_actions, len(ACTIONS))])


def fit_recogniser(train: Replies, valid: Replies, recipe: Recipe, curves: Curves) -> Recogniser:
    network = DiVst(recipe)
    curves["DI-VST recogniser"] = optimise(
        "DI-VST recogniser",
        network,
        len(train.features),
        lambda rows: network.loss(*train[rows]),
        lambda: mean_over_batches(lambda rows: network.loss(*valid[rows]), len(valid.features), recipe.batch_size),
        recipe.model_copy(update={"learning_rate": 3 * recipe.learning_rate}),
    )
    found = [tuple(code) for code in array(network.logits(torch.from_numpy(train.features)).argmax(-1))]
    return Recogniser(network.recogniser.export(), named_codes(recipe) if recipe.anchored else commonest(found, recipe))


def commonest(codes: Sequence[tuple[int, ...]], recipe: Recipe) -> np.ndarray:
    frequent = [code for code, count in Counter(codes).most_common() if count >= LEAST_REPLIES] or [codes[0]]
    return np.array(sorted(frequent[: min(recipe.max_actions, len(ACTIONS))]))
