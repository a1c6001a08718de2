"""Transcripts that are rows: tables, and JSON with an object for each message."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from holdspace.corpus.messages import MACHINERY, ROLE_WORDS, SESSION, Aside, Hints, Parsed, RawTurn
from holdspace.corpus.noise import marked
from holdspace.corpus.order import time_of
from holdspace.errors import HoldspaceError
from holdspace.files.records import fold
from holdspace.files.tables import IsHeader, Table

_TEXT = re.compile(
    r"(utterance_|message_)?text|message|utterance|content|(plain_|html_|message_)?body(_text)?|transcript|sentence|msg|dialogue|speech"
)
_SPEAKER = re.compile(
    r"interlocutor|role|actor|from|who|name|user|(speaker|sender|author|participant)(_?(name|role|type))?|from_name|user_?name|speaker_id"
)
_ID = r"_?(id|#|no\.?|number|name)"
_CONVERSATION = re.compile(
    rf"(conversation|conv|session|chat|thread|call|case|dialog|ticket)({_ID})?|(transcript|dialogue){_ID}"
)
_PERSON = re.compile(rf"(client|patient|contact|caller){_ID}")  # tells conversations apart where nothing else does
_LABELS = ("label", "main_therapist_behaviour", "client_talk_type", "strategy", "strategy1", "move")
_PLACES = ("utterance_id", "utterance_idx", "turn", "turn_id", "turn_index", "turn_number", "seq", "sequence")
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
    who, parties = "", _parties(table, speaker, group)
    name, whose = (next((row[own] for _, row in table.rows if row.get(own)), "") for own in (group, person))
    name = unicodedata.normalize("NFKC", name)
    for line, row in table.rows:
        if not group and (divider := _divider(row, text)):
            name, who = divider, ""
            entries.append(Aside(line, "a heading or a note"))
            continue
        # A merged cell, or one left empty to mean "as above", takes the value above it.
        if row.get(text) or sides:
            who = row.get(speaker) or (who if row.get(group) in (None, "", name) else "")
            name, whose = unicodedata.normalize("NFKC", row.get(group, "")) or name, row.get(person) or whose
        between = " ".join(sorted([row[speaker], row[parties]])) if parties else ""
        conversations.setdefault(f"{whose} {name}".strip() or between or table.sheet, []).append(
            (line, row | {speaker: who})
        )
    for name, rows in conversations.items():
        numbered = _by_number(rows, text)
        for line, row in _once_each(path, numbered or rows, text):
            label = next((row[key] for key in _LABELS if row.get(key, "").lower() not in _NO_LABEL), None)
            poor = "low" in (row.get("mi_quality", "").lower(), row.get("quality", "").lower())
            if row.get("type", "").lower() == "situation":
                entries.append(Aside(line, "a description of the situation"))
            elif reason := marked(row):
                entries.append(Aside(line, reason))
            else:
                said = [(side, row[side]) for side in sides] or [(row[speaker], row[text])]
                entries += [
                    RawTurn(line, by, words, name, label, poor, when="" if numbered else time_of(row))
                    for by, words in said
                ]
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


def _parties(table: Table, speaker: str, group: str) -> str:
    """The column of recipients, in a log of text messages with several people."""
    name = next((name for name in ("to", "recipient") if name in table.header), "")
    if group or not name or not speaker:
        return ""
    senders, recipients = ({row[own] for _, row in table.rows} for own in (speaker, name))
    return name if len(senders | recipients) > 2 and "" not in recipients and senders & recipients else ""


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


def _by_number(rows: list[Row], text: str) -> list[Row]:
    """One conversation's rows, if a column numbers them."""
    said, empty = [row for row in rows if row[1].get(text)], [row for row in rows if not row[1].get(text)]
    for column in (name for name in _PLACES if all(row.get(name, "").isdecimal() for _, row in said)):
        places = [int(row[column][:18]) for _, row in said]
        # Turn numbers that repeat have started again, or count exchanges.
        if places and (column == _PLACES[0] or len(set(places)) == len(places)):
            order = range(len(said))[:: -1 if places[0] > places[-1] else 1]
            return [said[at] for at in sorted(order, key=places.__getitem__)] + empty
    return []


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
