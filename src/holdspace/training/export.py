"""The entailment model, converted once to int8 ONNX so that serving needs no torch."""

import logging
import tempfile
import warnings
from pathlib import Path

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic

from holdspace.progress import say
from holdspace.text.entailment import MODEL, exported_path

_INPUTS = ["input_ids", "attention_mask"]


def export_entailment() -> None:
    MODEL.fetch("config.json")
    folder = MODEL.fetch("model.safetensors").parent
    say("Converting the entailment model to int8")
    transformers.logging.disable_progress_bar()
    logging.disable(logging.WARNING)  # advice to developers, which a user cannot act on
    with tempfile.TemporaryDirectory(dir=exported_path().parent) as scratch, warnings.catch_warnings(action="ignore"):
        network = transformers.AutoModelForSequenceClassification.from_pretrained(folder).eval()
        full, small = Path(scratch, "full.onnx"), Path(scratch, "small.onnx")
        ids = torch.ones((1, 8), dtype=torch.long)
        axes = {name: {1: "tokens"} for name in _INPUTS}
        torch.onnx.export(network, (ids, ids.clone()), full, input_names=_INPUTS, dynamic_axes=axes, dynamo=False)
        # Seven-bit weights, because eight overflow on processors without VNNI.
        quantize_dynamic(full, small, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        small.replace(exported_path())
    logging.disable(logging.NOTSET)
