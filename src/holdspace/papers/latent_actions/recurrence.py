"""A GRU over padded sentences that spends nothing on the padding.

Most of a batch is padding. PyTorch's packed sequences skip it too, but on a CPU their backward pass sums the weights'
gradients one word at a time, which loses what was gained. Here those are one product, after the last word.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


def run_gru(gru: nn.GRU, vectors: Tensor, real: Tensor, state: Tensor | None = None) -> Tensor:
    """The states, (n, length, hidden), of a one-layer GRU. Those where `real` is false mean nothing."""
    if vectors.is_cuda:
        return gru(vectors, None if state is None else state[None].contiguous())[0]
    longest_first = real.sum(dim=1).argsort(descending=True, stable=True)
    places, ranks = real[longest_first].T.nonzero(as_tuple=True)
    rows = longest_first[ranks]
    weight_in, weight, bias_in, bias = gru.parameters()
    inputs = functional.linear(vectors[rows, places], weight_in, bias_in)
    first = vectors.new_zeros(len(vectors), gru.hidden_size) if state is None else state[longest_first]
    states = _Steps.apply(inputs, first, weight, bias, places.bincount().tolist())
    return vectors.new_zeros(*real.shape, gru.hidden_size).index_put((rows, places), states)


class _Steps(torch.autograd.Function):
    """Rows are in order of place, and `counts` says how many sentences reach each place."""

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, state: Tensor, weight: Tensor, bias: Tensor, counts: list[int]) -> Tensor:
        size, steps = state.shape[1], []
        for given in inputs.split(counts):
            before = state[: len(given)]
            recalled = functional.linear(before, weight, bias)
            reset, keep = (given[:, : 2 * size] + recalled[:, : 2 * size]).sigmoid_().chunk(2, dim=1)
            new = given[:, 2 * size :].addcmul(reset, recalled[:, 2 * size :]).tanh_()
            state = new.lerp(before, keep)
            steps.append((state, before, recalled[:, 2 * size :], reset, keep, new))
        states, *kept = map(torch.cat, zip(*steps, strict=True))
        ctx.save_for_backward(weight, *kept)
        ctx.counts = counts
        return states

    @staticmethod
    def backward(ctx: Any, outer: Tensor) -> tuple[Tensor | None, ...]:
        weight, before, recalled, reset, keep, new = ctx.saved_tensors
        by_new = (1 - keep) * (1 - new**2)
        by_gates = by_new * recalled * reset * (1 - reset), (before - new) * keep * (1 - keep)
        slopes, total = torch.stack([*by_gates, by_new * reset], dim=1), outer.clone()
        carried = outer.new_zeros(0, outer.shape[1])
        for here, slope, kept in reversed(
            [*zip(*(part.split(ctx.counts) for part in (total, slopes, keep)), strict=True)]
        ):
            here[: len(carried)] += carried
            carried = (here * kept).addmm_(slope.mul_(here[:, None]).flatten(1), weight)
        of_recalled = slopes.flatten(1)
        of_inputs = torch.cat([slopes[:, :2].flatten(1), total * by_new], dim=1)
        of_weight = of_recalled.T @ before if ctx.needs_input_grad[2] else None
        return of_inputs, carried, of_weight, of_recalled.sum(dim=0), None
