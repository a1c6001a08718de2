"""All that review keeps in Redis. A change, its place in the queue and its audit entries are one write."""

import datetime
import itertools
import math
import random
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import redis
from pydantic import ValidationError

from holdspace.agent.settings import Settings
from holdspace.agent.texts import Texts
from holdspace.errors import HoldspaceError, StoreError
from holdspace.files.spool import Spool
from holdspace.launch.assemble import open_redis
from holdspace.launch.project import Project
from holdspace.review import audit
from holdspace.review.change import Change
from holdspace.review.records import AGENT, RANK, Case, Line, case_key
from holdspace.storage.channels import Delivery
from holdspace.storage.connection import review_key, tag
from holdspace.storage.redis import RedisStore, reaching_redis

T = TypeVar("T")
Command = Sequence[str | int | float]  # its name, its key, and its arguments

ATTEMPTS = 40
ATTENDED_SECONDS, TAKING_SECONDS = 120, 60
_PAGE, _DAY = 500, 86400
INDEXES = ("queue", "due", "cases", "candidates", "unanswered")
GROUP, RECLAIM_MILLISECONDS = "workers", 1000  # of the outbox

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


class Reviews:
    def __init__(
        self, store: RedisStore, settings: Settings, texts: Texts, clock: Callable[[], float] = time.time
    ) -> None:
        self.store, self.client, self.settings, self.texts, self.clock = store, store.client, settings, texts, clock
        self._cursor = "0"
        self._script, self._one_writer = self.client.register_script(_COMMIT), threading.Lock()

    def key(self, *names: str) -> str:
        return review_key(self.store.prefix, *names)

    def find(self, conversation: str) -> Case | None:
        return self.case(key) if (key := self.get("key", tag(conversation))) else None

    @reaching_redis()
    def case(self, name: str) -> Case | None:
        """`name` is a case's key or a draft's id."""
        return self._load(case_key(name))[0]

    @reaching_redis()
    def cases(self, index: str, most: int = 0, newest_first: bool = False) -> Iterator[Case]:
        """Those in one of INDEXES."""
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
        return self.change(self.get("key", tag(conversation)) or secrets.token_hex(6), apply, conversation)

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

    def take_in(self, spool: Spool) -> None:
        """Entries of the audit trail that were left on disk."""
        for name, entry in spool.records():
            if self.once(TAKING_SECONDS, "taking", name):
                self.record(**entry)
                spool.remove(name)

    def head(self) -> str:
        return self.get("head") or audit.START

    def trail(self) -> Iterator[audit.Link]:
        start = "-"
        with reaching_redis():
            while page := self.client.xrange(self.key("audit"), start, "+", _PAGE):
                yield from map(_link, page)
                start = f"({page[-1][0].decode()}"

    def verify(self, earlier_heads: Sequence[str] = ()) -> int:
        return audit.verify(self.trail(), [self.head(), *earlier_heads], lambda key, n: self.lines(key, [n]).get(n))

    @reaching_redis()
    def recent_trail(self, before: str | None, most: int, since: str = "-") -> list[audit.Link]:
        return [*map(_link, self.client.xrevrange(self.key("audit"), f"({before}" if before else "+", since, most))]

    @reaching_redis()
    def counts(self, day: datetime.date) -> Counter[str]:
        return Counter({name.decode(): int(n) for name, n in self.client.hgetall(self.key("counts", str(day))).items()})

    @reaching_redis()
    def sizes(self) -> tuple[int, int, int]:
        """Of the queue, of the crises in it, and of the outbox."""
        queue = self.key("queue")
        return self.client.zcard(queue), self.client.zcount(queue, 0, RANK), self.client.xlen(self.key("outbox"))

    @reaching_redis()
    def until(self, index: str, time: float) -> list[Case]:
        """The cases that are `due`, or were last seen, by then. Those that have expired leave the indexes."""
        found = []
        for key in map(bytes.decode, self.client.zrangebyscore(self.key(index), "-inf", time)):
            with suppress(StoreError):  # one damaged case must not stop the others' timers
                found.append(case := self.case(key))
                for name in () if case else INDEXES:
                    self.client.zrem(self.key(name), key)
        return [*filter(None, found)]

    @reaching_redis()
    def once(self, seconds: int, *names: str) -> bool:
        """True for one caller in that time."""
        return bool(self.client.set(self.key(*names), 1, nx=True, ex=seconds))

    @reaching_redis()
    def attend(self) -> None:
        """Note that a reviewer is watching the queue."""
        self.client.set(self.key("attended"), 1, ex=ATTENDED_SECONDS)

    def attended(self) -> bool:
        return bool(self.get("attended"))

    @reaching_redis()
    def erase(self, conversation: str, key: str, by: str) -> None:
        receipts = range(1, self.client.hlen(self.key("lines", key)) + 1)
        own = self.key("case", key), self.key("lines", key), self.key("key", tag(conversation))
        self.record(
            by, "erased", [*(("ZREM", self.key(i), key) for i in INDEXES), *(("DEL", n) for n in own)], case=key
        )
        for line in receipts:
            self.client.delete(self.key("receipt", f"{key}-{line}"))

    @reaching_redis()
    def expire_trail(self) -> None:
        oldest = round(1000 * (self.clock() - _DAY * self.settings.audit_days))
        for link in map(_link, self.client.xrevrange(self.key("audit"), oldest - 1, "-", 1)):
            self.record(AGENT, "expired entries", [("XTRIM", self.key("audit"), "MINID", oldest)], through=link.hash)

    @reaching_redis()
    def take_outgoing(self, worker: str) -> list[tuple[bytes, str]]:
        """Entries of the outbox that are new, or that a worker has left, each with its case."""
        client, stream = self.client, self.key("outbox")
        try:
            self._cursor, left, *_ = client.xautoclaim(stream, GROUP, worker, RECLAIM_MILLISECONDS, self._cursor, 200)
            fresh = client.xreadgroup(GROUP, worker, {stream: ">"}, 200, block=250)
        except redis.ResponseError:
            with suppress(redis.ResponseError):  # another worker has just made it
                client.xgroup_create(stream, GROUP, "0", mkstream=True)
                return []
            raise
        return [(at, fields[b"case"].decode()) for at, fields in [*left, *(fresh[0][1] if fresh else [])] if fields]

    @reaching_redis()
    def finish_outgoing(self, entry: bytes) -> None:
        self.client.xdel(self.key("outbox"), entry)
        self.client.xack(self.key("outbox"), GROUP, entry)

    @reaching_redis()
    def accounts(self) -> dict[str, bytes]:
        return {name.decode(): saved for name, saved in self.client.hgetall(self.key("accounts")).items()}

    @reaching_redis()
    def get(self, *names: str) -> str:
        return (self.client.get(self.key(*names)) or b"").decode()

    @reaching_redis()
    def delete(self, *names: str) -> None:
        self.client.delete(self.key(*names))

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
            receipt = self.get("receipt", case.receipt(line))
            reported = receipt == Delivery.ACCEPTED and case.outbox[line].state is Delivery.FAILED
            if receipt in (Delivery.DELIVERED, Delivery.ACCEPTED) and not reported:
                case.handed_over(line, Delivery(receipt))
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
        commands += [("DEL", self.key("receipt", receipt)) for receipt in change.void_receipts]
        scores = (
            case.place,
            change.due,
            *(case.seen_at if own else None for own in (1, case.candidates, case.unanswered)),
        )
        for index, score in zip(INDEXES, scores, strict=True):
            listed = score is not None and score < math.inf
            commands.append(
                ("ZADD", self.key(index), str(score), case.key) if listed else ("ZREM", self.key(index), case.key)
            )
        commands += [("HINCRBY", counts, name, count) for name, count in change.counts.items()]
        commands.append(("EXPIRE", counts, round(_DAY * self.settings.audit_days)))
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


def _link(item: tuple[bytes, dict[bytes, bytes]]) -> audit.Link:
    return audit.Link(
        item[0].decode(), *(item[1].get(name, b"").decode(errors="replace") for name in (b"entry", b"hash"))
    )


def _attempts() -> Iterator[int]:
    for attempt in range(ATTEMPTS):
        yield attempt
        time.sleep(random.uniform(0, 0.002 * attempt))


@contextmanager
def open_reviews(project: Project) -> Iterator[Reviews]:
    with open_redis(project) as store:
        yield Reviews(store, project.settings, project.texts)
