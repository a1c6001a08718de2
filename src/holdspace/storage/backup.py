"""A copy of everything under the prefix, as gzipped JSON Lines that any Redis or Valkey can take back."""

import gzip
import itertools
import json
import os
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from holdspace.errors import HoldspaceError
from holdspace.files.reading import parse_json
from holdspace.storage.redis import RedisStore, reaching_redis

_HEADER = {"holdspace_backup": 1}
_PASSING = (":lock", ":rate", ":login", ":address")  # and sessions, which a restore must not bring back to life
_AUDIT, _HEAD = "v1:{desk}:audit", "v1:{desk}:head"

Record = dict[str, Any]  # a key, with its type, value and expiry


def _text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.decode(): _text(item) for key, item in value.items()}
    return (
        [*map(_text, value)]
        if isinstance(value, list | tuple)
        else value.decode()
        if isinstance(value, bytes)
        else value
    )


def _names(store: RedisStore) -> Iterator[str]:
    found = (key.decode() for key in store.client.scan_iter(f"{store.prefix}:v1:*", 1000))
    return (
        key.removeprefix(f"{store.prefix}:") for key in found if not key.endswith(_PASSING) and ":session:" not in key
    )


def _records(store: RedisStore) -> Iterator[Record]:
    client, head = store.client, None
    readers = {
        "string": client.get,
        "hash": client.hgetall,
        "zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        "stream": client.xrange,
    }
    # The head is read before the trail, which is then cut there, so that a live service's copy verifies.
    for name in sorted(set(_names(store)), key=lambda name: (name != _HEAD, name)):
        key = f"{store.prefix}:{name}"
        kind, left = client.type(key).decode(), client.pttl(key)
        if kind in readers and (value := _text(readers[kind](key))):
            head = value if name == _HEAD else head
            if name == _AUDIT and head in (hashes := [fields.get("hash") for _, fields in value]):
                value = value[: hashes.index(head) + 1]
            yield {
                "key": name,
                "type": kind,
                "value": value,
                "expires": round(1000 * time.time()) + left if left > 0 else None,
            }


@reaching_redis()
def back_up(store: RedisStore, path: Path) -> int:
    count, draft = 0, path.with_name(f".{path.name}.part")
    if path.exists():
        raise HoldspaceError(f"{path} exists. Give a new name, so that no backup is overwritten.")
    try:
        with (
            open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as raw,
            gzip.open(raw, "wt") as file,
        ):
            for count, record in enumerate(itertools.chain([_HEADER], _records(store))):  # noqa: B007
                print(json.dumps(record), file=file)
        draft.replace(path)
    except OSError as error:
        raise HoldspaceError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
    return count


@reaching_redis()
def restore(store: RedisStore, path: Path, sift: Callable[[list[Record]], list[Record]] = list) -> int:
    """What has passed its retention since the backup stays gone."""
    try:
        with gzip.open(path, "rt") as file:
            header, *records = [parse_json(line, path) for line in file] or [None]
    except (OSError, EOFError, zlib.error, UnicodeDecodeError):
        raise HoldspaceError(f"{path} is missing, damaged or no backup. Nothing was restored.") from None
    if header != _HEADER:
        raise HoldspaceError(f"{path} is no backup, or is of a later release. Nothing was restored.")
    if any(not name.endswith((":outbox", ":rewritten")) for name in _names(store)):
        raise HoldspaceError(
            f"Redis already has data under '{store.prefix}'. Restore into an empty one, or another prefix. "
            "To empty the private one, stop Holdspace and move .holdspace/redis away."
        )
    records = [r for r in sift(records) if r["value"] and (r["expires"] or float("inf")) > 1000 * time.time()]
    for record in records:
        key, value, pipe = f"{store.prefix}:{record['key']}", record["value"], store.client.pipeline(transaction=False)
        pipe.delete(key)
        match record["type"]:
            case "string":
                pipe.set(key, value)
            case "hash":
                pipe.hset(key, mapping=value)
            case "zset":
                pipe.zadd(key, dict(value))
            case "stream":
                for entry, fields in value:
                    pipe.xadd(key, fields, entry)
        if record["expires"]:
            pipe.pexpireat(key, record["expires"])
        pipe.execute()
    return len(records)
