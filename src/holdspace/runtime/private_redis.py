"""A project's own Redis server: a unix socket that only this user can open, and an append-only file."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import redis
from filelock import FileLock, Timeout

from holdspace.runtime.processes import background, wait_until
from holdspace.runtime.programs import redis_server
from holdspace.stores.redis import connect


def answers(url: str) -> bool:
    try:
        with connect(url) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False


@contextmanager
def private_redis(state: Path) -> Iterator[str]:
    """Its URL. If another process of the project already runs the server, that one is shared and left running."""
    folder = state / "redis"
    folder.mkdir(exist_ok=True)
    with ExitStack() as running:
        with FileLock(folder / "start.lock"):
            try:
                running.enter_context(FileLock(folder / "owner.lock", blocking=False, thread_local=False))
            except Timeout:
                url = (folder / "url").read_text()
            else:
                url = _start(folder, running)
        yield url


def _start(folder: Path, running: ExitStack) -> str:
    # A socket's path is limited to about 100 bytes, which a project's own may exceed.
    socket = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="holdspace-")), "redis.sock")
    url, log = f"unix://{socket}", folder / "redis.log"
    options = ["--port", "0", "--unixsocket", str(socket), "--save", "", "--appendonly", "yes"]
    server = running.enter_context(background([redis_server(), *options], log, cwd=folder))
    wait_until(lambda: answers(url), server, "Starting Redis", log)
    (folder / "url").write_text(url)
    return url
