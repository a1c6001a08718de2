"""From a project to an agent."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from holdspace.agent.context import Store
from holdspace.agent.repertoire import LiveRepertoire
from holdspace.agent.turn import Agent, Listener, Speaker, log_fault
from holdspace.bundle import storage
from holdspace.bundle.model import Model
from holdspace.runtime.artefacts import Artefacts, load_classifier
from holdspace.runtime.private_redis import private_redis
from holdspace.runtime.project import Project
from holdspace.stores.memory import MemoryStore
from holdspace.stores.redis import RedisStore, connect
from holdspace.text.encoder import Encoder
from holdspace.text.entailment import Entailment

T = TypeVar("T")


def load_model(project: Project, bundle: Path | None) -> Model:
    return storage.load(project.bundle(bundle) or Artefacts(project).ensure("starter").parent)


def load_listener(project: Project) -> Listener:
    artefacts = Artefacts(project)
    return Listener(Encoder(), load_classifier(artefacts.ensure("risk")), load_classifier(artefacts.ensure("cues")))


def load_speaker(project: Project, bundle: Path | None, encoder: Encoder) -> Speaker:
    repertoire = LiveRepertoire(project.bank, load_model(project, bundle), encoder)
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
    if not (durable or project.redis_url):
        yield MemoryStore()
        return
    with ExitStack() as stack:
        client = stack.enter_context(connect(project.redis_url or stack.enter_context(private_redis(project.state))))
        yield RedisStore(client, project.settings.redis_prefix, project.settings.retention_days)


def _or_none(load: Callable[[], T], consequence: str) -> T | None:
    try:
        return load()
    except Exception as error:
        log_fault(consequence, error)
        return None
