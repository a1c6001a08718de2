"""The settings and the Redis client that the channels and stores share."""

import hmac
import json
import os
import sys
import time
from typing import Any

from redis import RedisError

from channels.connection import FAILURES, connect

REST_SECONDS = 15
PREFIX = os.environ.get("HOLDSPACE_PREFIX", "holdspace")
RETENTION_SECONDS = int(os.environ.get("HOLDSPACE_RETENTION_SECONDS", 30 * 86400))
ACTIONS_URL, TOKEN = os.environ.get("HOLDSPACE_URL", ""), os.environ.get("HOLDSPACE_TOKEN", "")


class _Wary:
    """Calls run on Rasa's event loop. After one has hung, the next few seconds' fail at once, and block nobody."""

    def __init__(self) -> None:
        self._client: Any = None
        self._resting_until = 0.0

    def __getattr__(self, name: str) -> Any:
        def call(*arguments: Any, **options: Any) -> Any:
            if (started := time.monotonic()) < self._resting_until:
                raise RedisError("resting")
            try:
                self._client = self._client or connect(os.environ["REDIS_URL"])
                return getattr(self._client, name)(*arguments, **options)
            except FAILURES:
                if time.monotonic() - started > 1:
                    self._resting_until = time.monotonic() + REST_SECONDS
                raise

        return call


redis = _Wary()


def same(offered: object, secret: str | None) -> bool:
    return bool(secret) and hmac.compare_digest(str(offered).encode(errors="replace"), str(secret).encode())


def log(event: str, error: BaseException) -> None:
    """Rasa's own logging is off, since its lines quote messages."""
    print(json.dumps({"level": "ERROR", "event": event, "error": type(error).__name__}), file=sys.stderr, flush=True)
