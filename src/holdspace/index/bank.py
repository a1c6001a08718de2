"""The bank on disk: a folder of YAML files, a topic each."""

import datetime
import functools
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from holdspace.errors import HoldspaceError
from holdspace.files import (
    Versioned,
    fold,
    parse_yaml,
    read_text,
    suggest,
    write_together,
    yaml_files,
)
from holdspace.index.never_say import broken_rules
from holdspace.index.reply import Approval, Reply

LOCK_SECONDS = 30
_TRAILING_COMMENT = re.compile(r"""(?:[^"#]|"(?:[^"\\]|\\.)*")*\s(#.*)""")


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
        approval = Approval(by=by, date=datetime.date.today().isoformat(), digest=reply.digest)
        self.put(reply.model_copy(update={"approval": approval}), self.topic(reply_id))

    def remove(self, reply_id: str) -> None:
        self.changed.add(self.homes[self[reply_id].id])
        del self.replies[reply_id]

    def revoke(self, reply_id: str) -> None:
        self.put(self[reply_id].model_copy(update={"approval": None}), self.topic(reply_id))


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
        write_together({p: _render(own, bank.origins.get(p), _comments(p)).encode() for p, own in replies.items()})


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


def _comments(path: Path) -> dict[str, list[str]]:
    """Comments, by the id of the reply that they precede or stand in; "" is the file's head."""
    comments: dict[str, list[str]] = {}
    owner, waiting = "", []
    for line in read_text(path).splitlines() if path.exists() else []:
        if line.lstrip().startswith("#"):
            waiting.append(line.strip())
        elif line.strip():
            if trailing := _TRAILING_COMMENT.fullmatch(line):
                waiting.append(trailing[1])
            if line.lstrip().startswith("- id:"):
                owner = line.partition(":")[2].partition(" #")[0].strip(" \"'")
            comments.setdefault(owner, []).extend(waiting)
            waiting = []
    comments.setdefault(owner, []).extend(waiting)
    return comments


def _render(replies: Iterable[Reply], origin: str | None, comments: Mapping[str, list[str]]) -> str:
    """One fixed layout with a line for each text, so that a diff shows only what changed."""

    def quoted(text: str) -> str:
        return '"' + "".join(c if c.isprintable() and c not in '"\\' else _escaped(c) for c in text) + '"'

    lines = [*comments.get("", []), "format: 1", *([f"origin: {quoted(origin)}"] if origin else []), "replies:"]
    for reply in replies:
        lines += [
            *comments.get(reply.id, []),
            f"- id: {reply.id}",
            f"  text: {quoted(reply.text)}",
            f"  move: {reply.move}",
        ]
        lines += [f"  {key}: {quoted(value)}" for key, value in (("cue", reply.cue), ("origin", reply.origin)) if value]
        for key, texts in (("assumes", reply.assumes), ("examples", reply.examples)):
            lines += [f"  {key}:", *(f"  - {quoted(text)}" for text in texts)] if texts else []
        if reply.approval:
            lines.append(f"  approval: {{{', '.join(f'{key}: {quoted(value)}' for key, value in reply.approval)}}}")
    return "\n".join(lines) + "\n"


def _escaped(character: str) -> str:
    return json.dumps(character)[1:-1] if character in '"\\' else f"\\U{ord(character):08x}"
