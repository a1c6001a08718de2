"""Which bundle a project serves: the `model` line of its settings, which running servers follow."""

import json
import re
from contextlib import suppress
from pathlib import Path

import yaml
from pydantic import BaseModel

from holdspace.errors import HoldspaceError
from holdspace.files.reading import parse_json, read_text
from holdspace.files.records import fold, validate
from holdspace.files.writing import write_together
from holdspace.launch.project import SETTINGS, Project
from holdspace.model import bundles
from holdspace.selection.steering import steered

FOLDER = "models/releases"


class History(BaseModel):
    format: int = 1
    earlier: list[str | None] = []  # what `model` was, oldest first; None is the starter model


def release(project: Project, bundle: Path) -> Path:
    """Serve a copy of `bundle`, so that training into its folder again changes nothing until it is released."""
    version, history = _checked(project, bundle), _history(project)
    manifest, copy = bundles.read_manifest(bundle), project.root / FOLDER / version
    if project.bundle() == copy:
        raise HoldspaceError(f"The model {version} is already the one in use.")
    report = [bundles.REPORT] * (bundle / bundles.REPORT).exists()
    before = bundles.read_manifest(copy).actions if (copy / bundles.MANIFEST).exists() else manifest.actions
    write_together(
        {copy / name: (bundle / name).read_bytes() for name in (manifest.weights, bundles.MANIFEST, *report)}
    )
    for old, new in zip(before, manifest.actions, strict=True):
        if old.named and not new.named:  # it was renamed during an earlier release
            with suppress(HoldspaceError):  # the name has since gone to another action
                bundles.rename(copy, old.code, old.label)
    history.earlier.append(str(project.settings.model) if project.settings.model else None)
    _switch(project, f"{FOLDER}/{version}", history)
    return copy


def roll_back(project: Project) -> str | None:
    history = _history(project)
    if not history.earlier:
        raise HoldspaceError("Nothing has been released, so there is nothing to go back to.")
    if model := history.earlier.pop():
        _checked(project, project.root / Path(model).expanduser())
    _switch(project, model, history)
    return model


def rename_action(project: Project, bundle: Path, code: str, label: str) -> None:
    old = next((action for action in bundles.read_manifest(bundle).actions if action.code == code), None)
    steering = set(map(fold, project.settings.steering.names))
    if old and fold(old.label) in steering - {fold(old.move), fold(label)}:
        raise HoldspaceError(f"The settings steer by '{old.label}'. Put its code, {code}, there first.")
    bundles.rename(bundle, code, label)


def _checked(project: Project, bundle: Path) -> str:
    model = bundles.load(bundle)
    for name in project.settings.steering.names:
        steered(name, model.actions)
    return model.version


def _history(project: Project) -> History:
    if project.installed:
        raise HoldspaceError("The packaged project is not for editing. Make one with `holdspace init DIR`.")
    path = project.root / FOLDER / "history.json"
    return validate(History, parse_json(read_text(path), path), path) if path.exists() else History()


def _switch(project: Project, model: str | None, history: History) -> None:
    path = project.root / SETTINGS
    line = r"(?im)^model *:(?: *(?:\"[^\"\n]*\"|'[^'\n]*'|[^\s#][^#\n]*?))?( *(?: #.*)?)$"
    value = f"model: {json.dumps(model, ensure_ascii=False)}" if model else "model:"
    text, found = re.subn(line, lambda match: value + match[1], read_text(path))
    text = text if found else f"{text.rstrip()}\n{value}\n"
    try:
        whole = {fold(key): given for key, given in yaml.load(text, yaml.CBaseLoader).items()}["model"] == (model or "")
    except (yaml.YAMLError, KeyError):
        whole = False
    if not whole:
        raise HoldspaceError(f"{path} must have `model:` on a line of its own, with its value.")
    write_together({project.root / FOLDER / "history.json": history.model_dump_json().encode(), path: text.encode()})
