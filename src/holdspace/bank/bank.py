"""The bank on disk: a folder of YAML files, a topic each."""

import datetime
import functools
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

from holdspace.bank.never_say import broken_rules
from holdspace.bank.reply import Approval, Reply
from holdspace.errors import HoldspaceError
from holdspace.files.reading import parse_yaml, read_text, yaml_files
from holdspace.files.records import MAX_TEXT, Versioned, fold, suggest
from holdspace.files.writing import write_together

LOCK_SECONDS = 30


class BankFile(Versioned):
    origin: str | None = None  # of the replies that name none
    replies: tuple[Reply, ...] = ()


@dataclass
class Bank:
    folder: Path
    replies: dict[str, Reply] = field(default_factory=dict)
    homes: dict[str, Path] = field(default_factory=dict)
    origins: dict[Path, str | None] = field(default_factory=dict)
    changed: set[Path] = field(default_factory=set)
    doubtful: set[Path] = field(default_factory=set)  # files that were read only in part

    def __iter__(self) -> Iterator[Reply]:
        return iter(self.replies.values())

    def __getitem__(self, reply_id: str) -> Reply:
        if reply_id not in self.replies:
            hint = suggest(reply_id, self.replies)
            raise HoldspaceError(f"The bank has no reply '{reply_id}'. {hint if len(hint) < 100 else ''}".strip())
        return self.replies[reply_id]

    def sendable(self) -> list[Reply]:
        return [reply for reply in self if reply.approved and _passes(reply.text)]

    def topic(self, reply_id: str) -> str:
        return self.homes[reply_id].stem

    def origin(self, reply: Reply) -> str:
        return reply.origin or self.origins.get(self.homes[reply.id]) or ""

    def new_id(self, topic: str) -> str:
        numbers = [n for name in self.replies if (n := name.removeprefix(f"{topic}-")).isdecimal()]
        return f"{topic}-{max(map(int, numbers), default=0) + 1:03}"

    def put(self, reply: Reply, topic: str) -> None:
        """Add or replace. New wording has to pass the never-say rules."""
        old = self.replies.get(reply.id)
        if old is None or old.text != reply.text:
            _refuse_never_say(reply)
        if not topic.replace("-", "").replace("_", "").isalnum():
            raise HoldspaceError(f"The topic '{topic}' names a file, so it takes only letters, digits and hyphens.")
        home = next((path for path in self.origins if fold(path.stem) == fold(topic)), self.folder / f"{topic}.yml")
        if reply != old or home != self.homes[reply.id]:
            self.changed |= {home, self.homes.get(reply.id, home)}
            self.replies[reply.id], self.homes[reply.id] = reply, home

    def approve(self, reply_id: str, by: str) -> None:
        reply = self[reply_id]
        _refuse_never_say(reply)
        if not by.strip():
            raise HoldspaceError("An approval needs the approver's name.")
        self.put(reply.model_copy(update={"approval": _signed(reply, by), "revocation": None}), self.topic(reply_id))

    def remove(self, reply_id: str) -> None:
        self.changed.add(self.homes[self[reply_id].id])
        del self.replies[reply_id]

    def revoke(self, reply_id: str, by: str = "unnamed") -> None:
        decision = {"approval": None, "revocation": _signed(self[reply_id], by)}
        self.put(self[reply_id].model_copy(update=decision), self.topic(reply_id))


def _signed(reply: Reply, by: str) -> Approval:
    return Approval(by=by, date=datetime.date.today().isoformat(), digest=reply.digest)


