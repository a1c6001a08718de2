"""MPNet in torch, with low-rank adapters on its top layers: trained here, and exported for serving."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from holdspace.nlp.adapted import MAX_TOKENS, MODEL
from holdspace.training.frozen import Adaptable, Update

WIDTH, HEADS = 768, 12


def _buckets() -> Tensor:
    """MPNet's bucket for each distance between tokens: exact up to 8, and then by its logarithm up to 128."""
    places = torch.arange(MAX_TOKENS)
    distance = places[:, None] - places
    far = 8 + (torch.log(distance.abs().clamp(min=8) / 8) / math.log(16) * 8).long()
    return 16 * (distance < 0) + torch.where(distance.abs() < 8, distance.abs(), far.clamp(max=15))


class Mpnet(Adaptable):
    padding, rank, outputs = 1, 16, WIDTH

    def __init__(self) -> None:
        super().__init__(MODEL)
        self.distances = self._weight("encoder.relative_attention_bias.weight")[_buckets()].permute(2, 0, 1)

    def forward(self, ids: Tensor, pooling: Tensor, down: Tensor, up: Tensor) -> Tensor:
        """(texts, places, WIDTH)"""
        count = ids.shape[1]
        words, places = (self._weight(f"embeddings.{kind}_embeddings.weight") for kind in ("word", "position"))
        x = self._norm("embeddings", words[ids] + places[2 : count + 2])
        bias = self.distances[:, :count, :count] - 1e4 * (ids == self.padding)[:, None, None]
        for number, update in enumerate(self._updates(down, up)):
            x = self._layer(f"encoder.layer.{number}", x, bias, update)
        return pooling @ x

    def _layer(self, name: str, x: Tensor, bias: Tensor, update: Update) -> Tensor:
        query, key, value = (self._linear(f"{name}.attention.attn.{kind}", x) for kind in "qkv")
        query, key, value = (
            part.reshape(x.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for part in (update(0, x, query), key, update(1, x, value))
        )
        scores = query @ key.transpose(2, 3) / math.sqrt(WIDTH // HEADS) + bias
        read = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        read = update(2, read, self._linear(f"{name}.attention.attn.o", read))
        x = self._norm(f"{name}.attention", x + functional.dropout(read, 0.1, self.training))
        fed = self._linear(f"{name}.output.dense", functional.gelu(self._linear(f"{name}.intermediate.dense", x)))
        return self._norm(f"{name}.output", x + functional.dropout(update(3, x, fed), 0.1, self.training))
