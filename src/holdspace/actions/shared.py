"""The one service that all actions of a process use."""

import atexit
import threading
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import replace

from holdspace.actions.service import Service
from holdspace.agent.context import MemoryStore
from holdspace.agent.settings import Settings
from holdspace.agent.turn import Agent
from holdspace.errors import HoldspaceError, log_fault
from holdspace.launch.assemble import load_agent, open_redis
from holdspace.launch.project import Project

# Rasa gives up on an action after a minute, and a first run trains for longer than that.
PATIENCE_SECONDS = 30

_lock = threading.Lock()
_loading: Future[Service] | None = None
_meanwhile = MemoryStore()  # keeps a crisis going until the models and Redis are there


def provide(ready: Service) -> None:
    global _loading
    _loading = Future()
    _loading.set_result(ready)


def capacity() -> tuple[int, int]:
    """How many turns may be under way, and how many of them may be waiting for an adviser."""
    loaded = _loading and _loading.done() and not _loading.exception()
    settings = _loading.result().agent.settings if _loading and loaded else Settings()
    return settings.limits.turns_at_once, settings.adviser.at_once if settings.adviser else 0


def service() -> Service:
    """Loads on first use, because the stock launcher pickles actions and limits their start-up time."""
    global _loading
    with _lock:
        if _loading is None or (_loading.done() and _loading.exception()):
            _loading = Future()
            threading.Thread(target=_load, args=[_loading], daemon=True).start()
        loading = _loading
    if wait([loading], PATIENCE_SECONDS).done and not loading.exception():
        return loading.result()
    project = Project.find()
    return Service(Agent(project.settings, project.texts, _meanwhile))


def _load(result: Future[Service]) -> None:
    try:
        project, running = Project.find(), ExitStack()
        atexit.register(running.close)
        loaded = load_agent(project, _meanwhile)
        try:
            loaded = replace(loaded, store=running.enter_context(open_redis(project)))
        except HoldspaceError as error:
            log_fault("Contexts are kept in memory, without Redis", error)
        result.set_result(Service(loaded))
    except Exception as error:
        log_fault("Holdspace could not start", error)
        result.set_exception(error)
