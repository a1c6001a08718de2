"""DeBERTa in torch, with low-rank adapters on its top layers: trained here, and exported for serving.

The original projects 512 relative positions in every layer, whatever the text, which is most of its time on a short
one. Here those projections are made in advance. Within MAX_TOKENS, its buckets of distance are the distances.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

from holdspace.nlp.deberta import MAX_TOKENS, MODEL, START
from holdspace.training.frozen import Adaptable, Update

WIDTH, HEADS = 384, 6
_LAYERS = [f"deberta.encoder.layer.{number}" for number in range(12)]
_KINDS = ("query", "key", "value")


class Deberta(Adaptable):
    padding, rank, outputs = 0, 32, 2 * WIDTH

    def __init__(self) -> None:
        super().__init__(MODEL)
        centre = self.config["position_buckets"]
        distances = self._norm("deberta.encoder", self._weight("deberta.encoder.rel_embeddings.weight"))
        distances = distances[None, centre - MAX_TOKENS : centre + MAX_TOKENS]
        self.positions = [
            [_by_head(self._linear(f"{name}.attention.self.{kind}_proj", distances)) for kind in _KINDS[:2]]
            for name in _LAYERS
        ]

    def forward(self, ids: Tensor, pooling: Tensor, down: Tensor, up: Tensor) -> Tensor:
        """(texts, places, outputs): each place's mean, beside what the entailment head's first layer makes of it."""
        x = self._norm("deberta.embeddings", self._weight("deberta.embeddings.word_embeddings.weight")[ids])
        places, seen = _lay_out(ids)
        reach = places.max() + 1
        near = torch.arange(MAX_TOKENS - reach, MAX_TOKENS + reach)  # type: ignore[call-overload]
        distance = (places[:, :, None] - places[:, None] + reach)[:, None].expand(-1, HEADS, -1, -1)
        bias = -1e4 * ~seen[:, None]
        for name, positions, update in zip(_LAYERS, self.positions, self._updates(down, up), strict=True):
            x = self._layer(name, x, [part[:, :, near].transpose(2, 3) for part in positions], distance, bias, update)
        pooled = pooling @ x
        return torch.cat([pooled, functional.gelu(self._linear("pooler.dense", pooled))], dim=-1)

    def entailment_head(self) -> tuple[Tensor, Tensor]:
        """Weights and bias that give about the log-odds of entailment, before any training."""
        against_the_rest = torch.tensor([-0.2, 1, -0.8]) / 2  # contradiction, entailment, neutral
        weights = torch.cat([torch.zeros(WIDTH), self._weight("classifier.weight") @ against_the_rest])
        return weights, self._weight("classifier.bias") @ against_the_rest

    def _layer(
        self, name: str, x: Tensor, positions: list[Tensor], distance: Tensor, bias: Tensor, update: Update
    ) -> Tensor:
        query, key, value = (self._linear(f"{name}.attention.self.{kind}_proj", x) for kind in _KINDS)
        query, key, value = map(_by_head, (update(0, x, query), key, update(1, x, value)))
        scores = query @ key.transpose(2, 3) + (query @ positions[1]).gather(3, distance)
        scores = scores + (key @ positions[0]).gather(3, distance.transpose(2, 3)).transpose(2, 3)
        read = ((scores / math.sqrt(3 * WIDTH // HEADS) + bias).softmax(-1) @ value).transpose(1, 2).flatten(2)
        read = update(2, read, self._linear(f"{name}.attention.output.dense", read))
        x = self._norm(f"{name}.attention.output", x + read)
        fed = self._linear(f"{name}.output.dense", functional.gelu(self._linear(f"{name}.intermediate.dense", x)))
        return self._norm(f"{name}.output", x + update(3, x, fed))


def _lay_out(ids: Tensor) -> tuple[Tensor, Tensor]:
    """Each token's position, and which tokens it attends to. A START begins a part, and every part after the first is
    placed as if it alone followed the first. It sees the first and itself, so one premise serves many hypotheses.
    """
    part, real, order = (ids == START).long().cumsum(1), ids != Deberta.padding, torch.arange(ids.shape[1])
    same, first = part[:, :, None] == part[:, None], (part == 1) & real
    offset = (same & (order < order[:, None])).sum(2) * real
    places = offset + (first.sum(1, keepdim=True) - 1) * ((part > 1) & (offset > 0))
    return places, (same & real[:, None]) | (first & (order > 0))[:, None]


def _by_head(x: Tensor) -> Tensor:
    """(texts, HEADS, tokens, width of a head)"""
    return x.reshape(x.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
