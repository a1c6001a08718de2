"""Holdspace: counsellor-style replies from an approved bank.

Rasa's own Python 3.10 imports this package for the channels, so nothing is imported until it is asked for.
"""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from holdspace.agent.answer import Answer
    from holdspace.agent.turn import Agent

__all__ = ["Agent", "Answer", "load"]


def load(project: str | os.PathLike[str] | None = None) -> "Agent":
    """The agent of a project, found as the commands find it. It keeps conversations in memory, or in `redis_url`."""
    from holdspace.launch.assemble import load_agent, open_store
    from holdspace.launch.project import Project

    found = Project.find(project)
    return load_agent(found, open_store(found))


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(name)
    from holdspace.agent import turn

    return getattr(turn, name)
