"""From a URL to a Redis client, and from a conversation to its keys.

Rasa's own Python 3.10 loads this file too, for the channels, so it imports nothing of Holdspace.
"""

import hashlib
from typing import Any
from urllib.parse import urlsplit

import redis
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

TIMEOUT_SECONDS = 2
FAILURES = (redis.RedisError, redis.exceptions.RedisClusterException)


def connect(url: str) -> Any:
    """`redis`, `rediss` or `unix`. The first two may end in `+cluster` or `+sentinel`, and then list several hosts."""
    waits: dict[str, Any] = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
    parts = urlsplit(url)
    scheme, _, kind = parts.scheme.partition("+")
    if not kind:
        return redis.Redis.from_url(url, retry=Retry(NoBackoff(), 1), **waits)
    login, at, listed = parts.netloc.rpartition("@")
    hosts = [(host, int(port)) for host, _, port in (address.rpartition(":") for address in listed.split(","))]
    service, _, database = parts.path.strip("/").partition("/")
    options = parse_url(f"{scheme}://{login}{at}host/{database}?{parts.query}") | waits
    del options["host"]
    options["ssl"] = options.pop("connection_class", None) is not None
    if kind == "cluster":
        return redis.RedisCluster(startup_nodes=[redis.cluster.ClusterNode(*host) for host in hosts], **options)
    if kind != "sentinel" or not service:
        raise ValueError("neither a cluster nor a sentinel's service")
    own = {name: value for name, value in options.items() if name.startswith(("ssl", "socket"))}
    own |= {"password": options.pop("sentinel_password", None), "retry": Retry(NoBackoff(), 0)}
    return redis.Sentinel(hosts, sentinel_kwargs=own).master_for(service, retry=Retry(NoBackoff(), 1), **options)


def tag(conversation: str) -> str:
    """The id is hashed, as it may be a phone number."""
    return hashlib.sha256(conversation.encode(errors="surrogatepass")).hexdigest()[:32]


def conversation_key(prefix: str, conversation: str, name: str) -> str:
    """The braces keep a conversation on one node of a cluster."""
    return f"{prefix}:v1:{{{tag(conversation)}}}:{name}"


def review_key(prefix: str, *names: str) -> str:
    """All that concerns review shares one node, so that a decision, its message and its audit entry are one write."""
    return ":".join([prefix, "v1", "{desk}", *names])
