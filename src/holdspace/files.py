"""Reading the files that people edit, and writing ours so that a crash leaves no half of one."""

import contextlib
import difflib
import gzip
import hashlib
import io
import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from holdspace.errors import HoldspaceError

MAX_BYTES = 256 * 2**20
MAX_YAML_DEPTH = 20

M = TypeVar("M", bound=BaseModel)


def fold(name: str) -> str:
    """A key, column or label without the differences that typing makes: `Open-Question ` is `open_question`."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def suggest(word: str, choices: Collection[str]) -> str:
    close = difflib.get_close_matches(word, choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"The choices are: {', '.join(choices)}."


class Strict(BaseModel):
    """A record that people edit. An empty value means the default; an unknown key is an error."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        for key in data:
            if fold(key) not in cls.model_fields:
                raise ValueError(f"unknown key '{key}'. {suggest(fold(key), cls.model_fields)}")
        return {fold(key): value for key, value in data.items() if value not in ("", None)}


class Versioned(Strict):
    format: int = 1

    @model_validator(mode="before")
    @classmethod
    def _readable(cls, data: Any) -> Any:
        if isinstance(data, Mapping) and str(data.get("format") or 1) != "1":
            raise ValueError(f"the format is {data['format']}, and this release reads 1. Upgrade Holdspace.")
        return data


def validate(model: type[M], data: Any, where: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ", ".join(f"item {p + 1}" if isinstance(p, int) else p for p in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "model_type" and not place:
            cause = f"it should have keys such as {', '.join(f'`{name}:`' for name in list(model.model_fields)[:4])}"
        if fault["type"] == "string_type" and isinstance(fault["input"], dict):
            cause += ". Put quotes around a text that contains a colon."
        raise HoldspaceError(": ".join(filter(None, [str(where), place, cause]))) from None


def suffix(path: Path) -> str:
    """In lower case, and before any `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path) -> bytes:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise HoldspaceError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    _limit_size(path, len(data))
    return data


def read_text(path: Path) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path)), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise HoldspaceError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from None


def open_office_file(path: Path) -> io.BytesIO:
    """An xlsx or docx file, which is a zip archive and may hold far more than its size."""
    file = io.BytesIO(read_bytes(path))
    try:
        _limit_size(path, sum(part.file_size for part in zipfile.ZipFile(file).infolist()))
    except zipfile.BadZipFile:
        raise HoldspaceError(
            f"{path} is damaged, has a password or is no {suffix(path)} file. Save it again."
        ) from None
    file.seek(0)
    return file


def _limit_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise HoldspaceError(f"{path} holds more than {MAX_BYTES >> 20} MB. Split it into smaller files.")


def read_yaml(path: Path, model: type[M]) -> M:
    return parse_yaml(read_text(path), path, model)


def parse_yaml(text: str, path: Path, model: type[M]) -> M:
    """Every scalar is read as text, so that `no`, `000` and `116 123` stay what was typed."""
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_YAML_DEPTH or isinstance(event, yaml.AliasEvent):
                raise HoldspaceError(f"{path} uses an alias or nests over {MAX_YAML_DEPTH} levels deep.")
        data = yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise HoldspaceError(f"{path} is not valid YAML: {error}".replace('"<unicode string>", ', "")) from None
    return validate(model, data or {}, path)


class _Loader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.YAMLError(f"the key '{key.value}' stands twice, on line {key.start_mark.line + 1}")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def parse_json(text: str, where: object) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        raise HoldspaceError(f"{where} is not valid JSON: {error}.") from None
    except RecursionError:
        raise HoldspaceError(f"{where} is nested too deeply.") from None


def json_records(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value of a JSON Lines file, or each item of a JSON array, with its line or place."""
    text = read_text(path)
    first = text.lstrip().partition("\n")[0].rstrip()
    if first.startswith("[") and not (
        first.endswith("]") and re.search(r"\]\s*+\[", text[len(first) - 1 : len(first) + 99])
    ):
        yield from enumerate(parse_json(text, path), 1)
    elif first.startswith("{") and not first.endswith("}") and re.search(r"\n[ \t]*+[\"}\]]", text):
        yield 1, parse_json(text, path)
    else:
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                yield number, parse_json(line, f"{path}, line {number},")


def write_atomically(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Every file is written in full beside its place before any is renamed into it."""
    drafts = {path: path.parent / f".{path.name}.{os.getpid()}.tmp" for path in contents}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise HoldspaceError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def yaml_files(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yml", ".yaml") and p.is_file())


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode(errors="replace") if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def cache_folder() -> Path:
    """Where downloads and other things that can be made again are kept."""
    folder = Path(os.environ.get("HOLDSPACE_CACHE") or platformdirs.user_cache_dir("holdspace")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