def load_bank(folder: Path, faults: list[str] | None = None) -> Bank:
    """Given `faults`, an unreadable file is noted there and left out, and a repeated id is left out wholly."""
    bank, twice = Bank(folder), set()

    def fault(message: str) -> None:
        if faults is None:
            raise HoldspaceError(message)
        faults.append(message)

    for path in yaml_files(folder):
        try:
            content = _parse(path, read_text(path))
        except HoldspaceError as error:
            fault(str(error))
            continue
        bank.origins[path] = content.origin
        for reply in content.replies:
            if reply.id in bank.replies:
                fault(f"{path}: the id {reply.id} is already used in {bank.homes[reply.id]}.")
                twice.add(reply.id)
                bank.doubtful |= {path, bank.homes[reply.id]}
            bank.replies[reply.id], bank.homes[reply.id] = reply, path
    for reply_id in twice:
        del bank.replies[reply_id]
    return bank


@contextmanager
def editing(folder: Path, despite_faults: bool = False) -> Iterator[Bank]:
    """The bank under a lock. Its changed files are written if the block ends well, and otherwise none is.

    `despite_faults` is for a revocation or an erasure, which must not wait until some other file is mended.
    """
    folder.mkdir(exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(LOCK_SECONDS)  # in the folder, which several machines may share
    except Timeout:
        raise HoldspaceError("Something else is changing the bank. Try again.") from None
    except OSError as error:
        raise HoldspaceError(f"Cannot write in {folder}: {error.strerror}.") from None
    with lock:
        bank = load_bank(folder, [] if despite_faults else None)
        yield bank
        if bank.changed & bank.doubtful:
            load_bank(folder)  # raises the fault
        replies = {path: [reply for reply in bank if bank.homes[reply.id] == path] for path in bank.changed}
        write_together({p: _render(p, own) for p, own in replies.items()})


def fingerprint(folder: Path) -> list[tuple[str, int, int, int]]:
    """Changes whenever a file of the bank does."""
    stats = ((path.name, path.stat()) for path in yaml_files(folder))
    return [(name, stat.st_ino, stat.st_mtime_ns, stat.st_size) for name, stat in stats]


@functools.lru_cache(200)
def _parse(path: Path, text: str) -> BankFile:
    """Remembered, so that an edit to one file does not hold turns up while all the others are read again."""
    return parse_yaml(text, path, BankFile)


@functools.lru_cache(50_000)
def _passes(text: str) -> bool:
    return not broken_rules(text)


def _refuse_never_say(reply: Reply) -> None:
    if broken := broken_rules(reply.text):
        raise HoldspaceError(f"{reply.id} breaks a never-say rule: it {' and '.join(broken)}.")


def _render(path: Path, replies: Iterable[Reply]) -> bytes:
    """The file with only what has changed written anew, so that its comments stay and a diff is small."""
    yaml, out = YAML(), io.BytesIO()
    yaml.preserve_quotes, yaml.width, text = True, 10 * MAX_TEXT, read_text(path) if path.exists() else ""
    content, before = yaml.load(text) or {"format": 1}, _parse(path, text).replies
    key = next((key for key in content if fold(key) == "replies"), "replies")
    entries, wanted = content.get(key) or [], {reply.id: reply for reply in replies}
    for at, old in reversed(list(enumerate(before))):
        if old.id not in wanted:
            del entries[at]
        else:
            _update(entries[at], old, wanted.pop(old.id))
    entries.extend(_quoted(reply.model_dump(exclude_defaults=True)) for reply in wanted.values())
    content[key] = entries
    yaml.dump(content, out)
    return out.getvalue()


def _update(entry: Any, old: Reply, new: Reply) -> None:
    spelt, given = {fold(key): key for key in entry}, _quoted(new.model_dump(exclude_defaults=True))
    for name in (name for name, value in new if value != getattr(old, name)):
        if name == "revocation" and name not in given:
            del entry[spelt[name]]
        elif name in spelt:
            entry[spelt[name]] = given.get(name)
        else:  # not last, since the comment above the next reply hangs on the last key
            entry.insert(len(entry) - 1, name, given[name])


def _quoted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _quoted(item) for key, item in value.items()}
    return [*map(Quoted, value)] if isinstance(value, tuple) else Quoted(value)
