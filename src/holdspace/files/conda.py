"""Programs and data from conda-forge, installed into the cache on first use."""

import asyncio
import shutil
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from filelock import FileLock

from holdspace.errors import HoldspaceError
from holdspace.files.writing import cache_folder
from holdspace.progress import say

_CHANNELS = ["conda-forge"]
_COMPLETE = ".complete"


def is_installed(prefix: Path) -> bool:
    return (prefix / _COMPLETE).exists()


def install_once(prefix: Path, steps: Callable[[Path], None]) -> Path:
    """An environment cannot be moved into place, so a marker written last says that it is whole."""
    with FileLock(f"{prefix}.lock"):
        if not is_installed(prefix):
            shutil.rmtree(prefix, ignore_errors=True)
            steps(prefix)
            (prefix / _COMPLETE).touch()
    return prefix


def create_environment(prefix: Path, package: str) -> None:
    import rattler

    async def create() -> None:
        gateway = rattler.Gateway(cache_dir=cache_folder() / "conda/index")
        records = await rattler.solve(_CHANNELS, [package], gateway, virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, cache_dir=cache_folder() / "conda/packages", show_progress=False)

    _run(create(), package, prefix)


def unpack(prefix: Path, package: str) -> None:
    """The files of one package that suits every platform, without what it depends on."""
    import rattler
    from rattler.package_streaming import download_and_extract

    async def fetch() -> None:
        gateway = rattler.Gateway(cache_dir=cache_folder() / "conda/index")
        record = (await gateway.query(_CHANNELS, ["noarch"], [package], recursive=False))[0][-1]
        await download_and_extract(rattler.Client(), record.url, prefix, record.sha256)

    _run(fetch(), package, prefix)


def _run(work: Coroutine[Any, Any, None], package: str, prefix: Path) -> None:
    say(f"Installing {package} from conda-forge into {prefix}")
    try:
        asyncio.run(work)
    except Exception as error:  # rattler's errors share no base class
        raise HoldspaceError(f"Cannot install {package} from conda-forge: {error}. Check the connection.") from error
