"""Readers for plain JSON Lines, ESConv's two layouts and AnnoMI's two CSV files."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from holdspace.corpus.conversation import Conversation, Corpus, Role, Skipped, Turn
from holdspace.errors import HoldspaceError
from holdspace.files import fold, json_records, read_table

_CLIENT = ("client", "patient", "user", "usr", "seeker", "speaker")
_COUNSELLOR = ("counsellor", "counselor", "therapist", "assistant", "sys", "supporter", "listener")
_ROLES: dict[str, Role] = {**dict.fromkeys(_CLIENT, "client"), **dict.fromkeys(_COUNSELLOR, "counsellor")}
_TABLES = (".csv", ".tsv")
_SUFFIXES = (*_TABLES, ".jsonl", ".ndjson", ".json", ".txt")


def transcript_files(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the transcripts under the folders named."""
    found = []
    for path in paths:
        found += sorted(p for p in path.rglob("[!.]*") if _suffix(p) in _SUFFIXES) if path.is_dir() else [path]
    return found


def read_corpus(paths: Sequence[Path]) -> Corpus:
    corpus = Corpus()
    files = transcript_files(paths)
    if not files:
        raise HoldspaceError(f"No transcripts in {', '.join(map(str, paths))}. Looked for {', '.join(_SUFFIXES)}.")
    for path in files:
        before = len(corpus.conversations)
        (_read_annomi if _suffix(path) in _TABLES else _read_json)(path, corpus)
        if len(corpus.conversations) == before:
            raise HoldspaceError(f"{path} holds no conversation.")
    return corpus


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _read_json(path: Path, corpus: Corpus) -> None:
    for line, value in json_records(path):
        record = _folded(value)
        messages = record.get("turns", record.get("dialog"))
        if not isinstance(messages, list):
            raise HoldspaceError(f'{path}, line {line}: expected an object with a list of "turns".')
        turns = []
        for message in map(_folded, messages):
            label = message.get("label") or message.get("strategy")
            label = label or _folded(message.get("annotation")).get("strategy")
            role, text = message.get("role", message.get("speaker")), message.get("text", message.get("content"))
            turns += _turn(role, text, label, path, line, corpus)
        name = record.get("id")
        if turns:
            corpus.conversations.append(Conversation(f"{path.name}:{line}" if name is None else str(name), (*turns,)))
        else:
            corpus.skipped.append(Skipped(str(path), line, "a conversation with no messages"))


def _read_annomi(path: Path, corpus: Corpus) -> None:
    turns: dict[str, dict[float, list[Turn]]] = {}
    poor = set()
    for line, row in read_table(path, ("transcript_id", "interlocutor", "utterance_text")):
        name = row["transcript_id"]
        if not name or not (row["interlocutor"] or row["utterance_text"]):
            corpus.skipped.append(Skipped(str(path), line, "a row with no transcript_id or no message"))
            continue
        try:
            place = float(row.get("utterance_id", line))
        except ValueError:
            raise HoldspaceError(f"{path}, line {line}: utterance_id must be a number.") from None
        labels = (row.get(column, "") for column in ("main_therapist_behaviour", "client_talk_type"))
        label = next((label for label in labels if label.lower() not in ("", "n/a")), None)
        turn = _turn(row["interlocutor"], row["utterance_text"], label, path, line, corpus)
        # The full file repeats an utterance for each annotator; the first one's label stands.
        held = turns.setdefault(name, {}).setdefault(place, turn)
        if [t.text for t in held] != [t.text for t in turn]:
            raise HoldspaceError(f"{path}, line {line}: another message of {name} has the same utterance_id.")
        if row.get("mi_quality", "").lower() == "low":
            poor.add(name)
    for name, by_place in turns.items():
        if ordered := tuple(turn for place in sorted(by_place) for turn in by_place[place]):
            corpus.conversations.append(Conversation(name, ordered, name in poor))


def _turn(role: Any, text: Any, label: Any, path: Path, line: int, corpus: Corpus) -> list[Turn]:
    """One turn, or none with the reason noted."""
    name = fold(str(role or ""))
    if name == "system":
        corpus.skipped.append(Skipped(str(path), line, "a system message"))
        return []
    if name not in _ROLES:
        found = f"the role '{str(role)[:30]}' is unknown" if name else "a message has no role"
        raise HoldspaceError(f"{path}, line {line}: {found}. Use one of: {', '.join(_ROLES)}.")
    if isinstance(text, list | dict):
        raise HoldspaceError(f"{path}, line {line}: a message's text must be a string.")
    if text is None or not str(text).strip():
        corpus.skipped.append(Skipped(str(path), line, "a message with no text"))
        return []
    # JSON can spell half of a surrogate pair, which is no character and cannot be encoded again.
    text = str(text).strip().encode(errors="replace").decode()
    return [Turn(_ROLES[name], text, fold(str(label)).replace("_", " ") if label else None)]


def _folded(value: Any) -> dict[str, Any]:
    return {fold(key): item for key, item in value.items()} if isinstance(value, Mapping) else {}
