"""The settings and the Redis client that the channels and stores share."""

import functools
import hmac
import json
import os
import sys
from typing import Any

from channels.connection import connect

PREFIX = os.environ.get("HOLDSPACE_PREFIX", "holdspace")
RETENTION_SECONDS = int(os.environ.get("HOLDSPACE_RETENTION_SECONDS", 30 * 86400))
ACTIONS_URL, TOKEN = os.environ.get("HOLDSPACE_URL", ""), os.environ.get("HOLDSPACE_TOKEN", "")


@functools.cache
def redis() -> Any:
    return connect(os.environ["REDIS_URL"])


def same(offered: object, secret: str | None) -> bool:
    return bool(secret) and hmac.compare_digest(str(offered).encode(errors="replace"), str(secret).encode())


def log(event: str, error: BaseException) -> None:
    """Rasa's own logging is off, since its lines quote messages."""
    print(json.dumps({"level": "ERROR", "event": event, "error": type(error).__name__}), file=sys.stderr, flush=True)
