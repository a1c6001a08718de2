"""From a project to an agent."""

import functools
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from holdspace.adviser.adviser import Adviser
from holdspace.agent.context import MemoryStore, Store
from holdspace.agent.kinds import KindReader
from holdspace.agent.leading.leader import ScriptedLeader
from holdspace.agent.leading.library import Library
from holdspace.agent.leading.noting import NoteTaker
from holdspace.agent.leading.quoting import Quoter
from holdspace.agent.leading.recaps import Recaps
from holdspace.agent.reader import TrainedReader
from holdspace.agent.turn import Agent
from holdspace.errors import HoldspaceError, log_fault
from holdspace.files.arrays import load_arrays
from holdspace.launch.artefacts import SERVING, Artefacts
from holdspace.launch.private_redis import answers, private_redis
from holdspace.launch.project import Project
from holdspace.model import bundles
from holdspace.model.model import Model
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.deberta import shared_deberta, shipped
from holdspace.nlp.encoder import shared_encoder
from holdspace.nlp.verifier import Verifier
from holdspace.safety.gate import Gate
from holdspace.safety.models import Correction, load_judge
from holdspace.selection.live import LiveIndex
from holdspace.selection.ranking import Ranker
from holdspace.selection.scorer import shipped_scorer
from holdspace.selection.selector import BankSelector
from holdspace.storage.redis import RedisStore, connect


def bundle_folder(project: Project, bundle: Path | None) -> Path:
    return project.bundle(bundle) or Artefacts(project).ensure("starter").parent


def load_model(project: Project, bundle: Path | None) -> Model:
    return bundles.load(bundle_folder(project, bundle))


def _follow(project: Project, bundle: Path | Model | None) -> Callable[[], Path | Model]:
    """The bundle that the settings name now, which a release may have changed."""
    starter = functools.cache(lambda: Artefacts(project).ensure("starter").parent)
    return lambda: bundle or project.reread().bundle() or starter()


def _cues(project: Project) -> Classifier:
    return load_arrays(Classifier, Artefacts(project).ensure("cues"))


def load_reader(project: Project) -> TrainedReader:
    Artefacts(project).ensure("deberta")
    kinds = KindReader(shared_deberta(), shipped("reader"))
    return TrainedReader(shared_encoder(), _cues(project), kinds)


def load_safety_only(project: Project) -> Agent:
    artefacts, reader = Artefacts(project), load_reader(project)
    artefacts.ensure("backbone")
    judges = (load_judge(name, load_arrays(Correction, artefacts.ensure(name))) for name in ("risk", "answers"))
    return Agent(project.settings, project.texts, reader=reader, gate=Gate(*judges))


def load_selector(project: Project, bundle: Path | Model | None) -> BankSelector:
    index = LiveIndex(project.bank, _follow(project, bundle), shared_encoder())
    index.current().named(project.settings.steering.names)
    Artefacts(project).ensure("deberta")
    return BankSelector(index, Ranker(shipped_scorer(), Verifier.load()))


def _with_bank(agent: Agent, project: Project, bundle: Path | None) -> Agent:
    selector, encoder = load_selector(project, bundle), shared_encoder()
    verifier = selector.ranker.verifier
    recaps = Recaps(encoder, Quoter(agent.gate, encoder, _cues(project)))
    leader = ScriptedLeader(Library(project.bank, encoder), NoteTaker(encoder, verifier), recaps)
    return replace(agent, selector=selector, leader=leader)


def load_adviser(project: Project) -> Adviser:
    if not project.settings.adviser:
        raise HoldspaceError("No adviser is set. Put `adviser: {url: ..., model: ...}` in agent/settings.yml.")
    adviser = Adviser(project.settings.adviser, project.settings.personal_details)
    adviser.shown(["hello from frank"])  # so that no turn waits for de-identification to load
    return adviser


def load_ungated(project: Project, bundle: Path | Model | None) -> Agent:
    """For scoring replies offline. Its gate has only the patterns."""
    return Agent(project.settings, project.texts, reader=load_reader(project), selector=load_selector(project, bundle))


def load_whole(project: Project, bundle: Path | None) -> Agent:
    """For measuring, where a part that fails to load is an error. It has no adviser."""
    return _with_bank(load_safety_only(project), project, bundle)


def load_agent(project: Project, store: Store, bundle: Path | None = None) -> Agent:
    """A model that fails to load is logged and left out, since danger must get an answer even then."""
    agent, consequence = Agent(project.settings, project.texts), "Only plainly stated danger will be noticed"
    try:
        agent, consequence = load_safety_only(project), "The bank cannot be used"
        agent, consequence = _with_bank(agent, project, bundle), "The adviser will not be asked"
        agent = replace(agent, adviser=load_adviser(project) if project.settings.adviser else None)
    except Exception as error:
        log_fault(consequence, error)
    return replace(agent, store=store)


def open_store(project: Project) -> Store:
    """The configured Redis, or else memory."""
    return _redis_store(project, project.redis_url) if project.redis_url else MemoryStore()


def _redis_store(project: Project, url: str) -> RedisStore:
    return RedisStore(connect(url), project.settings.redis_prefix, project.settings.retention_days)


@contextmanager
def open_redis(project: Project) -> Iterator[RedisStore]:
    with redis_address(project, checked=False) as url, closing(_redis_store(project, url)) as store:
        yield store


@contextmanager
def redis_address(project: Project, checked: bool = True, must_own: bool = False) -> Iterator[str]:
    """Of the configured Redis, or else of the project's private one, which is started if it is not running."""
    with nullcontext(project.redis_url) if project.redis_url else private_redis(project.state, must_own) as url:
        if checked and not answers(url):
            raise HoldspaceError("Redis does not answer. Check redis_url in agent/settings.yml, and REDIS_URL.")
        yield url


def prepare(project: Project, bundle: Path | None) -> None:
    """Build what is missing where the user can see it, and refuse a bad model before any server starts."""
    for name in SERVING:
        Artefacts(project).ensure(name)
    load_model(project, bundle)
