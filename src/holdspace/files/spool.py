"""Messages that could not be filed yet, kept on disk until they can.

Rasa's own Python 3.10 loads this file too, for the channels, so it imports only the standard library.
"""

import contextlib
import json
import os
import secrets
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MOST_KEPT, MOST_OF_ONE = 20_000, 200  # in all, and of one conversation; past either, only alerts are taken


class Spool:
    """A file for each record, named after its time and its subject. Several processes may share the folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unwritten: dict[str, dict[str, Any]] = {}  # for want of disk

    def add(self, subject: str, record: dict[str, Any], alert: bool = False) -> bool:
        """`subject` is a hash of the conversation's id. False if the spool is full."""
        names = [] if alert else self.names()
        if len(names) >= MOST_KEPT or sum(name.endswith(f"{subject}.json") for name in names) >= MOST_OF_ONE:
            return False
        self._unwritten[f"{time.time_ns()}-{secrets.token_hex(4)}-{subject}.json"] = record
        self.flush()
        return True

    def flush(self) -> None:
        for name, record in list(self._unwritten.items()):
            draft = self._folder / f"{name}.part"
            with contextlib.suppress(OSError):
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                with draft.open("w") as file:
                    json.dump(record, file)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._folder / name)
                self._unwritten.pop(name, None)
            with contextlib.suppress(OSError):
                draft.unlink()

    def names(self, subject: str = "") -> list[str]:
        """Oldest first."""
        names = {*self._unwritten, *(path.name for path in self._folder.glob("*.json"))}
        return sorted(name for name in names if name.endswith(f"{subject}.json"))

    def records(self, subject: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
        for name in self.names(subject):
            try:
                record = self._unwritten.get(name) or json.loads((self._folder / name).read_text())
            except (OSError, ValueError):  # another process has filed it, or it is damaged
                continue
            yield name, record

    def remove(self, name: str) -> None:
        self._unwritten.pop(name, None)
        (self._folder / name).unlink(missing_ok=True)

    def erase(self, subject: str = "", before: float = float("inf")) -> int:
        names = [name for name in self.names(subject) if int(name.partition("-")[0]) < before * 1e9]
        for name in names:
            self.remove(name)
        return len(names)
