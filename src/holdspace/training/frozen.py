"""A pretrained transformer's frozen weights, read by their names, and the low-rank adapters that change its work."""

import json
import math
from collections.abc import Callable, Iterable

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.nlp.adapted import Framed
from holdspace.nlp.hub import Pretrained

ADAPTED_LAYERS = 8  # from the top
SITES = 4  # the queries, the values, the attention's output and the feed-forward block

Update = Callable[[int, Tensor, Tensor], Tensor]  # from a site, its input and its frozen output


class Adaptable(nn.Module):
    """`forward` takes `ids` and `pooling` as in `Framed`, with a first axis of texts, and an adapter's two halves."""

    padding: int
    rank: int
    outputs: int

    def __init__(self, model: Pretrained) -> None:
        super().__init__()
        self.source, self.config = model, json.loads(model.fetch("config.json").read_text())
        self._peaks: dict[str, Tensor] | None = None
        self._scales: dict[str, Tensor] = {}
        for name, weight in safetensors.torch.load_file(model.fetch("model.safetensors")).items():
            # The quantiser takes only matrices that the graph holds just as it multiplies by them.
            dense = weight.ndim == 2 and "embeddings" not in name and "attention_bias" not in name
            self.register_buffer(name.replace(".", "_"), weight.T.contiguous() if dense else weight)

    def blank_adapter(self) -> tuple[Tensor, Tensor]:
        """`down` and `up` of an adapter that changes nothing yet."""
        width = self.config["hidden_size"]
        down = torch.randn(ADAPTED_LAYERS, SITES, width, self.rank) / math.sqrt(width)
        return down, torch.zeros(ADAPTED_LAYERS, SITES, self.rank, width)

    def even_out(self, samples: Iterable[Framed]) -> None:
        """A few channels are a hundred times the rest, which int8 then rounds away. This moves half of that
        difference, in the logarithm, from each layer's input into its weights, as SmoothQuant does.
        """
        self.eval()
        self._peaks = {}
        for framed in samples:
            self(*(torch.tensor(part)[None] for part in framed), *self.blank_adapter())
        for name, peaks in self._peaks.items():
            self._scales[name] = (peaks / peaks.median()).clamp(min=1).rsqrt()
            self._weight(f"{name}.weight").div_(self._scales[name][:, None])
        self._peaks = None

    def _updates(self, down: Tensor, up: Tensor) -> list[Update]:
        """One for each layer."""

        def adapted(downs: Tensor, ups: Tensor) -> Update:
            return lambda site, before, after: after + before @ downs[site] @ ups[site]

        frozen: list[Update] = [lambda site, before, after: after] * (self.config["num_hidden_layers"] - ADAPTED_LAYERS)
        return frozen + [adapted(down[layer], up[layer]) for layer in range(ADAPTED_LAYERS)]

    def _weight(self, name: str) -> Tensor:
        return getattr(self, name.replace(".", "_"))

    def _linear(self, name: str, x: Tensor) -> Tensor:
        if self._peaks is not None:
            self._peaks[name] = x.abs().amax((0, 1)).maximum(self._peaks.get(name, torch.tensor(1e-3)))
        x = x * self._scales[name] if name in self._scales else x
        return x @ self._weight(f"{name}.weight") + self._weight(f"{name}.bias")

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(x, [len(bias)], weight, bias, self.config["layer_norm_eps"])
