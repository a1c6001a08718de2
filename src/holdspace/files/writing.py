"""Writing so that a crash leaves no half of a file, and the cache of what can be made again."""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from holdspace.errors import HoldspaceError


def write_atomically(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Every file is written in full beside its place before any is renamed into it."""
    drafts = {path: path.parent / f".{path.name}.{os.getpid()}.tmp" for path in contents}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise HoldspaceError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode(errors="replace") if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def cache_folder() -> Path:
    """Where downloads and other things that can be made again are kept."""
    folder = Path(os.environ.get("HOLDSPACE_CACHE") or platformdirs.user_cache_dir("holdspace")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
