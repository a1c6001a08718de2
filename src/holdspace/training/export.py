"""MPNet and DeBERTa, converted once to int8 ONNX so that serving needs no torch."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from holdspace.nlp import adapted, deberta
from holdspace.progress import say
from holdspace.training.deberta import Deberta
from holdspace.training.frozen import Adaptable
from holdspace.training.mpnet import Mpnet

_CALIBRATION = (
    "I lost my job last week and I can't sleep.",
    "are you a real person? i dont want to talk about it",
    "My mother died in March, and nobody at work knows. What should I do?",
    "yes",
)


def export_deberta() -> None:
    say("Converting the reader's and verifier's encoder to int8")
    samples = [deberta.frame_claims(text, ["I feel lonely", "I have a job"]) for text in _CALIBRATION]
    _export(Deberta(), samples, deberta.exported_path(), ["MatMul", "Gather"])


def export_backbone() -> None:
    say("Converting the safety gate's encoder to int8")
    _export(
        Mpnet(), [adapted.frame(adapted.tokens(text)) for text in _CALIBRATION], adapted.exported_path(), ["MatMul"]
    )


def _export(network: Adaptable, samples: Sequence[adapted.Framed], path: Path, quantised: list[str]) -> None:
    """`quantised` names kinds of node."""
    network.even_out(samples)
    inputs = (*(torch.tensor(part)[None] for part in samples[0]), *network.blank_adapter())
    names, axes = ["ids", "pooling", "down", "up"], {"ids": {1: "tokens"}, "pooling": {1: "places", 2: "tokens"}}
    logging.disable(logging.WARNING)  # advice to developers, which a user cannot act on
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch, warnings.catch_warnings(action="ignore"):
        full, small = Path(scratch, "full.onnx"), Path(scratch, "small.onnx")
        torch.onnx.export(network, inputs, full, input_names=names, dynamic_axes=axes, dynamo=False)
        # Seven-bit weights, because eight overflow on processors without VNNI.
        quantize_dynamic(full, small, quantised, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        small.replace(path)
    logging.disable(logging.NOTSET)
