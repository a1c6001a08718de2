"""From a project to an agent."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TypeVar

from holdspace.agent.context import Store
from holdspace.agent.hearing import Listener
from holdspace.agent.live import LiveRepertoire
from holdspace.agent.turn import Agent, Speaker
from holdspace.bundle import storage
from holdspace.bundle.model import Model
from holdspace.errors import HoldspaceError, log_fault
from holdspace.runtime.artefacts import Artefacts, load_classifier
from holdspace.runtime.private_redis import answers, private_redis
from holdspace.runtime.project import Project
from holdspace.stores.memory import MemoryStore
from holdspace.stores.redis import RedisStore, connect
from holdspace.text.encoder import Encoder
from holdspace.text.entailment import Entailment

T = TypeVar("T")


def bundle_folder(project: Project, bundle: Path | None) -> Path:
    return project.bundle(bundle) or Artefacts(project).ensure("starter").parent


def load_model(project: Project, bundle: Path | None) -> Model:
    return storage.load(bundle_folder(project, bundle))


def _follow(project: Project, bundle: Path | None) -> Callable[[], Path]:
    """The bundle that the settings name now, which a release may have changed."""
    starter = functools.cache(lambda: Artefacts(project).ensure("starter").parent)
    return lambda: bundle or project.reread().bundle() or starter()


def load_listener(project: Project) -> Listener:
    artefacts = Artefacts(project)
    return Listener(Encoder(), load_classifier(artefacts.ensure("risk")), load_classifier(artefacts.ensure("cues")))


def load_speaker(project: Project, bundle: Path | None, encoder: Encoder) -> Speaker:
    repertoire = LiveRepertoire(project.bank, _follow(project, bundle), encoder)
    repertoire.current().named(project.settings.steering.names)
    Artefacts(project).ensure("entailment")
    return Speaker(repertoire, Entailment())


def load_agent(project: Project, store: Store, bundle: Path | None = None) -> Agent:
    """A model that fails to load is logged and left out, since danger must get an answer even then."""
    texts = project.texts
    listener = _or_none(lambda: load_listener(project), "Only plainly stated danger will be noticed")
    if listener is None:
        return Agent(project.settings, texts, store)
    speaker = _or_none(lambda: load_speaker(project, bundle, listener.encoder), "The bank cannot be used")
    return Agent(project.settings, texts, store, listener, speaker)


@contextmanager
def open_store(project: Project, durable: bool) -> Iterator[Store]:
    """The configured Redis. Without one: a private Redis if `durable`, and otherwise memory."""
    with open_redis(project) if durable or project.redis_url else nullcontext(MemoryStore()) as store:
        yield store


@contextmanager
def open_redis(project: Project) -> Iterator[RedisStore]:
    with redis_address(project, checked=False) as url, connect(url) as client:
        yield RedisStore(client, project.settings.redis_prefix, project.settings.retention_days)


@contextmanager
def redis_address(project: Project, checked: bool = True, must_own: bool = False) -> Iterator[str]:
    """Of the configured Redis, or else of the project's private one, which is started if it is not running."""
    with nullcontext(project.redis_url) if project.redis_url else private_redis(project.state, must_own) as url:
        if checked and not answers(url):
            raise HoldspaceError("Redis does not answer. Check redis_url in agent/settings.yml, and REDIS_URL.")
        yield url


def prepare(project: Project, bundle: Path | None) -> None:
    """Build what is missing where the user can see it, and refuse a bad model before any server starts."""
    for name in ("risk", "cues", "entailment"):
        Artefacts(project).ensure(name)
    load_model(project, bundle)


def _or_none(load: Callable[[], T], consequence: str) -> T | None:
    try:
        return load()
    except Exception as error:
        log_fault(consequence, error)
        return None
