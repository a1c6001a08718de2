"""MPNet in torch, with low-rank adapters on its top layers: trained here, and exported for serving."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from holdspace.nlp.adapted import MAX_TOKENS, MODEL
from holdspace.training.frozen import Frozen

WIDTH, HEADS, LAYERS = 768, 12, 12
ADAPTED_LAYERS, RANK = 8, 16
SITES = 4  # the queries, the values, the attention's output and the feed-forward block
PADDING = 1


def _buckets() -> Tensor:
    """MPNet's bucket for each distance between tokens: exact up to 8, and then by its logarithm up to 128."""
    places = torch.arange(MAX_TOKENS)
    distance = places[:, None] - places
    far = 8 + (torch.log(distance.abs().clamp(min=8) / 8) / math.log(16) * 8).long()
    return 16 * (distance < 0) + torch.where(distance.abs() < 8, distance.abs(), far.clamp(max=15))


class Mpnet(Frozen):
    def __init__(self) -> None:
        super().__init__(MODEL)
        self.distances = self._weight("encoder.relative_attention_bias.weight")[_buckets()].permute(2, 0, 1)

    def forward(self, ids: Tensor, pooling: Tensor, down: Tensor, up: Tensor) -> Tensor:
        """(texts, WIDTH), from `ids` and `pooling` as `adapted.frame` makes them."""
        count = ids.shape[1]
        words, places = (self._weight(f"embeddings.{kind}_embeddings.weight") for kind in ("word", "position"))
        x = self._norm("embeddings", words[ids] + places[2 : count + 2])
        bias = self.distances[:, :count, :count] - 1e4 * (ids == PADDING)[:, None, None]
        for number in range(LAYERS):
            adapted = number - (LAYERS - ADAPTED_LAYERS)
            x = self._layer(f"encoder.layer.{number}", x, bias, (down[adapted], up[adapted]) if adapted >= 0 else None)
        return (x * pooling[..., None]).sum(1)

    def _layer(self, name: str, x: Tensor, bias: Tensor, adapter: tuple[Tensor, Tensor] | None) -> Tensor:
        def adapt(site: int, before: Tensor, after: Tensor) -> Tensor:
            return after + before @ adapter[0][site] @ adapter[1][site] if adapter else after

        query, key, value = (self._linear(f"{name}.attention.attn.{kind}", x) for kind in "qkv")
        query, key, value = (
            part.reshape(x.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for part in (adapt(0, x, query), key, adapt(1, x, value))
        )
        scores = query @ key.transpose(2, 3) / math.sqrt(WIDTH // HEADS) + bias
        read = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        read = adapt(2, read, self._linear(f"{name}.attention.attn.o", read))
        x = self._norm(f"{name}.attention", x + functional.dropout(read, 0.1, self.training))
        fed = self._linear(f"{name}.output.dense", functional.gelu(self._linear(f"{name}.intermediate.dense", x)))
        return self._norm(f"{name}.output", x + functional.dropout(adapt(3, x, fed), 0.1, self.training))


def blank_adapter() -> tuple[Tensor, Tensor]:
    """`down` and `up` of an adapter that changes nothing yet."""
    down = torch.randn(ADAPTED_LAYERS, SITES, WIDTH, RANK) / math.sqrt(WIDTH)
    return down, torch.zeros(ADAPTED_LAYERS, SITES, RANK, WIDTH)
