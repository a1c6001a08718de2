"""Transcripts in JSON: the plain format, ESConv, chat messages and Rasa's trackers."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from holdspace.corpus.messages import Aside, Hints, Parsed, RawTurn
from holdspace.corpus.tabular import header_test, read_rows
from holdspace.errors import HoldspaceError
from holdspace.files.reading import json_records
from holdspace.files.records import fold
from holdspace.files.tables import Table

_LISTS = ("turns", "dialog", "messages", "events", "dialogue", "utterances", "conversation", "conversations")
_IDS = ("id", "conversation_id", "sender_id", "session_id")


def read_json(path: Path, hints: Hints) -> Parsed:
    records = [(line, {"messages": v} if isinstance(v, list) else _folded(v)) for line, v in json_records(path)]
    wrapped = records[0][1].get("conversations") if len(records) == 1 else None
    if isinstance(wrapped, list) and all(_first(_folded(value), _LISTS) for value in wrapped):
        records = [(place, _folded(value)) for place, value in enumerate(wrapped, 1)]
    if records and all("event" in record and "role" not in record for _, record in records):
        events = (_event(record, line, str(record.get("sender_id", ""))) for line, record in records)
        return Parsed("Rasa events", [event for event in events if event])
    keys = list(dict.fromkeys(key for _, record in records[:100] for key in record))
    if header_test(hints)(keys) and not isinstance(_first(records[0][1], _LISTS), list):
        rows = [(line, {key: _text(record.get(key), None) for key in keys}) for line, record in records]
        return read_rows(path, Table("", keys, rows), hints)
    entries = (entry for line, record in records for entry in _conversation(record, path, line))
    return Parsed("JSON with a record for each conversation", [entry for entry in entries if entry])


def _conversation(record: dict[str, Any], path: Path, line: int) -> Iterator[RawTurn | Aside | None]:
    messages, where = _first(record, _LISTS), f"{path}, line {line}"
    if not isinstance(messages, list):
        raise HoldspaceError(f'{where}: expected an object with a list of "turns", "messages" or "events".')
    name = f"{path.name}:{line}" if (given := _first(record, _IDS)) is None else str(given)
    poor = record.get("poor_practice") is True or str(record.get("quality")).lower() == "low"
    if not messages:
        yield Aside(line, "a conversation with no messages")
    for message in map(_folded, messages):
        if "event" in message and "role" not in message:
            yield _event(message, line, name)
            continue
        if not (speaker := _first(message, ("role", "speaker", "from", "author", "sender"))):
            raise HoldspaceError(f"{where}: a message has no role. Give it the role client or counsellor.")
        label = _first(message, ("label", "strategy")) or _folded(message.get("annotation")).get("strategy")
        text = _text(_first(message, ("text", "content", "message", "value")), where)
        speaker = "user" if speaker == "human" and "value" in message else speaker  # ShareGPT's word
        yield RawTurn(line, str(speaker), text, name, str(label) if label else None, poor, line)


def _event(event: dict[str, Any], line: int, name: str) -> RawTurn | None:
    said = event["event"] in ("user", "bot")
    return RawTurn(line, event["event"], _text(event.get("text"), None), name) if said else None


def _text(value: Any, where: str | None) -> str:
    """Chat APIs give a string, or a list of parts of which some are text."""
    if isinstance(value, list) and all(isinstance(part, dict) for part in value):
        return " ".join(part["text"] for part in value if isinstance(part.get("text"), str))
    if isinstance(value, list | dict):
        if where:
            raise HoldspaceError(f"{where}: a message's text must be a string.")
        return ""
    return "" if value is None else str(value).strip()


def _first(record: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((record[key] for key in keys if record.get(key) is not None), None)


def _folded(value: Any) -> dict[str, Any]:
    return {fold(key): item for key, item in value.items()} if isinstance(value, Mapping) else {}
