"""The network block and the optimisation loop that both stages share."""

import copy
import math
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from holdspace.errors import HoldspaceError
from holdspace.files.arrays import Mlp
from holdspace.progress import say, track
from holdspace.training.recipe import Recipe

# A small corpus is gone through several times an epoch, so that patience means as much as on a large one.
LEAST_STEPS = 12
AVERAGED_STEPS = 50  # a running mean of the weights does better on held-out turns than the latest ones

Curves = dict[str, list[float]]  # each stage's held-out loss, from before its first epoch


def array(tensor: Tensor) -> np.ndarray:
    return tensor.detach().numpy().copy()


class Block(nn.Module):
    """`arrays.Mlp` with dropout. A residual one starts at zero, and so from the pretrained embedding."""

    def __init__(self, inputs: int, hidden: int, outputs: int, dropout: float, residual: bool = False) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(inputs, hidden), nn.Linear(hidden, outputs)
        self.drop_input, self.drop_hidden = nn.Dropout(dropout / 2), nn.Dropout(dropout)
        if residual:
            nn.init.zeros_(self.second.weight)
            nn.init.zeros_(self.second.bias)

    def forward(self, x: Tensor) -> Tensor:
        return self.second(self.drop_hidden(self.first(self.drop_input(x)).relu()))

    def load(self, net: Mlp) -> None:
        for layer, weight, bias in ((self.first, net.w1, net.b1), (self.second, net.w2, net.b2)):
            layer.weight.data, layer.bias.data = torch.tensor(weight.T).contiguous(), torch.tensor(bias)

    def export(self) -> Mlp:
        return Mlp(*(array(p) for layer in (self.first, self.second) for p in (layer.weight.T, layer.bias)))


def optimise(
    name: str,
    network: nn.Module,
    size: int,
    loss: Callable[[Tensor], Tensor],
    held_out_loss: Callable[[], Tensor],
    recipe: Recipe,
) -> list[float]:
    """Minimise `loss` over batches of rows, stop early on `held_out_loss`, and keep the best weights."""

    @torch.no_grad()
    def check() -> float:
        network.eval()
        return held_out_loss().item()

    weights = list(network.parameters())
    optimiser, steps = torch.optim.AdamW(weights, recipe.learning_rate, fused=True), 0
    mean, curve, best_state = [w.detach().clone() for w in weights], [check()], copy.deepcopy(network.state_dict())
    for epoch in track(range(1, recipe.max_epochs + 1), f"Training the {name}", recipe.max_epochs):
        network.train()
        batches: list[Tensor] = []
        while len(batches) < LEAST_STEPS:
            batches += torch.randperm(size).tensor_split(max(size // recipe.batch_size, 1))
        for rows in batches:
            optimiser.zero_grad()
            loss(rows).backward()
            optimiser.step()
            steps += 1
            for averaged, weight in zip(mean, weights, strict=True):
                averaged.lerp_(weight.detach(), 1 / min(1 + steps / 4, AVERAGED_STEPS))
        _swap(weights, mean)
        curve.append(check())
        if curve[-1] < min(curve[:-1]):
            best_state = copy.deepcopy(network.state_dict())
        _swap(weights, mean)
        if math.isnan(curve[-1]):
            raise HoldspaceError(f"Training the {name} diverged. Lower the recipe's learning_rate.")
        if epoch - np.argmin(curve) >= recipe.patience:
            break
    network.load_state_dict(best_state)
    say(f"  kept epoch {np.argmin(curve)} of {epoch}, with held-out loss {min(curve):.3f}")
    return curve


def _swap(weights: list[nn.Parameter], others: list[Tensor]) -> None:
    for at, weight in enumerate(weights):
        weight.data, others[at] = others[at], weight.data


def mean_over_batches(loss: Callable[[Tensor], Tensor], size: int, batch_size: int) -> Tensor:
    """The same shuffled batches at every call, so that contrastive losses compare between epochs."""
    order = torch.randperm(size, generator=torch.Generator().manual_seed(0))
    return torch.stack([loss(rows) for rows in order.tensor_split(max(size // batch_size, 1))]).mean()
