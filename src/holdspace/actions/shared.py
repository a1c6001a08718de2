"""The one agent that all actions of a process use."""

import atexit
import threading
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import replace

from holdspace.agent.turn import Agent, log_fault
from holdspace.errors import HoldspaceError
from holdspace.runtime.assemble import load_agent, open_store
from holdspace.runtime.project import Project
from holdspace.stores.memory import MemoryStore

# Rasa gives up on an action after a minute, and a first run trains for longer than that.
PATIENCE_SECONDS = 30

_lock = threading.Lock()
_loading: Future[Agent] | None = None
_meanwhile = MemoryStore()  # keeps a crisis going until the models and Redis are there


def provide(agent: Agent) -> None:
    global _loading
    _loading = Future()
    _loading.set_result(agent)


def agent() -> Agent:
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
    return Agent(project.settings, project.texts, _meanwhile)


def _load(result: Future[Agent]) -> None:
    try:
        project, running = Project.find(), ExitStack()
        atexit.register(running.close)
        loaded = load_agent(project, _meanwhile)
        try:
            loaded = replace(loaded, store=running.enter_context(open_store(project, durable=True)))
        except HoldspaceError as error:
            log_fault("Contexts are kept in memory, without Redis", error)
        result.set_result(loaded)
    except Exception as error:
        log_fault("Holdspace could not start", error)
        result.set_exception(error)
