"""Transcripts in JSON: the plain format, ESConv, chat messages and Rasa's trackers."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ftfy import fix_encoding

from holdspace.corpus.messages import Aside, Hints, Parsed, RawTurn
from holdspace.corpus.noise import marked
from holdspace.corpus.order import time_of
from holdspace.corpus.tabular import header_test, read_rows
from holdspace.errors import HoldspaceError
from holdspace.files.reading import json_records
from holdspace.files.records import fold
from holdspace.files.tables import Table

_LISTS = (
    "turns",
    "dialog",
    "messages",
    "events",
    "dialogue",
    "utterances",
    "conversation",
    "conversations",
    "comments",
    "payload",
    "conversation_parts",
)
_SPEAKERS = (
    "role",
    "speaker",
    "from",
    "author",
    "sender",
    "sender_name",
    "author_name",
    "user_name",
    "user_profile",
    "user",
)
_TEXTS = ("text", "content", "message", "value", "plain_body", "body", "html_body")
_NAMES = (
    "real_name",
    "nickname",
    "display_name",
    "displayname",
    "name",
    "username",
    "first_name",
    "role",
    "email",
    "id",
)
_RUNS = ("plain", "bold", "italic", "underline", "link", "text_link", "mention")
_IDS = ("id", "conversation_id", "sender_id", "session_id")


def read_json(path: Path, hints: Hints) -> Parsed:
    records = [(line, {"messages": v} if isinstance(v, list) else _folded(v)) for line, v in json_records(path)]
    whole = records[0][1] if len(records) == 1 else {}
    wrapped = whole.get("conversations") or _folded(whole.get("chats")).get("list") or whole.get("chats")
    if isinstance(wrapped, list) and all(_first(_folded(value), _LISTS) for value in wrapped):
        records = [(place, _folded(value)) for place, value in enumerate(wrapped, 1)]
    if records and all("event" in record and "role" not in record for _, record in records):
        events = (_event(record, line, str(record.get("sender_id", ""))) for line, record in records)
        return Parsed("Rasa events", [event for event in events if event])
    keys = list(dict.fromkeys(key for _, record in records[:100] for key in record))
    if header_test(hints)(keys) and not isinstance(_first(records[0][1], _LISTS), list):
        rows = [(line, dict.fromkeys(keys, "") | _fields(record)) for line, record in records]
        if "user_profile" in keys:  # Slack's `user` is an id
            rows = [(line, row | {"user": row["user_profile"] or row.get("user", "")}) for line, row in rows]
        return read_rows(path, Table("", keys, rows), hints)
    entries = (entry for line, record in records for entry in _conversation(record, path, line))
    return Parsed("JSON with a record for each conversation", [entry for entry in entries if entry])


def _conversation(record: dict[str, Any], path: Path, line: int) -> Iterator[RawTurn | Aside | None]:
    messages, where = _first(record, _LISTS), f"{path}, line {line}"
    messages = _first(_folded(messages), _LISTS) if isinstance(messages, Mapping) else messages
    if not isinstance(messages, list):
        raise HoldspaceError(f'{where}: expected an object with a list of "turns", "messages" or "events".')
    name = f"{path.name}:{line}" if (given := _first(record, _IDS)) is None else str(given)
    poor = record.get("poor_practice") is True or str(record.get("quality")).lower() == "low"
    if not messages:
        yield Aside(line, "a conversation with no messages")
    opening = [record["source"]] if "body" in _folded(record.get("source")) else []  # Intercom's first message
    for message in map(_folded, [*opening, *messages]):
        if "event" in message and "role" not in message:
            yield _event(message, line, name)
            continue
        if reason := marked(fields := _fields(message)):
            yield Aside(line, reason)
            continue
        if not (speaker := next(filter(None, map(fields.get, _SPEAKERS)), None)):
            raise HoldspaceError(f"{where}: a message has no role. Give it the role client or counsellor.")
        label = _first(message, ("label", "strategy")) or _folded(message.get("annotation")).get("strategy")
        text = _text(_first(message, _TEXTS), where)
        speaker = "user" if speaker == "human" and "value" in message else speaker  # ShareGPT's word
        yield RawTurn(
            line, fix_encoding(speaker), text, name, str(label) if label else None, poor, line, time_of(fields)
        )


def _event(event: dict[str, Any], line: int, name: str) -> RawTurn | None:
    said = event["event"] in ("user", "bot")
    return RawTurn(line, event["event"], _text(event.get("text"), None), name) if said else None


def _text(value: Any, where: str | None) -> str:
    """Chat APIs give a string, or a list of parts of which some are text. Telegram's parts are runs of one text."""
    if isinstance(value, list) and any(
        isinstance(part, str) or _folded(part).get("type", "text") in _RUNS for part in value
    ):
        return "".join(part if isinstance(part, str) else str(_folded(part).get("text", "")) for part in value).strip()
    if isinstance(value, list) and all(isinstance(part, dict) for part in value):
        return " ".join(part["text"] for part in value if isinstance(part.get("text"), str))
    if isinstance(value, list | dict):
        if where:
            raise HoldspaceError(f"{where}: a message's text must be a string.")
        return ""
    return "" if value is None else str(value).strip()


def _fields(record: dict[str, Any]) -> dict[str, str]:
    """As a table's row would have them. A person who is an object goes by their name."""
    named = {key: _first(_folded(value), _NAMES) for key, value in record.items() if isinstance(value, Mapping)}
    return {key: _text(value, None) for key, value in (record | named).items()}


def _first(record: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((record[key] for key in keys if record.get(key) is not None), None)


def _folded(value: Any) -> dict[str, Any]:
    return {fold(key): item for key, item in value.items()} if isinstance(value, Mapping) else {}
