"""Contexts in Redis: one hash for each conversation, with the fields `context`, `revision` and `writer`."""

import hashlib
import secrets

import redis
from pydantic import ValidationError
from redis.backoff import NoBackoff
from redis.retry import Retry

from holdspace.agent.context import Context, StoreError
from holdspace.errors import HoldspaceError

TIMEOUT_SECONDS = 2

# Compare and set, so that of two servers answering one person at once, the slower starts its turn again.
# A save that is retried after its answer was lost finds its own `writer` there, and is no conflict.
_SAVE = """
if redis.call('HGET', KEYS[1], 'writer') == ARGV[4] then return 1 end
if (redis.call('HGET', KEYS[1], 'revision') or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'revision', ARGV[1] + 1, 'context', ARGV[2], 'writer', ARGV[4])
redis.call('EXPIRE', KEYS[1], ARGV[3])
return 1
"""


def connect(url: str) -> redis.Redis:
    try:
        return redis.Redis.from_url(
            url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS, retry=Retry(NoBackoff(), 1)
        )
    except ValueError:
        raise HoldspaceError("The Redis URL must look like redis://host:6379/0, rediss://… or unix:///path.") from None


class RedisStore:
    def __init__(self, client: redis.Redis, prefix: str, retention_days: float) -> None:
        self._client, self._prefix, self._seconds = client, prefix, round(retention_days * 86400)
        self._save = client.register_script(_SAVE)

    def key(self, conversation: str) -> str:
        """The id is hashed, as it may be a phone number. The braces keep a conversation on one node of a cluster."""
        tag = hashlib.sha256(conversation.encode(errors="surrogatepass")).hexdigest()[:32]
        return f"{self._prefix}:v1:{{{tag}}}:context"

    def load(self, conversation: str) -> tuple[Context, int]:
        try:
            saved, revision = self._client.hmget(self.key(conversation), ["context", "revision"])
            return (Context.model_validate_json(saved) if saved else Context()), int(revision or 0)
        except redis.RedisError as error:
            raise StoreError(f"Redis failed ({type(error).__name__})") from None
        except ValidationError:
            raise StoreError(f"{self.key(conversation)} is damaged, or was written by a later release") from None

    def save(self, conversation: str, context: Context, revision: int) -> bool:
        try:
            values: list[str | int] = [revision, context.model_dump_json(), self._seconds, secrets.token_hex(8)]
            return bool(self._save([self.key(conversation)], values))
        except redis.RedisError as error:
            raise StoreError(f"Redis failed ({type(error).__name__})") from None
