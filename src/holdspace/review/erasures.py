"""A restore that brings back nobody who was erased, by a list kept outside Redis, and sends nothing twice."""

import hmac
import json
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from holdspace.files.reading import parse_json, read_text
from holdspace.files.writing import write_atomically
from holdspace.review.records import Case, Outgoing
from holdspace.review.repository import Reviews
from holdspace.storage.backup import Record, restore
from holdspace.storage.channels import Delivery
from holdspace.storage.connection import tag

_OF_A_CONVERSATION = re.compile(r"v1:\{(\w+)\}:(?:context|tracker|owner)|v1:\{desk\}:key:(\w+)")
RESTORED = "It was restored from a backup, and may have been sent since. Check before you try again."
_OUTBOX = "v1:{desk}:outbox"


@dataclass(frozen=True)
class Erasures:
    path: Path  # JSON: a random `key`, and when each conversation was `erased`, by a hash under that key

    def add(self, conversation: str, now: float) -> None:
        with FileLock(self.path.with_suffix(".lock")):
            stored = self._read()
            stored["erased"][_keyed(stored["key"], tag(conversation))] = now
            write_atomically(self.path, json.dumps(stored).encode())

    def when(self) -> Callable[[str], float]:
        """From a conversation's tag to the time of its last erasure, or 0."""
        stored = self._read()
        return lambda own: stored["erased"].get(_keyed(stored["key"], own), 0)

    def _read(self) -> dict[str, Any]:
        if not self.path.exists():
            return {"format": 1, "key": secrets.token_hex(32), "erased": {}}
        return parse_json(read_text(self.path), self.path)


def _keyed(key: str, own: str) -> str:
    return hmac.new(key.encode(), own.encode(), "sha256").hexdigest()


def restore_without(erasures: Erasures, reviews: Reviews, path: Path, by: str) -> tuple[int, int]:
    """How many keys were restored, and how many people left out. Their words never reach Redis."""
    erased_at, gone = erasures.when(), dict[str, str | None]()  # their tags, and the keys of their cases

    def sift(records: list[Record]) -> list[Record]:
        values = {record["key"]: record["value"] for record in records}
        for own in {found[1] or found[2] for name in values if (found := _OF_A_CONVERSATION.fullmatch(name))}:
            case = values.get(f"v1:{{desk}}:key:{own}")
            kept = {"context": f"v1:{{{own}}}:context", "case": f"v1:{{desk}}:case:{case}"}
            seen_at = max(
                json.loads(values.get(key, {}).get(name, "{}")).get("seen_at") or 0 for name, key in kept.items()
            )
            if erased_at(own) and erased_at(own) >= seen_at:  # or else they came back afterwards
                gone[own] = case
        theirs = {*gone, *filter(None, gone.values())}
        records = [_halted(record) for record in records if record["key"] != _OUTBOX]
        return [_without(record, theirs) for record in records if theirs.isdisjoint(re.findall(r"\w+", record["key"]))]

    count = restore(reviews.store, path, sift)
    for case in gone.values():
        reviews.record(by, "erased", case=case)
    for halted in [own for own in reviews.cases("cases") if own.lines_in(Delivery.FAILED)]:
        reviews.change(halted.key, lambda _: None)  # which puts it in the queue
    return count, len(gone)


def _halted(record: Record) -> Record:
    """What a case was about to send may have gone out since the backup, so only a reviewer can send it now."""
    if not record["key"].startswith("v1:{desk}:case:"):
        return record
    case = Case.model_validate_json(record["value"]["case"])
    for line in case.lines_in(Delivery.QUEUED, Delivery.WAITING):
        case.outbox[line] = Outgoing(state=Delivery.FAILED, cause=RESTORED)
    case.told_of_delay |= case.draft is not None or case.waiting_since is not None
    case.check_in_at = case.check_in_at if (case.check_in_at or 0) > time.time() else None
    return record | {"value": record["value"] | {"case": case.model_dump_json()}}


def _without(record: Record, cases: set[str]) -> Record:
    """An index of cases, less these."""
    if record["type"] != "zset":
        return record
    return record | {"value": [entry for entry in record["value"] if entry[0] not in cases]}
