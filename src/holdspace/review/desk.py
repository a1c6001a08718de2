"""Cases in Redis. A change, its queue position, its outbox entry and its audit entries are one compare-and-set."""

import datetime
import itertools
import math
import random
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from holdspace.agent.settings import Settings
from holdspace.agent.texts import Texts
from holdspace.errors import HoldspaceError, StoreError
from holdspace.review import audit
from holdspace.review.change import Change
from holdspace.review.records import Case, Line, case_key
from holdspace.stores.connection import desk_key, tag
from holdspace.stores.redis import RedisStore, reaching_redis

T = TypeVar("T")
Command = Sequence[str | int | float]  # its name, its key, and its arguments

ATTEMPTS = 40
_PAGE = 500

# KEYS: the case, the audit trail's head, and each command's key.
# ARGV: the revision and the head that were read, this writer, and each command as a count, a name and arguments.
_COMMIT = """
if redis.call('HGET', KEYS[1], 'writer') == ARGV[3] then return 1 end
if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= ARGV[1] then return 0 end
if ARGV[2] ~= '' and (redis.call('GET', KEYS[2]) or string.rep('0', 64)) ~= ARGV[2] then return 0 end
local at = 4
for key = 3, #KEYS do
  local count = tonumber(ARGV[at])
  redis.call(ARGV[at + 1], KEYS[key], unpack(ARGV, at + 2, at + 1 + count))
  at = at + 2 + count
end
return 1
"""


