"""Rasa's server with Holdspace's channels and stores, configured from the project's own files."""

import ipaddress
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_text
from holdspace.files.writing import cache_folder, digest, write_atomically
from holdspace.launch import rasa
from holdspace.launch.assemble import redis_address
from holdspace.launch.processes import check_free, child
from holdspace.launch.project import PACKAGE, Project

_CHANNELS = {
    "rest": "holdspace.channels.gateway.Rest",
    "callback": "holdspace.channels.gateway.Callback",
    "socketio": "holdspace.channels.web_chat.WebChat",
    "slack": "holdspace.channels.providers.Slack",
    "telegram": "holdspace.channels.providers.Telegram",
    "twilio": "holdspace.channels.text_messages.Twilio",
}
_STORES = {
    "tracker_store": "holdspace.channels.stores.ShortTrackerStore",
    "lock_store": "holdspace.channels.stores.SharedLockStore",
}
_OURS = ("HOLDSPACE_URL", "HOLDSPACE_TOKEN", "REDIS_URL")


def read_configuration(project: Project, name: str) -> dict[str, Any]:
    path = project.path(name)
    try:
        found = yaml.safe_load(read_text(path)) or {}
    except yaml.MarkedYAMLError as error:  # its own message would quote the line, which may hold a secret
        raise HoldspaceError(
            f"{path} is not valid YAML at line {error.problem_mark.line + 1 if error.problem_mark else 1}."
        ) from None
    if not isinstance(found, dict) or not all(isinstance(value, dict | None) for value in found.values()):
        raise HoldspaceError(f"{path} must list names, each with its keys indented under it.")
    if unset := [name for name in re.findall(r"\$\{(\w+)\}", str(found)) if name not in (*os.environ, *_OURS)]:
        raise HoldspaceError(f"{path} uses the variable {unset[0]}, which is not set.")
    return found


def has_own_tracker_store(project: Project) -> bool:
    return bool(re.search(r"(?m)^tracker_store:", read_text(project.path("endpoints.yml"))))


def check_exposure(project: Project, host: str) -> None:
    """REST and callback take the sender's word for who they are."""
    credentials = read_configuration(project, "credentials.yml")
    try:
        private = host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        private = False
    for name in ("rest", "callback"):
        if name in credentials and not private and not (credentials[name] or {}).get("gateway_token"):
            raise HoldspaceError(
                f"On {host}, anyone could use the {name} channel as anyone else. In credentials.yml, give it a "
                "gateway_token or remove it."
            )


def server(
    project: Project, host: str, port: int, variables: dict[str, str]
) -> tuple[list[str | Path], dict[str, str]]:
    """The command and its environment. `variables` has the action server's address and token, and Redis's address."""
    check_exposure(project, host)
    credentials, endpoints = (read_configuration(project, name) for name in ("credentials.yml", "endpoints.yml"))
    files = {
        "credentials": {_CHANNELS.get(name, name): keys for name, keys in credentials.items()},
        "endpoints": {name: {"type": kind} for name, kind in _STORES.items()} | endpoints,
    }
    if not credentials:
        raise HoldspaceError("credentials.yml names no channel. Add `rest:` or `socketio:`.")
    command = rasa.command("run", "--model", rasa.trained_model(project), "-i", host, "-p", str(port))
    for name, content in files.items():
        write_atomically(project.state / f"{name}.yml", yaml.safe_dump(content).encode())
        command += [f"--{name}", project.state / f"{name}.yml"]
    own_nlu = (endpoints.get("nlu") or {}).get("url") == "${HOLDSPACE_URL}"
    return command, rasa.environment(
        **variables,
        PYTHONPATH=os.pathsep.join(map(str, [project.root, package_alone()])),
        HOLDSPACE_LOOK=str(project.path("channels/web")),
        HOLDSPACE_OFFLINE=project.texts.say("offline"),
        HOLDSPACE_WRONG_CHANNEL=project.texts.say("wrong_channel"),
        HOLDSPACE_UNSEEN=str(project.unseen),
        HOLDSPACE_PREFIX=project.settings.redis_prefix,
        HOLDSPACE_RETENTION_SECONDS=str(round(86400 * project.settings.retention_days)),
        HOLDSPACE_ONE_INTENT="yes" * own_nlu,
    )


def package_alone() -> Path:
    """A folder that holds only this package. The one that it is installed in would shadow Rasa's libraries."""
    folder = cache_folder() / f"package-{digest(str(PACKAGE))}"
    folder.mkdir(exist_ok=True)
    with suppress(FileExistsError):
        (folder / "holdspace").symlink_to(PACKAGE)
    return folder


def run_channels(project: Project, host: str, port: int, actions_url: str, token: str) -> int:
    check_free(host, port)
    with redis_address(project) as url, suppress(KeyboardInterrupt, SystemExit):
        command, variables = server(
            project, host, port, {"REDIS_URL": url, "HOLDSPACE_TOKEN": token, "HOLDSPACE_URL": actions_url}
        )
        with child(command, env=variables, cwd=project.state) as process:
            return process.wait()
    return 0
