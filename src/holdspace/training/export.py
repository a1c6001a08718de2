"""The entailment model and MPNet, converted once to int8 ONNX so that serving needs no torch.

DeBERTa projects 512 relative positions in every layer, whatever the text, which is most of its time on a short pair.
`Classifier` is the same network with those projections made in advance and cut to the pair's length,
and with the last layer run only for the first token, which is all that is classified.
"""

import logging
import math
import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from holdspace.nlp import adapted
from holdspace.nlp.entailment import MAX_TOKENS, MODEL, exported_path
from holdspace.progress import say
from holdspace.training.frozen import Frozen
from holdspace.training.mpnet import Mpnet, blank_adapter

_CALIBRATION = (
    "I lost my job last week and I can't sleep.",
    "are you a real person? i dont want to talk about it",
    "My mother died in March, and nobody at work knows. What should I do?",
    "yes",
)


class Classifier(Frozen):
    """For one pair of at most MAX_TOKENS tokens, within which DeBERTa's buckets of distance are the distances."""

    def __init__(self) -> None:
        super().__init__(MODEL)
        self.heads, centre = self.config["num_attention_heads"], self.config["position_buckets"]
        self.layers = [f"deberta.encoder.layer.{number}" for number in range(self.config["num_hidden_layers"])]
        distances = self._norm("deberta.encoder", self._weight("deberta.encoder.rel_embeddings.weight"))
        distances = distances[centre - MAX_TOKENS : centre + MAX_TOKENS]
        self.positions = [
            [self._project(layer, kind, distances).contiguous() for kind in ("key", "query")] for layer in self.layers
        ]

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


class Evened(Mpnet):
    """A few of MPNet's channels are a hundred times the rest, which int8 then rounds away. This moves half of that
    difference, in the logarithm, from each layer's input into its weights, as SmoothQuant does.
    """

    def __init__(self) -> None:
        super().__init__()
        self.peaks: dict[str, Tensor] = {}
        self.scales: dict[str, Tensor] = {}
        self.eval()
        for text in _CALIBRATION:
            self(*(torch.tensor(part)[None] for part in adapted.frame(adapted.tokens(text))), *blank_adapter())
        for name, peaks in self.peaks.items():
            self.scales[name] = (peaks / peaks.median()).clamp(min=1).rsqrt()
            self._weight(f"{name}.weight").div_(self.scales[name][:, None])

    def _linear(self, name: str, x: Tensor) -> Tensor:
        if name in self.scales:
            return super()._linear(name, x * self.scales[name])
        self.peaks[name] = x.abs().amax((0, 1)).maximum(self.peaks.get(name, torch.tensor(1e-3)))
        return super()._linear(name, x)


def export_entailment() -> None:
    say("Converting the entailment model to int8")
    _export(Classifier(), {"ids": torch.ones(8, dtype=torch.long)}, {"ids": {0: "tokens"}}, exported_path())


def export_backbone() -> None:
    network, (down, up) = Evened(), blank_adapter()
    say("Converting the safety gate's encoder to int8")
    inputs = {"ids": torch.zeros(1, 8, dtype=torch.long), "pooling": torch.ones(1, 8), "down": down, "up": up}
    _export(network, inputs, {"ids": {1: "tokens"}, "pooling": {1: "tokens"}}, adapted.exported_path(), ["MatMul"])


def _export(
    network: nn.Module,
    inputs: dict[str, Tensor],
    axes: dict[str, dict[int, str]],
    path: Path,
    only: list[str] | None = None,
) -> None:
    """`only` names the kinds of node to quantise, if not all."""
    logging.disable(logging.WARNING)  # advice to developers, which a user cannot act on
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch, warnings.catch_warnings(action="ignore"):
        full, small = Path(scratch, "full.onnx"), Path(scratch, "small.onnx")
        torch.onnx.export(network, (*inputs.values(),), full, input_names=[*inputs], dynamic_axes=axes, dynamo=False)
        # Seven-bit weights, because eight overflow on processors without VNNI.
        quantize_dynamic(full, small, only, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        small.replace(path)
    logging.disable(logging.NOTSET)
