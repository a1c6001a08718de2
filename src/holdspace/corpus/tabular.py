"""Transcripts that are rows: tables, and JSON with an object for each message."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from holdspace.corpus.messages import MACHINERY, ROLE_WORDS, SESSION, Aside, Hints, Parsed, RawTurn
from holdspace.errors import HoldspaceError
from holdspace.files.records import fold
from holdspace.files.tables import IsHeader, Table

_TEXT = re.compile(r"(utterance_|message_)?text|message|utterance|content|body|transcript|sentence|msg|dialogue|speech")
_SPEAKER = re.compile(
    r"interlocutor|role|actor|from|who|name|user|(speaker|sender|author|participant)(_(name|role|type))?|speaker_id"
)
_ID = r"_?(id|#|no\.?|number|name)"
_CONVERSATION = re.compile(
    rf"(conversation|conv|session|chat|thread|call|case|dialog|ticket)({_ID})?|(transcript|dialogue){_ID}"
)
_PERSON = re.compile(rf"(client|patient|contact|caller){_ID}")  # tells conversations apart where nothing else does
_LABELS = ("label", "main_therapist_behaviour", "client_talk_type", "strategy", "strategy1", "move")
_PLACES = ("utterance_id", "utterance_idx", "turn", "turn_id", "turn_index", "turn_number", "seq", "sequence")
_TIMES = ("timestamp", "sent_at", "created_at", "datetime", "date_time", "time", "date")
_NAME = re.compile(r"((Dr|Mrs?|Ms)\.? )?[A-Z][\w'-]*\.?( [A-Z][\w'-]*\.?){0,3}|\d+|")
_NO_LABEL = ("", "n/a", "none")

Row = tuple[int, dict[str, str]]


def header_test(hints: Hints) -> IsHeader:
    return lambda names: bool(
        _offered(names, _TEXT, hints.text_column) and _offered(names, _SPEAKER, hints.speaker_column)
    )


def has_a_column_a_side(names: Sequence[str]) -> bool:
    sides = {ROLE_WORDS.get(name) for name in names if name != "speaker"}
    return sides >= {"client", "counsellor"} and not _offered(names, _TEXT, None)


def _offered(names: Sequence[str], usual: re.Pattern[str], named: str | None) -> list[str]:
    return [fold(named)] if named and fold(named) in names else [*filter(usual.fullmatch, names)]


def read_rows(path: Path, table: Table, hints: Hints) -> Parsed:
    if not table.header:
        return Parsed("", [Aside(1, f"the sheet {table.sheet}, which has no header with a speaker and a text")])
    speaker, text, group = _columns(path, table, hints)
    sides = [] if speaker and text else [name for name in table.header if name in ROLE_WORDS]
    if sides and all(_NAME.fullmatch(row[side]) for _, row in table.rows for side in sides):
        return Parsed("", [Aside(1, "a list of names")])
    person, conversations, entries = _person(table, speaker, group), dict[str, list[Row]](), list[RawTurn | Aside]()
    name = who = whose = ""
    for line, row in table.rows:
        if not group and (divider := _divider(row, text)):
            name, who = divider, ""
            entries.append(Aside(line, "a heading or a note"))
            continue
        # A merged cell, or one left empty to mean "as above", takes the value above it.
        if row.get(text) or sides:
            who = row.get(speaker) or (who if row.get(group) in (None, "", name) else "")
            name, whose = unicodedata.normalize("NFKC", row.get(group, "")) or name, row.get(person) or whose
        when = {"date_time": f"{row['date']} {row['time']}"} if "date" in row and "time" in row else {}
        conversations.setdefault(f"{whose} {name}".strip() or table.sheet, []).append(
            (line, when | row | {speaker: who})
        )
    for name, rows in conversations.items():
        for line, row in _once_each(path, _in_order(rows, text), text):
            label = next((row[key] for key in _LABELS if row.get(key, "").lower() not in _NO_LABEL), None)
            poor = "low" in (row.get("mi_quality", "").lower(), row.get("quality", "").lower())
            if row.get("type", "").lower() == "situation":
                entries.append(Aside(line, "a description of the situation"))
            else:
                said = [(side, row[side]) for side in sides] or [(row[speaker], row[text])]
                entries += [RawTurn(line, by, words, name, label, poor) for by, words in said]
    parts = {
        "speakers": speaker,
        "text": " and ".join(sides) or text,
        "conversations": f"{person} and " * bool(person) + group,
    }
    form = "a table with " + ", ".join(f"{what} in {column}" for what, column in parts.items() if column)
    return Parsed(
        form if group or len(conversations) > 1 else f"{form}, and one conversation; --conversation-column splits it",
        entries,
    )


def _divider(row: dict[str, str], text: str) -> str | None:
    """A row that holds only such as "Session 2". Among the texts, "Call 999" is no heading."""
    cell, *others = [cell for cell in row.values() if cell] or [""]
    heading = SESSION.fullmatch(cell) and (not row.get(text) or re.fullmatch(r"(?i)session\W+\d+", cell))
    return cell if heading and not others else None


def _person(table: Table, speaker: str, group: str) -> str:
    """The column that tells clients apart, if sessions are numbered anew for each."""
    for name in filter(_PERSON.fullmatch, table.header if group else ()):
        seen = {(row[group], row[name], row.get(speaker)) for _, row in table.rows if row[group] and row[name]}
        sessions = {key[:2] for key in seen}
        if len(sessions) > len({key[0] for key in seen}) and len(seen) > 1.5 * len(sessions):
            return name
    return ""


def _columns(path: Path, table: Table, hints: Hints) -> tuple[str, str, str]:
    def only(what: str, names: list[str]) -> str:
        if len(names) > 1:
            raise HoldspaceError(f"{path}: the {what} may be in {' or '.join(names)}. Choose with --{what}-column.")
        return names[0] if names else ""

    def distinct(*columns: str) -> set[tuple[str, ...]]:
        return {tuple(row.get(column, "") for column in columns) for _, row in table.rows}

    def has_roles(name: str) -> bool:
        return all(hints.stated_role(value) or fold(value) in (*MACHINERY, "", "none") for (value,) in distinct(name))

    speakers, text = (
        _offered(table.header, _SPEAKER, hints.speaker_column),
        _offered(table.header, _TEXT, hints.text_column),
    )
    speaker = only("speaker", [*filter(has_roles, speakers)][:1] or speakers) if text else ""
    groups = _offered(table.header, _CONVERSATION, hints.conversation_column)
    table.refuse_repeats(path, [*speakers, *text, *groups, *ROLE_WORDS, *_LABELS, *_PLACES])
    if hints.conversation_column and not groups:
        raise HoldspaceError(f"{path} has no column {hints.conversation_column}. It has {', '.join(table.header)}.")
    # An id that both sides share is a conversation's, and otherwise a message's or a turn's.
    others = (name for name in table.header if name == "id" or _PERSON.fullmatch(name))
    shared = [name for name in others if len(distinct(name, speaker)) > 1.5 * len(distinct(name))]
    if groups and len(distinct(*groups)) == min(len(distinct(name)) for name in groups):
        groups = groups[:1]  # they all say the same
    return speaker, only("text", text), only("conversation", groups or shared[:1])


def _in_order(rows: list[Row], text: str) -> list[Row]:
    """One conversation's rows, by a column of numbers or of ISO times. Other times can only show it to be reversed."""
    said, empty = [row for row in rows if row[1].get(text)], [row for row in rows if not row[1].get(text)]

    def read(column: str, parse: Callable[[str], Any]) -> list[Any]:
        try:
            values = [parse(row[column]) for _, row in said]
            return values if sorted(values) else []  # times with and without a zone cannot be sorted
        except (ValueError, TypeError):
            return []

    for column in (name for name in (*_PLACES, *_TIMES) if name in rows[0][1]):
        places = read(column, int if column in _PLACES else datetime.fromisoformat)
        # Turn numbers that repeat have started again, or count exchanges.
        if places and (column not in _PLACES[1:] or len(set(places)) == len(places)):
            if places[0] > places[-1] and places == sorted(places, reverse=True):
                return said[::-1] + empty
            return [said[at] for at in sorted(range(len(said)), key=places.__getitem__)] + empty
        readings = [read(column, partial(_moment, day=day)) for day in (0, 1)] if column in _TIMES else []
        if readings and all(
            times and times[0] > times[-1] and times == sorted(times, reverse=True) for times in readings
        ):
            return said[::-1] + empty
    return rows


def _moment(cell: str, day: int) -> tuple[int, ...]:
    """Of such as 13/03/2024 10:01, where `day` is the place of the day."""
    if not (found := re.fullmatch(r"(?i)(\d\d?)\D(\d\d?)\D(\d{2,4}),? (\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?", cell)):
        raise ValueError
    hour = int(found[4]) % 12 + 12 * (found[7].lower() == "pm") if found[7] else int(found[4])
    return int(found[3]), int(found[2 - day]), int(found[1 + day]), hour, int(found[5]), int(found[6] or 0)


def _once_each(path: Path, rows: list[Row], text: str) -> Iterator[Row]:
    """AnnoMI's full file repeats a row for each annotator. The first one's label stands."""
    said: dict[str, str] = {}
    for line, row in rows:
        place = row.get("utterance_id") if row.get(text) else None
        if place not in said:
            said |= {place: row[text]} if place else {}
            yield line, row
        elif said[place] != row[text]:
            raise HoldspaceError(f"{path}, line {line}: another message of its conversation has the same utterance_id.")
