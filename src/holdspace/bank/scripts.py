"""Guides and signposts on disk, in two folders of the bank."""

import datetime
import functools
import io
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

from holdspace.bank.script import Guide, Script, Signpost
from holdspace.bank.script_checks import faults as faults_of
from holdspace.errors import HoldspaceError
from holdspace.files.reading import parse_yaml, read_text, yaml_files
from holdspace.files.records import MAX_TEXT, Versioned, fold
from holdspace.files.writing import write_together

FOLDERS = ("guides", "signposts")


class ScriptFile(Versioned):
    origin: str | None = None
    guides: tuple[Guide, ...] = ()
    signposts: tuple[Signpost, ...] = ()


def load_scripts(bank: Path, faults: list[str] | None = None) -> dict[str, tuple[Script, Path]]:
    """By id. Given `faults`, an unreadable file is noted there and left out, and a repeated id is left out wholly."""
    found, twice, causes = dict[str, tuple[Script, Path]](), set(), []
    for path in (path for name in FOLDERS for path in yaml_files(bank / name)):
        try:
            content = _parse(path, read_text(path))
        except HoldspaceError as error:
            causes.append(str(error))
            continue
        for script in (*content.guides, *content.signposts):
            if script.id in found:
                causes.append(f"{path}: the id {script.id} is already used in {found[script.id][1]}.")
                twice.add(script.id)
            found[script.id] = script, path
    if faults is not None:
        faults += causes
    elif causes:
        raise HoldspaceError(causes[0])
    return {name: found[name] for name in found if name not in twice}


def sendable_scripts(bank: Path, faults: list[str]) -> list[Script]:
    return [
        script for script, _ in load_scripts(bank, faults).values() if script.approved and not any(faults_of(script))
    ]


def set_approval(scripts: Iterable[tuple[Script, Path]], by: str | None) -> None:
    """Revokes them, if `by` is None. The caller holds the bank's lock. Comments in the files stay."""
    yaml, contents = YAML(), {}
    yaml.preserve_quotes, yaml.width = True, 10 * MAX_TEXT
    for script, path in scripts:
        if path not in contents:
            contents[path] = yaml.load(read_text(path))
        entries = (entry for key, listed in contents[path].items() if fold(key) in FOLDERS for entry in listed or ())
        entry = next(e for e in entries if any(fold(key) == "id" and str(e[key]).strip() == script.id for key in e))
        for key in [key for key in entry if fold(key) == "approval"]:
            del entry[key]
        if by is not None:
            entry.insert(1, "approval", _approval(script, by))
    written = {path: io.BytesIO() for path in contents}
    for path, content in contents.items():
        yaml.dump(content, written[path])
    write_together({path: file.getvalue() for path, file in written.items()})


def _approval(script: Script, by: str) -> dict[str, str]:
    if fault := next(faults_of(script), None):
        raise HoldspaceError(f"{script.id} cannot be approved: {': '.join(fault)}")
    if not by.strip():
        raise HoldspaceError("An approval needs the approver's name.")
    return {"by": Quoted(by), "date": Quoted(datetime.date.today().isoformat()), "digest": Quoted(script.digest)}


@functools.lru_cache(200)
def _parse(path: Path, text: str) -> ScriptFile:
    return parse_yaml(text, path, ScriptFile)
