"""Rasa and Redis, installed into the cache on first use."""

import os
import shutil
from pathlib import Path

from holdspace.files.conda import create_environment, install_once, is_installed
from holdspace.files.writing import cache_folder, digest
from holdspace.launch.processes import run_step
from holdspace.progress import say

RASA_VERSION = "3.6.21"
_RASA_LOCK = Path(__file__).with_name("rasa-constraints.txt")


def _rasa_prefix() -> Path:
    return cache_folder() / f"rasa-{digest(_RASA_LOCK.read_text())[:8]}"


def _redis_prefix() -> Path:
    return cache_folder() / "redis"


def find_rasa() -> Path | None:
    return _rasa_prefix() / "bin/python" if is_installed(_rasa_prefix()) else None


def find_redis() -> Path | None:
    if found := shutil.which("redis-server") or shutil.which("valkey-server"):
        return Path(found)
    return _redis_prefix() / "bin/redis-server" if is_installed(_redis_prefix()) else None


def rasa_python() -> Path:
    """A Python 3.10 with Rasa in it. Rasa runs on nothing later, and cannot share an environment with torch."""
    return find_rasa() or install_once(_rasa_prefix(), _install_rasa) / "bin/python"


def redis_server() -> Path:
    if found := find_redis():
        return found
    return install_once(_redis_prefix(), lambda prefix: create_environment(prefix, "redis-server")) / "bin/redis-server"


def _install_rasa(prefix: Path) -> None:
    from uv import find_uv_bin

    create_environment(prefix, "python=3.10")
    say(f"Installing Rasa {RASA_VERSION}: 2.5 GB, which takes a minute or two, once")
    command = [find_uv_bin(), "pip", "install", "--no-config", "--python", str(prefix / "bin/python"), "rasa"]
    command += ["setuptools", "--constraint", str(_RASA_LOCK)]  # Rasa imports pkg_resources
    run_step(
        "Installing Rasa", command, cache_folder() / "rasa-install.log", env={"UV_HTTP_TIMEOUT": "300", **os.environ}
    )
