"""The settings and the store that the channels and stores share."""

import hmac
import json
import os
import sys

from holdspace.storage.channels import ChannelStore

ACTIONS_URL, TOKEN = os.environ.get("HOLDSPACE_URL", ""), os.environ.get("HOLDSPACE_TOKEN", "")
store = ChannelStore(
    os.environ["REDIS_URL"], os.environ["HOLDSPACE_PREFIX"], int(os.environ["HOLDSPACE_RETENTION_SECONDS"])
)


def same(offered: object, secret: str | None) -> bool:
    return bool(secret) and hmac.compare_digest(str(offered).encode(errors="replace"), str(secret).encode())


def log(event: str, error: BaseException) -> None:
    """Rasa's own logging is off, since its lines quote messages."""
    print(json.dumps({"level": "ERROR", "event": event, "error": type(error).__name__}), file=sys.stderr, flush=True)
