"""Stage two: ST-ED with the recogniser frozen, and the hasher beside it.

The loss is the policy's cross-entropy against the recogniser's action, plus InfoNCE between the predicted
hashcode and the reply's. InfoNCE bounds their mutual information from below, which is the hashing paper's aim.
"""

import math
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.hashing.learned import Hasher, Predictor
from holdspace.latent.policy import FORMS_SEEN, SHAPE_WIDTH, WINDOW, ContextEncoder, Policy
from holdspace.text.encoded import EMBEDDING_SCALE, FEATURES
from holdspace.text.encoder import WIDTH
from holdspace.training.examples import Examples
from holdspace.training.loop import Block, array, mean_over_batches, optimise
from holdspace.training.recipe import Recipe

INVERSE_TEMPERATURE = 16.0
SHARPNESS = 2.0  # of the tanh that stands in for a bit's sign
_LAG_SPEED = 10.0  # twelve shared numbers can move faster than the networks' weights


class StEd(nn.Module):
    def __init__(self, recipe: Recipe, shares: np.ndarray) -> None:
        super().__init__()
        self.lags = nn.Parameter(1 / torch.arange(1.0, WINDOW + 1) ** 0.9 / _LAG_SPEED)
        self.context = Block(3 * WIDTH + SHAPE_WIDTH, recipe.hidden, WIDTH, recipe.dropout, residual=True)
        self.policy = Block(WIDTH + SHAPE_WIDTH, recipe.hidden // 2, len(shares), recipe.dropout, residual=True)
        self.policy.second.bias.data = torch.tensor(shares, dtype=torch.float32).log()
        self.hasher = Block(FEATURES, recipe.hidden, WIDTH, recipe.dropout, residual=True)
        # Scaled so that a unit vector's projections have a variance near one.
        planes = nn.init.orthogonal_(torch.empty(WIDTH, recipe.bits), gain=math.sqrt(max(recipe.bits, WIDTH)))
        self.reply_planes, self.context_planes = nn.Parameter(planes), nn.Parameter(planes.clone())
        self.gain = nn.Parameter(torch.zeros(len(shares), recipe.bits))
        self.shift = nn.Parameter(torch.zeros(len(shares), recipe.bits))

    def encode(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        """From (batch, WINDOW, FEATURES): the context's unit vectors, and the policy's input."""
        vectors = windows[..., :WIDTH]
        shape = torch.cat([windows[:, :FORMS_SEEN, WIDTH:].flatten(1), windows.any(dim=-1)], dim=1)
        gist = EMBEDDING_SCALE * functional.normalize((_LAG_SPEED * self.lags[:, None] * vectors).sum(dim=1))
        context = functional.normalize(gist + self.context(torch.cat([vectors[:, 0], vectors[:, 1], gist, shape], 1)))
        return context, torch.cat([EMBEDDING_SCALE * context, shape], dim=1)

    def project(self, replies: Tensor) -> Tensor:
        return functional.normalize(replies[:, :WIDTH] + self.hasher(replies)) @ self.reply_planes

    def loss(self, windows: Tensor, replies: Tensor, actions: Tensor) -> Tensor:
        context, state = self.encode(windows)
        query, projections = context @ self.context_planes, self.project(replies)
        loss = functional.cross_entropy(self.policy(state), actions)
        # Once for the real values that rescoring reads, and once for the bits that the index holds.
        for codes in (projections, 1.3 * torch.tanh(SHARPNESS * projections)):
            # scores[i, j]: the logits for context i under reply j's action, against reply j's code.
            scores = query @ ((1 + self.gain[actions]) * codes).T + (self.shift[actions] * codes).sum(dim=1)
            scores = INVERSE_TEMPERATURE * scores / codes.shape[1]
            loss = loss + functional.cross_entropy(scores, torch.arange(len(actions)))
        return loss

    def export(self) -> tuple[ContextEncoder, Policy, Hasher, Predictor]:
        return (
            ContextEncoder(array(_LAG_SPEED * self.lags), self.context.export()),
            Policy(self.policy.export()),
            Hasher(self.hasher.export(), array(self.reply_planes)),
            Predictor(array(self.context_planes), array(self.gain), array(self.shift)),
        )


@dataclass(frozen=True)
class Batches:
    examples: Examples
    features: np.ndarray  # of `examples.turns`
    actions: np.ndarray  # of `examples.replies`

    def __getitem__(self, rows: Tensor) -> list[Tensor]:
        at = rows.numpy()
        parts = self.features[self.examples.windows[at]], self.features[self.examples.replies[at]], self.actions[at]
        return [torch.from_numpy(part) for part in parts]


def fit_st_ed(train: Batches, valid: Batches, shares: np.ndarray, recipe: Recipe) -> StEd:
    network = StEd(recipe, shares)
    optimise(
        "ST-ED policy, hashcode predictor and hasher",
        network,
        len(train.actions),
        lambda rows: network.loss(*train[rows]),
        lambda: mean_over_batches(lambda rows: network.loss(*valid[rows]), len(valid.actions), recipe.batch_size),
        recipe,
    )
    _finish_policy(network, train, valid, recipe)
    return network


def _finish_policy(network: StEd, train: Batches, valid: Batches, recipe: Recipe) -> None:
    """The hashcodes start to overfit long before the policy has learnt, so it goes on alone."""

    @torch.no_grad()
    def states(batches: Batches) -> tuple[Tensor, Tensor]:
        parts = torch.arange(len(batches.actions)).split(recipe.batch_size)
        return torch.cat([network.encode(batches[rows][0])[1] for rows in parts]), torch.from_numpy(batches.actions)

    (seen, actions), (unseen, held_out) = states(train), states(valid)
    optimise(
        "policy further",
        network.policy,
        len(actions),
        lambda rows: functional.cross_entropy(network.policy(seen[rows]), actions[rows]),
        lambda: functional.cross_entropy(network.policy(unseen), held_out),
        recipe,
    )
