"""Rasa and Redis, installed into the cache on first use."""

import asyncio
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from holdspace.errors import HoldspaceError
from holdspace.files import cache_folder, digest
from holdspace.progress import say
from holdspace.runtime.processes import run_step

RASA_VERSION = "3.6.21"
# With a later python-socketio, Rasa's socket.io channel sends no replies. Rasa imports pkg_resources.
_RASA_PACKAGES = (f"rasa=={RASA_VERSION}", "python-socketio==5.9.0", "setuptools<81")
_COMPLETE = ".complete"


def _rasa_prefix() -> Path:
    return cache_folder() / f"rasa-{digest(*_RASA_PACKAGES)[:8]}"


def _redis_prefix() -> Path:
    return cache_folder() / "redis"


def find_rasa() -> Path | None:
    return _rasa_prefix() / "bin/python" if (_rasa_prefix() / _COMPLETE).exists() else None


def find_redis() -> Path | None:
    if found := shutil.which("redis-server") or shutil.which("valkey-server"):
        return Path(found)
    return _redis_prefix() / "bin/redis-server" if (_redis_prefix() / _COMPLETE).exists() else None


def rasa_python() -> Path:
    """A Python 3.10 with Rasa in it. Rasa runs on nothing later, and cannot share an environment with torch."""
    return find_rasa() or _install(_rasa_prefix(), _install_rasa) / "bin/python"


def redis_server() -> Path:
    return find_redis() or _install(_redis_prefix(), lambda prefix: _conda(prefix, "redis-server")) / "bin/redis-server"


def _install(prefix: Path, steps: Callable[[Path], None]) -> Path:
    """An environment cannot be moved into place, so a marker written last says that it is whole."""
    with FileLock(f"{prefix}.lock"):
        if not (prefix / _COMPLETE).exists():
            shutil.rmtree(prefix, ignore_errors=True)
            steps(prefix)
            (prefix / _COMPLETE).touch()
    return prefix


def _install_rasa(prefix: Path) -> None:
    from uv import find_uv_bin

    _conda(prefix, "python=3.10")
    say(f"Installing Rasa {RASA_VERSION}: 2.5 GB, which takes a minute or two, once")
    command = [find_uv_bin(), "pip", "install", "--no-config", "--python", str(prefix / "bin/python"), *_RASA_PACKAGES]
    run_step(
        "Installing Rasa", command, cache_folder() / "rasa-install.log", env={"UV_HTTP_TIMEOUT": "300", **os.environ}
    )


def _conda(prefix: Path, package: str) -> None:
    import rattler

    async def create() -> None:
        gateway = rattler.Gateway(cache_dir=cache_folder() / "conda/index")
        records = await rattler.solve(
            ["conda-forge"], [package], gateway, virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(records, prefix, cache_dir=cache_folder() / "conda/packages", show_progress=False)

    say(f"Installing {package} from conda-forge into {prefix}")
    try:
        asyncio.run(create())
    except Exception as error:  # rattler's errors share no base class
        raise HoldspaceError(f"Cannot install {package} from conda-forge: {error}. Check the connection.") from error
