"""A pretrained transformer's weights, read by their names."""

import json

import safetensors.torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.nlp.hub import Pretrained


class Frozen(nn.Module):
    def __init__(self, model: Pretrained) -> None:
        super().__init__()
        self.config = json.loads(model.fetch("config.json").read_text())
        for name, weight in safetensors.torch.load_file(model.fetch("model.safetensors")).items():
            # The quantiser takes only matrices that the graph holds just as it multiplies by them.
            dense = weight.ndim == 2 and "embeddings" not in name and "attention_bias" not in name
            self.register_buffer(name.replace(".", "_"), weight.T.contiguous() if dense else weight)

    def _weight(self, name: str) -> Tensor:
        return getattr(self, name.replace(".", "_"))

    def _linear(self, name: str, x: Tensor) -> Tensor:
        return x @ self._weight(f"{name}.weight") + self._weight(f"{name}.bias")

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(x, [len(bias)], weight, bias, self.config["layer_norm_eps"])
