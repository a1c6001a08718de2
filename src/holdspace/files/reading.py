"""Reading text, YAML and JSON, within limits."""

import gzip
import io
import json
import math
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes

from holdspace.errors import HoldspaceError
from holdspace.files.records import M, validate

MAX_BYTES = 256 * 2**20
MAX_YAML_DEPTH = 20
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # among more, a short English file is taken for another language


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
    readings = from_bytes(read_bytes(path), cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if (found := min(readings, key=lambda own: own.encoding != "utf_8", default=None)) is None:
        raise HoldspaceError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 and try again.")
    return io.StringIO(str(found).removeprefix("\ufeff"), newline=None).read()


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


def yaml_files(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yml", ".yaml") and p.is_file())
