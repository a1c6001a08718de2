import os
import shutil
import time
import uuid
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright
from stand_in import stand_in
from support import ROOT, Clock, Reviewed, Talk

from holdspace.agent.context import MemoryStore, SpareStore
from holdspace.launch.artefacts import SERVING, Artefacts
from holdspace.launch.assemble import load_agent
from holdspace.launch.private_redis import private_redis
from holdspace.launch.project import Project, create_project
from holdspace.review.repository import Reviews
from holdspace.storage.redis import RedisStore, connect

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

for name in ("REDIS_URL", "HOLDSPACE_PROJECT", "HOLDSPACE_TOKEN"):
    os.environ.pop(name, None)


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("HOLDSPACE_DATA"):
        pytest.skip("set HOLDSPACE_DATA to the folder of public corpora (docs/benchmarks.md)")
    return Path(os.environ["HOLDSPACE_DATA"])


@pytest.fixture(scope="session")
def starter():
    """The bundle that a first run trains. On a fresh machine, a second worker meanwhile builds the rest."""
    if os.environ.get("PYTEST_XDIST_WORKER") == "gw1":
        for name in SERVING:
            Artefacts(Project(ROOT)).ensure(name)
    return Artefacts(Project(ROOT)).ensure("starter").parent


@pytest.fixture(scope="session")
def loaded_agent(starter):
    agent = load_agent(Project(ROOT), MemoryStore(), starter)
    assert any(agent.selector.versions())
    return agent


@pytest.fixture
def agent(loaded_agent):
    return replace(loaded_agent, store=MemoryStore(), clock=Clock(), spare=SpareStore())


@pytest.fixture
def talk(agent):
    return Talk(agent)


@pytest.fixture
def project(tmp_path, starter):
    """A new project that uses the starter bundle, so that no test trains it again."""
    folder = tmp_path / "project"
    create_project(folder)
    (folder / "agent/settings.yml").write_text(f"model: {starter}\nregion: uk\n")
    return folder


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with private_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
def reviews(agent, redis_url):
    store = RedisStore(connect(redis_url), uuid.uuid4().hex, retention_days=30)
    agent.clock.now = time.time()  # Redis stamps the audit trail by its own clock
    return Reviews(store, agent.settings, agent.texts, agent.clock)


@pytest.fixture
def reviewed(agent, reviews):
    return Reviewed(replace(agent, store=reviews.store), reviews)


@pytest.fixture(scope="module")
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("put Chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def browser(chromium):
    with chromium.new_context() as context:
        problems = []
        context.on("weberror", lambda problem: problems.append(problem.error))
        yield context
        assert not problems


@pytest.fixture
def provider():
    with stand_in() as server:
        yield server
