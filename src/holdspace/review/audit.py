"""The audit trail: a chain of hashes over entries that hold no message text.

An entry commits to its text with a salted hash. The salt is kept with the text, so erasing a conversation leaves the
chain whole, and leaves nothing against which a guess at the text could be tested.
"""

import hashlib
import hmac
import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from holdspace.errors import HoldspaceError
from holdspace.review.records import Line

START = "0" * 64


@dataclass(frozen=True)
class Link:
    id: str  # in the stream
    entry: str  # JSON
    hash: str

    @property
    def fields(self) -> dict[str, Any]:
        return json.loads(self.entry)


def commitment(line: Line) -> str:
    return hashlib.sha256(f"{line.salt}{line.text}".encode()).hexdigest()


def _seal(entry: str) -> str:
    return hmac.new(os.environ.get("HOLDSPACE_AUDIT_KEY", "").encode(), entry.encode(), "sha256").hexdigest()


def extend(head: str, entries: Iterable[dict[str, Any]], now: float) -> Iterator[Link]:
    for fields in entries:
        given = {name: value for name, value in fields.items() if value}
        entry = json.dumps({"format": 1, "at": round(now, 3), **given, "previous": head}, separators=(",", ":"))
        head = _seal(entry)
        yield Link("*", entry, head)


def verify(links: Iterable[Link], heads: Iterable[str], line: Callable[[str, int], Line | None]) -> int:
    """The number of entries. Each of `heads`, which were the chain's end at some time, must still be in it."""
    count, first, last, starts, missing = 0, None, None, {START}, set(heads) - {START}
    for count, link in enumerate(links, 1):
        if _seal(link.entry) != link.hash:
            raise HoldspaceError(f"Entry {count} of the audit trail was changed, or HOLDSPACE_AUDIT_KEY differs.")
        fields = link.fields
        if last not in (None, fields["previous"]):
            raise HoldspaceError(f"The audit trail has lost or gained an entry before entry {count}.")
        if "text" in fields and (kept := line(fields["case"], fields["line"])) and commitment(kept) != fields["text"]:
            raise HoldspaceError(f"The message of entry {count} of the audit trail was changed after it was sent.")
        first, last = first or fields["previous"], link.hash
        starts.add(fields.get("through", START))
        missing.discard(link.hash)
    if first and first not in starts:
        raise HoldspaceError("The audit trail has lost its first entries, other than by expiry.")
    if missing:
        raise HoldspaceError(f"The audit trail once ended in {min(missing)}, and no longer holds that entry.")
    return count