class Desk:
    def __init__(
        self, store: RedisStore, settings: Settings, texts: Texts, clock: Callable[[], float] = time.time
    ) -> None:
        self.store, self.client, self.settings, self.texts, self.clock = store, store.client, settings, texts, clock
        self._script, self._one_writer = self.client.register_script(_COMMIT), threading.Lock()

    def key(self, *names: str) -> str:
        return desk_key(self.store.prefix, *names)

    @reaching_redis()
    def find(self, conversation: str) -> Case | None:
        key = self.client.get(self.key("key", tag(conversation)))
        return self.case(key.decode()) if key else None

    @reaching_redis()
    def case(self, name: str) -> Case | None:
        """`name` is a case's key or a draft's id."""
        return self._load(case_key(name))[0]

    @reaching_redis()
    def cases(self, index: str, most: int = 0, newest_first: bool = False) -> Iterator[Case]:
        """Those in `queue` or in `cases`."""
        keys = self.client.zrange(self.key(index), 0, most - 1, desc=newest_first)
        return filter(None, (self.case(key.decode()) for key in keys))

    @reaching_redis()
    def lines(self, key: str, numbers: Sequence[int]) -> dict[int, Line]:
        saved = self.client.hmget(self.key("lines", key), numbers) if numbers else []
        return {number: Line.model_validate_json(line) for number, line in zip(numbers, saved, strict=True) if line}

    def transcript(self, case: Case, most: int | None = None) -> dict[int, Line]:
        return self.lines(case.key, range(1, case.lines + 1)[-most if most else 0 :])

    @reaching_redis()
    def open(self, conversation: str, apply: Callable[[Change], T]) -> T:
        """As `change`, for a client's message, which may start a case."""
        pointer = self.key("key", tag(conversation))
        self.client.set(pointer, secrets.token_hex(6), nx=True, ex=self.store.seconds)
        return self.change((self.client.get(pointer) or b"").decode() or secrets.token_hex(6), apply, conversation)

    @reaching_redis()
    def change(self, name: str, apply: Callable[[Change], T], conversation: str | None = None) -> T:
        """`name` is a case's key or a draft's id. `apply` is run again if another writer got there first."""
        key = case_key(name)
        for _ in _attempts():
            case, revision = self._load(key)
            if case is None and conversation is None:
                raise HoldspaceError(
                    f"There is no draft or conversation {name[:40]}. It may have expired or been erased."
                )
            change = Change(
                case or Case(key=key, conversation=str(conversation)), self.clock(), self.settings.review, self.texts
            )
            result, writer = apply(change), secrets.token_hex(8)
            if self._commit(
                self.key("case", key), revision, writer, self._commands(change, revision, writer), change.audit
            ):
                return result
        raise StoreError("Too many changes arrived at once. Try again.")

    @reaching_redis()
    def record(self, who: str, what: str, commands: Sequence[Command] = (), **details: Any) -> None:
        """An entry of the audit trail that belongs to no change of a case, together with `commands`."""
        entry = {"who": who, "what": what, **details}
        if not any(self._commit(self.key("case", ""), 0, "-", commands, [entry]) for _ in _attempts()):
            raise StoreError("Too many changes arrived at once. Try again.")

    @reaching_redis()
    def head(self) -> str:
        return (self.client.get(self.key("head")) or audit.START.encode()).decode()

    def trail(self) -> Iterator[audit.Link]:
        start = "-"
        with reaching_redis():
            while page := self.client.xrange(self.key("audit"), start, "+", _PAGE):
                yield from map(to_link, page)
                start = f"({page[-1][0].decode()}"

    def verify(self, earlier_heads: Sequence[str] = ()) -> int:
        return audit.verify(self.trail(), [self.head(), *earlier_heads], lambda key, n: self.lines(key, [n]).get(n))

    def _load(self, key: str) -> tuple[Case | None, int]:
        saved, revision = self.client.hmget(self.key("case", key), ["case", "revision"])
        if not saved:
            return None, 0
        try:
            case = Case.model_validate_json(saved)
        except ValidationError:
            raise StoreError(f"{self.key('case', key)} is damaged, or was written by a later release") from None
        # A channel leaves a receipt for each message that it has handed over.
        for line in list(case.outbox):
            if self.client.get(self.key("receipt", f"{key}-{line}")) == b"delivered":
                del case.outbox[line]
        return case, int(revision)

    def _commands(self, change: Change, revision: int, writer: str) -> list[Command]:
        case, day = change.case, datetime.datetime.fromtimestamp(change.now, datetime.UTC).date().isoformat()
        own, lines, counts = self.key("case", case.key), self.key("lines", case.key), self.key("counts", day)
        commands: list[Command] = [
            ("HSET", own, "case", case.model_dump_json(), "revision", revision + 1, "writer", writer)
        ]
        commands += [("HSET", lines, number, line.model_dump_json()) for number, line in change.lines.items()]
        left = max(math.ceil(case.seen_at + self.store.seconds - change.now), 1)
        commands += [("EXPIRE", key, left) for key in (own, lines)]
        commands.append(("SET", self.key("key", tag(case.conversation)), case.key, "EX", left))
        for index, score in {"queue": case.place, "due": change.due, "cases": case.seen_at}.items():
            listed = score is not None and score < math.inf
            commands.append(
                ("ZADD", self.key(index), str(score), case.key) if listed else ("ZREM", self.key(index), case.key)
            )
        commands += [("HINCRBY", counts, name, count) for name, count in change.counts.items()]
        commands.append(("EXPIRE", counts, round(86400 * self.settings.audit_days)))
        return commands + [("XADD", self.key("outbox"), "*", "case", case.key)] * change.wake

    def _commit(
        self, key: str, revision: int, writer: str, commands: Sequence[Command], entries: Sequence[dict[str, Any]]
    ) -> bool:
        """Writers of one process take turns, or they would keep moving the audit trail's head under each other."""
        if not self._one_writer.acquire(timeout=5):
            raise StoreError("Redis is too slow to take a change.")
        try:
            head = self.head() if entries else ""
            for link in audit.extend(head, entries, self.clock()):
                added = ("XADD", self.key("audit"), "*", "entry", link.entry, "hash", link.hash)
                commands = [*commands, added, ("SET", self.key("head"), link.hash)]
            arguments = itertools.chain.from_iterable((len(rest), name, *rest) for name, _, *rest in commands)
            keys = [key, self.key("head"), *(command[1] for command in commands)]
            return bool(self._script(keys, [revision, head, writer, *arguments]))
        finally:
            self._one_writer.release()


def to_link(item: tuple[bytes, dict[bytes, bytes]]) -> audit.Link:
    return audit.Link(
        item[0].decode(), *(item[1].get(name, b"").decode(errors="replace") for name in (b"entry", b"hash"))
    )


def _attempts() -> Iterator[int]:
    for attempt in range(ATTEMPTS):
        yield attempt
        time.sleep(random.uniform(0, 0.002 * attempt))
