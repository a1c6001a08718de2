"""From files and folders to conversations, whatever their formats."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from holdspace.corpus.conversation import Conversation, Corpus, Skipped, Turn
from holdspace.corpus.documents import read_docx, read_plain
from holdspace.corpus.messages import MACHINERY, ROLE_WORDS, Aside, Hints, Parsed, RawTurn
from holdspace.corpus.noise import as_said, not_speech
from holdspace.corpus.order import in_order
from holdspace.corpus.plausibility import implausible
from holdspace.corpus.records import read_json
from holdspace.corpus.tabular import has_a_column_a_side, header_test, read_rows
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_text, suffix
from holdspace.files.records import fold
from holdspace.files.tables import find_tables

_TABLES, _JSON = (".csv", ".tsv", ".xlsx"), (".jsonl", ".ndjson", ".json")
_SUFFIXES = (*_TABLES, *_JSON, ".txt", ".md", ".markdown", ".docx", ".vtt", ".srt")
_NOT_TRANSCRIPTS = re.compile(r"(readme|licen[sc]e)\b", re.IGNORECASE)
_LISTED, _REACTED_TO = 12, 20
NO_HINTS = Hints()


class _NoHeader(HoldspaceError):
    pass


def read_corpus(paths: Sequence[Path], hints: Hints = NO_HINTS) -> Corpus:
    corpus, strangers, unread = Corpus(), dict[str, list[str]](), list[str]()
    for path, named in _files(paths, corpus):
        before = len(corpus.conversations), sum(map(len, strangers.values()))
        try:
            readings = _read(path, hints)
        except _NoHeader as error:  # in a folder it may be a rota, and no transcript
            if named:
                raise
            corpus.skipped.append(Skipped(str(path), 1, str(error).removeprefix(f"{path} has ")))
            unread.append(str(error))
            continue
        for reading in readings:
            corpus.understood |= {str(path): reading.form} if reading.form else {}
            _gather(path, reading, hints, corpus, strangers)
        if cause := implausible(corpus.conversations[before[0] :]):
            corpus.doubts.append(f"{path} has probably been misread: {cause}.")
        if before == (len(corpus.conversations), sum(map(len, strangers.values()))):
            if named:
                raise HoldspaceError(f"{path} holds no conversation. Each message needs a speaker and a text.")
            corpus.skipped.append(Skipped(str(path), 1, "a file with no conversation"))
    if strangers:
        raise HoldspaceError(_ask_for_roles(strangers))
    if unread and not corpus.conversations:
        raise HoldspaceError(unread[0])
    if not corpus.conversations:
        raise HoldspaceError(f"No transcripts in {', '.join(map(str, paths))}. Looked for {', '.join(_SUFFIXES)}.")
    return corpus


def _files(paths: Sequence[Path], corpus: Corpus) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was named itself."""
    for path in paths:
        if not path.is_dir():
            yield path, True
            continue
        for found in sorted(path.rglob("*")):
            if found.is_dir() or any(
                part.startswith((".", "~$", "__MACOSX")) for part in found.relative_to(path).parts
            ):
                continue
            if suffix(found) in _SUFFIXES and not _NOT_TRANSCRIPTS.match(found.name):
                yield found, False
            else:
                corpus.skipped.append(Skipped(str(found), 1, "a file of another kind"))


def _read(path: Path, hints: Hints) -> list[Parsed]:
    kind = suffix(path)
    if kind == ".docx":
        return [read_docx(path, hints)]
    if kind in _JSON or (kind not in _TABLES and re.match(r'\s*+(\[\s*+)?\{\s*+"', read_text(path))):
        return [read_json(path, hints)]
    for test in [header_test(hints)] * (kind in (*_TABLES, ".txt")) + [has_a_column_a_side] * (kind in _TABLES):
        tables = list(find_tables(path, test))
        if any(table.header for table in tables):
            return [read_rows(path, table, hints) for table in tables]
    if kind in _TABLES:
        wide = next((t for t in find_tables(path, lambda names: sum(map(bool, names)) > 1) if t.header), None)
        columns = f" Its columns seem to be: {', '.join(name[:30] for name in wide.header[:_LISTED])}." if wide else ""
        raise _NoHeader(
            f"{path} has no header row with a speaker and a text.{columns} Name them with --speaker-column and "
            "--text-column."
        )
    return [read_plain(path, hints)]


def _gather(path: Path, reading: Parsed, hints: Hints, corpus: Corpus, strangers: dict[str, list[str]]) -> None:
    groups: dict[tuple[str, int], list[RawTurn]] = defaultdict(list)
    for entry in reading.entries:
        if reason := entry.reason if isinstance(entry, Aside) else _unusable(entry):
            corpus.skipped.append(Skipped(str(path), entry.line, reason))
        elif isinstance(entry, RawTurn):
            groups[entry.conversation, entry.record].append(entry)
    for (name, _), listed in groups.items():
        if (ordered := in_order(listed)) is None:
            corpus.doubts.append(
                f"{path}: from line {listed[0].line}, the times mostly run backwards. Sort it, oldest first."
            )
        if not (messages := _spoken(path, ordered or listed, corpus)):
            continue
        roles, turns = hints.roles({message.speaker for message in messages}), []
        for message in messages:
            if role := roles[message.speaker]:
                turns.append(Turn(role, message.text, fold(message.label).replace("_", " ") if message.label else None))
            else:
                strangers.setdefault(message.speaker, []).append(f"{path}, line {message.line}")
        names = tuple(sorted(speaker for speaker in roles if fold(speaker) not in ROLE_WORDS))
        if not name or (suffix(path) == ".xlsx" and name.lower().startswith("sheet")):
            name = f"{path.name.removesuffix('.gz').rsplit('.', 1)[0]} {name}".removesuffix(" Sheet1").strip()
        corpus.conversations.append(Conversation(name, tuple(turns), any(m.poor_practice for m in messages), names))


def _spoken(path: Path, messages: Sequence[RawTurn], corpus: Corpus) -> list[RawTurn]:
    kept: list[RawTurn] = []
    for message in messages:
        # JSON can spell half of a surrogate pair, which is no character and cannot be encoded again.
        text = as_said(message.text.encode(errors="replace").decode())
        reason = not_speech(message.speaker, text, [own.text for own in kept[-_REACTED_TO:]])
        if reason or not text:
            corpus.skipped.append(Skipped(str(path), message.line, reason or "an attachment or a quotation"))
        else:
            kept.append(replace(message, text=text))
    return kept


def _unusable(message: RawTurn) -> str | None:
    if fold(message.speaker) in MACHINERY:
        return f"a {fold(message.speaker)} message"
    if not message.text.strip():
        return "a message with no text"
    return None if fold(message.speaker) not in ("", "unknown", "unknown_speaker") else "a message with no speaker"


def _ask_for_roles(strangers: dict[str, list[str]]) -> str:
    counts = Counter({name: len(places) for name, places in strangers.items()})
    first = next(iter(strangers))
    listed = ", ".join(f"'{name[:40]}' ({count})" for name, count in counts.most_common(_LISTED))
    more = f" and {len(counts) - _LISTED} more" if len(counts) > _LISTED else ""
    return (
        f"{strangers[first][0]}: the role '{first[:40]}' is unknown. Speakers with no role, and their messages: "
        f"{listed}{more}. Give --counsellor NAME for each counsellor, and the rest are clients; or --client NAME."
    )
