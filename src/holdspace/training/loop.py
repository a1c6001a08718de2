"""The network block and the optimisation loop that both stages share."""

import copy
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from holdspace.arrays import Mlp
from holdspace.errors import HoldspaceError
from holdspace.progress import say, track
from holdspace.training.recipe import Recipe

# A small corpus is gone through several times an epoch, so that patience means as much as on a large one.
LEAST_STEPS = 12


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

    def export(self) -> Mlp:
        return Mlp(*(array(p) for layer in (self.first, self.second) for p in (layer.weight.T, layer.bias)))


def optimise(
    name: str,
    network: nn.Module,
    size: int,
    loss: Callable[[Tensor], Tensor],
    held_out_loss: Callable[[], Tensor],
    recipe: Recipe,
) -> None:
    """Minimise `loss` over batches of rows, stop early on `held_out_loss`, and keep the best weights."""
    optimiser = torch.optim.AdamW(network.parameters(), recipe.learning_rate)
    best, best_epoch, best_state = float("inf"), 0, None
    for epoch in track(range(1, recipe.max_epochs + 1), f"Training the {name}", recipe.max_epochs):
        network.train()
        batches: list[Tensor] = []
        while len(batches) < LEAST_STEPS:
            batches += torch.randperm(size).tensor_split(max(size // recipe.batch_size, 1))
        for rows in batches:
            optimiser.zero_grad()
            loss(rows).backward()
            optimiser.step()
        network.eval()
        with torch.no_grad():
            value = held_out_loss().item()
        if value < best:
            best, best_epoch, best_state = value, epoch, copy.deepcopy(network.state_dict())
        elif epoch - best_epoch >= recipe.patience:
            break
    if best_state is None:
        raise HoldspaceError(f"Training the {name} diverged. Lower the recipe's learning_rate.")
    network.load_state_dict(best_state)
    say(f"  kept epoch {best_epoch} of {epoch}, with held-out loss {best:.3f}")


def mean_over_batches(loss: Callable[[Tensor], Tensor], size: int, batch_size: int) -> Tensor:
    """The same shuffled batches at every call, so that contrastive losses compare between epochs."""
    order = torch.randperm(size, generator=torch.Generator().manual_seed(0))
    return torch.stack([loss(rows) for rows in order.tensor_split(max(size // batch_size, 1))]).mean()
