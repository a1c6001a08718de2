"""A bundle is a folder: `manifest.json`, and the safetensors file that it names.

The weights' name comes from their checksum, and the manifest is renamed into place after them.
So at every instant the folder holds one whole model, the old or the new.
"""

import hashlib
import importlib
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from filelock import FileLock
from pydantic import BaseModel, Field

from holdspace.errors import HoldspaceError
from holdspace.files.arrays import flatten, unflatten
from holdspace.files.reading import parse_json, read_text
from holdspace.files.records import fold, validate
from holdspace.files.writing import cache_folder, digest, write_atomically
from holdspace.model.action import Action, number_of
from holdspace.model.hasher import Hasher, Predictor
from holdspace.model.model import Model
from holdspace.model.policy import Policy
from holdspace.model.recogniser import Recogniser
from holdspace.nlp.encoder import MODEL

FORMAT = 1
MANIFEST, REPORT = "manifest.json", "report.html"
_DEFAULTS = {"recogniser": Recogniser, "policy": Policy, "hasher": Hasher, "predictor": Predictor}
_MEND = "Restore it from a copy, or train it again."


class Manifest(BaseModel):
    format: int
    encoder: str
    weights: str = Field(pattern=r"^weights-\w+\.safetensors$")
    sha256: str
    recipe: dict[str, Any]
    data: dict[str, Any]
    actions: list[Action]
    # For each part that is not the default recipe's: its `kind`, and those of its fields that are no arrays.
    parts: dict[str, dict[str, Any]] = Field(default_factory=dict)


def check_destination(folder: Path) -> None:
    ours = (MANIFEST, REPORT, "weights-", ".")
    if folder.is_file() or any(not path.name.startswith(ours) for path in folder.glob("*")):
        raise HoldspaceError(f"{folder} holds something other than a bundle. Choose a new or empty folder.")


def save(model: Model, folder: Path, recipe: Mapping[str, Any], data: Mapping[str, Any]) -> None:
    check_destination(folder)
    weights = safetensors.numpy.save(flatten(model))
    checksum = hashlib.sha256(weights).hexdigest()
    manifest = Manifest(
        format=FORMAT,
        encoder=str(MODEL),
        weights=f"weights-{checksum[:12]}.safetensors",
        sha256=checksum,
        recipe=dict(recipe),
        data=dict(data),
        actions=list(model.actions),
        parts={
            name: _describe(getattr(model, name))
            for name, kind in _DEFAULTS.items()
            if type(getattr(model, name)) is not kind
        },
    )
    with _lock(folder):
        write_atomically(folder / manifest.weights, weights)
        write_atomically(folder / MANIFEST, manifest.model_dump_json(indent=1).encode())
        for stale in set(folder.glob("weights-*.safetensors")) - {folder / manifest.weights}:
            stale.unlink()


def rename(folder: Path, code: str, label: str) -> None:
    label = " ".join(label.split())
    if not (0 < len(label) <= 80 and label.isprintable()):
        raise HoldspaceError("An action's name has between 1 and 80 characters.")
    with _lock(folder):
        manifest = read_manifest(folder)
        at = number_of(code, manifest.actions)
        others = (action for action in manifest.actions if action.code != code)
        if twin := next((a for a in others if fold(label) in (fold(a.label), fold(a.code))), None):
            raise HoldspaceError(f"{twin.code} already has that name.")
        manifest.actions[at] = replace(manifest.actions[at], label=label, named=True, doubtful=False)
        write_atomically(folder / MANIFEST, manifest.model_dump_json(indent=1).encode())


def _lock(folder: Path) -> FileLock:
    return FileLock(cache_folder() / f"bundle-{digest(str(folder.resolve()))}.lock")


def _describe(part: Any) -> dict[str, Any]:
    values = {field.name: getattr(part, field.name) for field in fields(part)}
    return {"kind": type(part).__name__} | {k: v for k, v in values.items() if not isinstance(v, np.ndarray | dict)}


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise HoldspaceError(f"{folder} is not a bundle: it has no {MANIFEST}. `holdspace train` makes one.")
    data = parse_json(read_text(path), path)
    if isinstance(data, dict) and data.get("format") != FORMAT:
        raise HoldspaceError(f"{path} has format {data.get('format')}, and this release reads {FORMAT}. Upgrade it.")
    return validate(Manifest, data, path)


def load(folder: Path) -> Model:
    manifest = read_manifest(folder)
    if manifest.encoder != str(MODEL):
        raise HoldspaceError(f"{folder} was trained on {manifest.encoder}, and this release has {MODEL}.")
    path = folder / manifest.weights
    try:
        weights = path.read_bytes()
    except OSError as error:
        raise HoldspaceError(f"Cannot read {path}: {error.strerror}. {_MEND}") from None
    if hashlib.sha256(weights).hexdigest() != manifest.sha256:
        raise HoldspaceError(f"{path} is damaged: its checksum differs from the manifest's. {_MEND}")
    arrays = safetensors.numpy.load(weights)
    try:
        parts = {name: _part(name, arrays, **manifest.parts.get(name, {})) for name in _DEFAULTS}
        model = unflatten(Model, arrays, actions=tuple(manifest.actions), version=manifest.sha256[:12], **parts)
    except (AttributeError, KeyError, TypeError):
        raise HoldspaceError(f"{folder} lacks a part, or has one of a later release. {_MEND}") from None
    if len(model.actions) != (trained := len(model.recogniser.codes) + 1):
        raise HoldspaceError(f"{folder} names {len(model.actions)} actions, and has weights for {trained}. {_MEND}")
    return model


def _part(name: str, arrays: Mapping[str, np.ndarray], kind: str = "", **others: Any) -> Any:
    """The papers' models are imported only for a bundle that names one."""
    found = getattr(importlib.import_module("holdspace.papers"), kind) if kind else _DEFAULTS[name]
    return unflatten(found, arrays, f"{name}.", **others)
