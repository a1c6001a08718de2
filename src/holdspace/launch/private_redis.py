"""A project's own Redis server: a unix socket that only this user can open, and an append-only file."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from holdspace.errors import HoldspaceError, StoreError
from holdspace.launch.programs import redis_server
from holdspace.launch.supervisor import supervised
from holdspace.storage.redis import RedisStore, connect


def answers(url: str) -> bool:
    with suppress(StoreError), closing(RedisStore(connect(url), "", 0)) as store:
        return store.answers()
    return False


@contextmanager
def private_redis(state: Path, must_own: bool = False) -> Iterator[str]:
    """Its URL. If another process of the project already runs the server, that one is shared and left running."""
    folder = state / "redis"
    folder.mkdir(exist_ok=True)
    with ExitStack() as running:
        with FileLock(folder / "start.lock"):
            try:
                running.enter_context(FileLock(folder / "owner.lock", blocking=False, thread_local=False))
            except Timeout:
                if must_own:
                    raise HoldspaceError(
                        "Another command is running this project's Redis, and would stop it on leaving. Stop that "
                        "command first, or set redis_url."
                    ) from None
                url = (folder / "url").read_text()
            else:
                url = _start(folder, running)
        yield url


def _start(folder: Path, running: ExitStack) -> str:
    # A socket's path is limited to about 100 bytes, which a project's own may exceed.
    socket = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="holdspace-")), "redis.sock")
    url, log = f"unix://{socket}", folder / "redis.log"
    options = ["--port", "0", "--unixsocket", str(socket), "--save", "", "--appendonly", "yes"]
    options += ["--appendfsync", "always"]  # so that what a reviewer was told is sent outlasts a power cut
    running.enter_context(supervised("Redis", [redis_server(), *options], log, cwd=folder))(lambda: answers(url))
    (folder / "url").write_text(url)
    return url
