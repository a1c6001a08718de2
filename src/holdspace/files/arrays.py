"""Trained models as frozen dataclasses of arrays, which run in NumPy and store as safetensors."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar, get_origin, get_type_hints

import numpy as np
import safetensors.numpy

from holdspace.errors import HoldspaceError
from holdspace.files.writing import write_atomically

T = TypeVar("T")


@dataclass(frozen=True)
class Mlp:
    w1: np.ndarray  # (inputs, hidden)
    b1: np.ndarray
    w2: np.ndarray  # (hidden, outputs)
    b2: np.ndarray

    def __call__(self, x: Any) -> np.ndarray:
        return np.maximum(x @ self.w1 + self.b1, 0) @ self.w2 + self.b2


def unit(x: np.ndarray) -> np.ndarray:
    return x / np.maximum(np.linalg.norm(x, axis=-1, keepdims=True), 1e-12)


def flatten(model: Any, prefix: str = "") -> dict[str, np.ndarray]:
    """Every array of a nested dataclass, under its dotted name."""
    arrays: dict[str, np.ndarray] = {}
    parts = model if isinstance(model, dict) else {field.name: getattr(model, field.name) for field in fields(model)}
    for name, value in parts.items():
        if is_dataclass(value) or isinstance(value, dict):
            arrays |= flatten(value, f"{prefix}{name}.")
        elif isinstance(value, np.ndarray):
            arrays[prefix + name] = np.ascontiguousarray(value)
    return arrays


def unflatten(cls: type[T], arrays: Mapping[str, np.ndarray], prefix: str = "", **others: Any) -> T:
    """The inverse of `flatten`. `others` are the fields that are not arrays."""
    for name, kind in get_type_hints(cls).items():
        if name in others:
            continue
        inside = f"{prefix}{name}."
        if get_origin(kind) is dict:
            others[name] = {key.removeprefix(inside): arrays[key] for key in arrays if key.startswith(inside)}
        else:
            nested = isinstance(kind, type) and is_dataclass(kind)
            others[name] = unflatten(kind, arrays, inside) if nested else arrays[prefix + name]
    return cls(**others)


def save_arrays(classifier: Any, path: Path) -> None:
    """For a dataclass of arrays and `heads`, the names of its outputs."""
    write_atomically(path, safetensors.numpy.save(flatten(classifier), {"heads": " ".join(classifier.heads)}))


def load_arrays(cls: type[T], path: Path) -> T:
    try:
        with safetensors.safe_open(path, "np") as file:
            return unflatten(cls, safetensors.numpy.load_file(path), heads=file.metadata()["heads"].split())
    except safetensors.SafetensorError:
        raise HoldspaceError(f"{path} is damaged. Delete it, and it will be made again.") from None
