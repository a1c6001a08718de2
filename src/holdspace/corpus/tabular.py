"""Transcripts that are rows: tables, and JSON with an object for each message."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from holdspace.corpus.messages import MACHINERY, ROLE_WORDS, Aside, Hints, Message, Reading
from holdspace.errors import HoldspaceError
from holdspace.files import fold
from holdspace.tables import Table
from holdspace.text.words import word_set

_TEXT = word_set("utterance_text text message utterance content body message_text transcript sentence msg")
_SPEAKER = word_set(
    "interlocutor role speaker actor author sender from who name participant speaker_name speaker_role speaker_id"
    " sender_name sender_type sender_role"
)
_CONVERSATION = word_set(
    " ".join(
        f"{name} {name}_id {name}id {name}_number {name}_no"
        for name in ("conversation", "conv", "session", "chat", "thread", "call", "case", "dialog")
    )
    + " transcript_id dialogue_id"
)
_LABELS = ("label", "main_therapist_behaviour", "client_talk_type", "strategy", "strategy1", "move")
_PLACES = ("utterance_id", "utterance_idx", "turn", "turn_id", "turn_index", "turn_number", "seq", "sequence")
_TIMES = ("timestamp", "sent_at", "created_at", "datetime", "time")
_NO_LABEL = ("", "n/a", "none")

Row = dict[str, str]


def header_test(hints: Hints) -> Callable[[Sequence[str]], bool]:
    def test(names: Sequence[str]) -> bool:
        texts, speakers = _offered(names, _TEXT, hints.text_column), _offered(names, _SPEAKER, hints.speaker_column)
        return bool(texts and speakers) or {ROLE_WORDS.get(n) for n in names if n != "speaker"} >= {
            "client",
            "counsellor",
        }

    return test


def _offered(names: Sequence[str], usual: frozenset[str], named: str | None) -> list[str]:
    return [fold(named)] if named and fold(named) in names else [name for name in names if name in usual]


def read_rows(path: Path, table: Table, hints: Hints) -> Reading:
    def only(what: str, names: list[str]) -> str:
        if len(names) > 1:
            raise HoldspaceError(f"{path}: the {what} may be in {' or '.join(names)}. Choose with --{what}-column.")
        return names[0] if names else ""

    def has_roles(name: str) -> bool:
        return all(hints.stated_role(v) or fold(v) in (*MACHINERY, "", "none") for v in {row[name] for row in rows})

    rows = [row for _, row in table.rows]
    groups = _offered(table.header, _CONVERSATION, hints.conversation_column)
    if hints.conversation_column and not groups:
        raise HoldspaceError(f"{path} has no column {hints.conversation_column}. It has {', '.join(table.header)}.")
    speakers = _offered(table.header, _SPEAKER, hints.speaker_column)
    speaker = only("speaker", [*filter(has_roles, speakers)][:1] or speakers)
    # An id that both sides share is a conversation's, and otherwise a message's or a turn's.
    if not groups and len({(r.get("id"), r.get(speaker)) for r in rows}) > 1.5 * len({r.get("id") for r in rows}):
        groups = ["id"] * ("id" in table.header)
    group, text = only("conversation", groups), only("text", _offered(table.header, _TEXT, hints.text_column))
    sides = [] if speaker and text else [name for name in table.header if name in ROLE_WORDS]

    entries: list[Message | Aside] = []
    for line, row in _in_order(path, table, group, text):
        name = row[group] if group else table.sheet
        label = next((row[key] for key in _LABELS if row.get(key, "").lower() not in _NO_LABEL), None)
        poor = "low" in (row.get("mi_quality", "").lower(), row.get("quality", "").lower())
        if row.get("type", "").lower() == "situation":
            entries.append(Aside(line, "a description of the situation"))
        elif group and not name and (sides or (row[speaker] and row[text])):
            entries.append(Aside(line, f"a row with no {group}"))
        else:
            said = [(side, row[side]) for side in sides] or [(row[speaker], row[text])]
            entries += [Message(line, who, words, name, label, poor) for who, words in said]
    parts = {"speakers": speaker, "text": " and ".join(sides) or text, "conversations": group}
    return Reading("a table with " + ", ".join(f"{what} in {name}" for what, name in parts.items() if name), entries)


def _in_order(path: Path, table: Table, group: str, text: str) -> Iterator[tuple[int, Row]]:
    """By a full column of numbers or of ISO times, if there is one. AnnoMI repeats a row for each annotator."""
    rows, first_seen = (
        table.rows,
        {name: at for at, name in enumerate(Counter(row.get(group) for _, row in table.rows))},
    )
    orders: list[tuple[str, Any]] = [*((c, float) for c in _PLACES), *((c, datetime.fromisoformat) for c in _TIMES)]
    for column, parse in orders:
        try:
            places = {line: parse(row[column]) for line, row in rows if row.get(text)}
            ordered = sorted(
                (r for r in rows if r[0] in places), key=lambda r: (first_seen[r[1].get(group)], places[r[0]])
            )
        except (KeyError, ValueError, TypeError):
            continue
        rows = ordered + [row for row in rows if row[0] not in places]
        break
    said: dict[tuple[str | None, str], str] = {}
    for line, row in rows:
        key = row.get(group), row.get("utterance_id", "")
        if not (key[1] and text) or key not in said:
            said[key] = row.get(text, "")
            yield line, row
        elif said[key] != row[text]:
            raise HoldspaceError(f"{path}, line {line}: another message of {key[0]} has the same utterance_id.")
