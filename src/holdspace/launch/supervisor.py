"""Keeping servers running."""

import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from holdspace.errors import HoldspaceError
from holdspace.launch.processes import background, wait_until
from holdspace.progress import say

MOST_PAUSE = 30  # seconds between starts, for a server that keeps stopping


@contextmanager
def supervised(
    name: str, command: Sequence[str | Path], log: Path, **options: Any
) -> Iterator[Callable[[Callable[[], bool]], None]]:
    """Runs `command` until the block ends. Yields a function that waits until it is ready.

    From then on, it is started again whenever it stops.
    """
    stop, started, ready = threading.Event(), threading.Event(), threading.Event()
    first: list[subprocess.Popen] = []

    def keep() -> None:
        pause = 0.5
        while not stop.is_set():
            since = time.monotonic()
            with background(command, log, append=bool(first), **options) as process:
                first[:] = first or [process]
                started.set()
                while process.poll() is None and not stop.wait(0.1):
                    pass
            if stop.is_set() or not ready.is_set():
                return
            pause = 0.5 if time.monotonic() - since > MOST_PAUSE else min(2 * pause, MOST_PAUSE)
            say(f"{name} stopped with status {process.returncode}, and will start again. See {log}.")
            stop.wait(pause)

    def wait(is_ready: Callable[[], bool]) -> None:
        if not started.wait(10):
            raise HoldspaceError(f"{name} could not be started.")
        wait_until(is_ready, first[0], f"Starting {name}", log, seconds=600)
        ready.set()

    keeper = threading.Thread(target=keep)
    keeper.start()
    try:
        yield wait
    finally:
        stop.set()
        keeper.join()
