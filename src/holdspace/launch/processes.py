"""Child processes that never outlive this one."""

import os
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from holdspace.errors import HoldspaceError

LOOPBACK = "127.0.0.1"
_GRACE_SECONDS = 25  # longer than Rasa waits for an action


@contextmanager
def child(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen]:
    """Runs `command` until the block ends.

    A watcher holds a pipe from this process. If this one is killed outright, the pipe closes and it stops the child.
    """
    process = subprocess.Popen(command, **options)
    watcher = subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _; kill "$0"', str(process.pid)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
        watcher.kill()
        watcher.communicate()


@contextmanager
def background(
    command: Sequence[str | Path], log: Path, append: bool = False, **options: Any
) -> Iterator[subprocess.Popen]:
    """A `child` that writes to `log`, out of reach of the terminal's Ctrl-C so that it is stopped in order."""
    with (
        log.open("ab" if append else "wb") as out,
        child(command, stdin=subprocess.DEVNULL, stdout=out, stderr=out, start_new_session=True, **options) as process,
    ):
        yield process


def run_step(what: str, command: Sequence[str | Path], log: Path, **options: Any) -> None:
    with background(command, log, **options) as process:
        if process.wait():
            raise failure(what, log)


def wait_until(
    ready: Callable[[], bool], process: subprocess.Popen, what: str, log: Path, seconds: float = 120
) -> None:
    deadline = time.monotonic() + seconds
    while not ready():
        if process.poll() is not None or time.monotonic() > deadline:
            raise failure(what, log)
        time.sleep(0.05)


def failure(what: str, log: Path) -> HoldspaceError:
    tail = "\n".join(log.read_text(errors="replace").splitlines()[-8:])
    return HoldspaceError(f"{what} failed. The end of {log}:\n{tail}")


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise HoldspaceError(f"Cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}.") from None


def listening(port: int, host: str = LOOPBACK) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True
