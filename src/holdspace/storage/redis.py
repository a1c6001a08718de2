"""Contexts in Redis: one hash for each conversation, with the fields `context`, `revision` and `writer`."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import redis
from pydantic import ValidationError

from holdspace.agent.context import Context
from holdspace.errors import HoldspaceError, StoreError
from holdspace.storage import connection

RATE_SECONDS = 600
REWRITE_SECONDS = 60

# Compare and set, so that of two servers answering one person at once, the slower starts its turn again.
# A save that is retried after its answer was lost finds its own `writer` there, and is no conflict.
_SAVE = """
if redis.call('HGET', KEYS[1], 'writer') == ARGV[4] then return 1 end
if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'revision', ARGV[1] + 1, 'context', ARGV[2], 'writer', ARGV[4])
redis.call('EXPIRE', KEYS[1], ARGV[3])
return 1
"""
_COUNT = """
local count = redis.call('INCRBY', KEYS[1], ARGV[2])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return count
"""


@contextmanager
def reaching_redis() -> Iterator[None]:
    try:
        yield
    except connection.FAILURES as error:
        raise StoreError(f"Redis failed ({type(error).__name__}). `holdspace doctor` checks it.") from None


@reaching_redis()
def connect(url: str) -> Any:
    try:
        return connection.connect(url)
    except ValueError:
        raise HoldspaceError(
            "The Redis URL must look like redis://host:6379/0, rediss://…, unix:///path, "
            "redis+cluster://host:6379,host:6380 or redis+sentinel://host:26379,host:26380/service."
        ) from None


class RedisStore:
    def __init__(self, client: Any, prefix: str, retention_days: float) -> None:
        self.client, self.prefix, self.seconds = client, prefix, round(retention_days * 86400)
        self._save, self._count = client.register_script(_SAVE), client.register_script(_COUNT)

    def key(self, conversation: str, name: str = "context") -> str:
        return connection.conversation_key(self.prefix, conversation, name)

    @reaching_redis()
    def load(self, conversation: str) -> tuple[Context, int]:
        saved, revision = self.client.hmget(self.key(conversation), ["context", "revision"])
        try:
            return (Context.model_validate_json(saved) if saved else Context()), int(revision or 0)
        except ValidationError:
            raise StoreError(f"{self.key(conversation)} is damaged, or was written by a later release") from None

    @reaching_redis()
    def save(self, conversation: str, context: Context, revision: int) -> bool:
        values: list[str | int] = [revision, context.model_dump_json(), self.seconds, secrets.token_hex(8)]
        return bool(self._save([self.key(conversation)], values))

    @reaching_redis()
    def count(self, subject: str, name: str = "rate", by: int = 1) -> int:
        """How often this has been called for `subject` in the present ten minutes."""
        return self._count([self.key(subject, name)], [RATE_SECONDS, by])

    @reaching_redis()
    def rewrite_files(self) -> bool:
        """Have Redis write its append-only file anew, without what was erased. False if it cannot be confirmed."""
        client = self.client
        clustered = isinstance(client, redis.RedisCluster)
        servers = [client.get_redis_connection(node) for node in client.get_nodes()] if clustered else [client]
        deadline = time.monotonic() + REWRITE_SECONDS

        def finished(server: Any) -> bool:
            while (state := server.info("persistence"))["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]:
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.05)
            return state["aof_last_bgrewrite_status"] == "ok"

        try:
            # A rewrite that is already running began before the erasure.
            logged = (server for server in servers if server.info("persistence")["aof_enabled"])
            return all((finished(server), server.bgrewriteaof(), finished(server))[-1] for server in logged)
        except redis.ResponseError:  # a managed Redis forbids these commands
            return False

    @reaching_redis()
    def name_for(self, sender: str, channel: str, known: str | None) -> str:
        """A bare id belongs to the first channel that uses it. `known` is the channel of its case, if it has one."""
        other, owner = f"stock:{channel}:{sender}", self.key(sender, "owner")
        if self.client.exists(self.key(other)):
            return other
        if (known or (self.client.get(owner) or b"").decode() or channel) != channel:
            return other
        with suppress(redis.ResponseError):  # a Redis that takes no writes must not cost them their context
            self.client.set(owner, channel, ex=self.seconds)
        return sender

    @reaching_redis()
    def tracker(self, conversation: str) -> bytes | None:
        return self.client.get(self.key(conversation, "tracker"))

    @reaching_redis()
    def erase(self, subject: str, *names: str) -> int:
        return self.client.delete(*(self.key(subject, name) for name in names))

    def answers(self) -> bool:
        with suppress(*connection.FAILURES):
            return bool(self.client.ping())
        return False

    def takes_writes(self) -> bool:
        """With its disk or memory full, Redis still answers."""
        with suppress(*connection.FAILURES):
            return bool(self.client.set(self.key("", "probe"), 1, ex=1))
        return False

    def close(self) -> None:
        self.client.close()
