"""A bundle is a folder: `manifest.json`, and the safetensors file that it names.

The weights' name comes from their checksum, and the manifest is renamed into place after them.
So at every instant the folder holds one whole model, the old or the new.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors.numpy
from filelock import FileLock
from pydantic import BaseModel, Field

from holdspace.arrays import flatten, unflatten
from holdspace.bundle.model import Model
from holdspace.errors import HoldspaceError
from holdspace.files import cache_folder, digest, parse_json, read_text, validate, write_atomically
from holdspace.latent.action import Action
from holdspace.text.encoder import MODEL

FORMAT = 1
MANIFEST = "manifest.json"
_MEND = "Restore it from a copy, or train it again."


class Manifest(BaseModel):
    format: int
    encoder: str
    weights: str = Field(pattern=r"^weights-\w+\.safetensors$")
    sha256: str
    recipe: dict[str, Any]
    data: dict[str, Any]
    actions: list[Action]


def check_destination(folder: Path) -> None:
    ours = (MANIFEST, "weights-", ".")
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
    )
    with FileLock(cache_folder() / f"bundle-{digest(str(folder.resolve()))}.lock"):
        write_atomically(folder / manifest.weights, weights)
        write_atomically(folder / MANIFEST, manifest.model_dump_json(indent=1).encode())
        for stale in set(folder.glob("weights-*.safetensors")) - {folder / manifest.weights}:
            stale.unlink()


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
    model = unflatten(Model, safetensors.numpy.load(weights), actions=tuple(manifest.actions))
    if len(model.actions) != len(model.predictor.gain):
        raise HoldspaceError(
            f"{folder} names {len(model.actions)} actions, and has weights for {len(model.predictor.gain)}. {_MEND}"
        )
    return model
