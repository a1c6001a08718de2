"""The entailment model, converted once to int8 ONNX so that serving needs no torch.

DeBERTa projects 512 relative positions in every layer, whatever the text, which is most of its time on a short pair.
`Classifier` is the same network with those projections made in advance and cut to the pair's length,
and with the last layer run only for the first token, which is all that is classified.
"""

import json
import logging
import math
import tempfile
import warnings
from pathlib import Path

import safetensors.torch
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from holdspace.nlp.entailment import MAX_TOKENS, MODEL, exported_path
from holdspace.progress import say


class Classifier(nn.Module):
    """For one pair of at most MAX_TOKENS tokens, within which DeBERTa's buckets of distance are the distances."""

    def __init__(self) -> None:
        super().__init__()
        config = json.loads(MODEL.fetch("config.json").read_text())
        self.heads, self.epsilon, centre = (
            config["num_attention_heads"],
            config["layer_norm_eps"],
            config["position_buckets"],
        )
        for name, weight in safetensors.torch.load_file(MODEL.fetch("model.safetensors")).items():
            # The quantiser takes only matrices that the graph holds just as it multiplies by them.
            dense = weight.ndim == 2 and "embeddings" not in name
            self.register_buffer(name.replace(".", "_"), weight.T.contiguous() if dense else weight)
        self.layers = [f"deberta.encoder.layer.{number}" for number in range(config["num_hidden_layers"])]
        distances = self._norm("deberta.encoder", self._weight("deberta.encoder.rel_embeddings.weight"))
        distances = distances[centre - MAX_TOKENS : centre + MAX_TOKENS]
        self.positions = [
            [self._project(layer, kind, distances).contiguous() for kind in ("key", "query")] for layer in self.layers
        ]

    def _weight(self, name: str) -> Tensor:
        return getattr(self, name.replace(".", "_"))

    def _linear(self, name: str, x: Tensor) -> Tensor:
        return x @ self._weight(f"{name}.weight") + self._weight(f"{name}.bias")

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(x, [len(bias)], weight, bias, self.epsilon)

    def _project(self, layer: str, kind: str, x: Tensor) -> Tensor:
        """(heads, tokens, width of a head)"""
        width = len(self._weight("pooler.dense.bias")) // self.heads
        return self._linear(f"{layer}.attention.self.{kind}_proj", x).reshape(-1, self.heads, width).transpose(0, 1)

    def forward(self, ids: Tensor) -> Tensor:
        x = self._norm("deberta.embeddings", self._weight("deberta.embeddings.word_embeddings.weight")[ids])
        count = ids.shape[0]
        near, places = slice(MAX_TOKENS - count, MAX_TOKENS + count), torch.arange(count)
        distance = (places[:, None] - places + count).expand(self.heads, -1, -1)
        for layer, (position_keys, position_queries) in zip(self.layers, self.positions, strict=True):
            key, value = (self._project(layer, kind, x) for kind in ("key", "value"))
            if layer == self.layers[-1]:
                x, distance = x[:1], distance[:, :1]
            query = self._project(layer, "query", x)
            scores = query @ key.transpose(1, 2) + (query @ position_keys[:, near].transpose(1, 2)).gather(2, distance)
            by_key = (key @ position_queries[:, near].transpose(1, 2)).gather(2, distance.transpose(1, 2))
            scores = (scores + by_key.transpose(1, 2)) / math.sqrt(3 * int(position_keys.shape[2]))
            read = (scores.softmax(-1) @ value).transpose(0, 1).flatten(1)
            x = self._norm(f"{layer}.attention.output", x + self._linear(f"{layer}.attention.output.dense", read))
            inner = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
            x = self._norm(f"{layer}.output", x + self._linear(f"{layer}.output.dense", inner))
        return self._linear("classifier", functional.gelu(self._linear("pooler.dense", x)))[0]


def export_entailment() -> None:
    network = Classifier()
    say("Converting the entailment model to int8")
    logging.disable(logging.WARNING)  # advice to developers, which a user cannot act on
    with tempfile.TemporaryDirectory(dir=exported_path().parent) as scratch, warnings.catch_warnings(action="ignore"):
        full, small, ids = Path(scratch, "full.onnx"), Path(scratch, "small.onnx"), torch.ones(8, dtype=torch.long)
        torch.onnx.export(network, (ids,), full, input_names=["ids"], dynamic_axes={"ids": {0: "tokens"}}, dynamo=False)
        # Seven-bit weights, because eight overflow on processors without VNNI.
        quantize_dynamic(full, small, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        small.replace(exported_path())
    logging.disable(logging.NOTSET)
