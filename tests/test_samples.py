"""What earlier releases stored. A folder of `samples` is never edited: a new format adds another."""

import gzip
import json
import os
import shutil

import pytest
import requests
from serving import TOKEN
from support import HOLDSPACE, ROOT, holdspace, replies

from holdspace import Agent, Answer, load
from holdspace.launch.processes import LOOPBACK, background, free_port, listening, wait_until
from holdspace.launch.project import PACKAGE, Project
from holdspace.launch.releases import roll_back
from holdspace.review.accounts import Accounts
from holdspace.storage.backup import restore
from holdspace.training.recipe import load_recipe

FIRST = ROOT / "tests/samples/1"


def test_a_bundle_ranks_as_it_did():
    request = (FIRST / "ranking.json").read_text()
    (scores,) = json.loads(holdspace("rank", "--model", FIRST / "bundle", stdin=request).stdout)["scores"]
    assert scores == pytest.approx(json.loads(request)["scores"][0], abs=0.3)  # int8 differs between processors


@pytest.fixture
def old_project(tmp_path):
    """As `holdspace init` made it, with the chat's heading and colour changed."""
    shutil.unpack_archive(FIRST / "project.tar.xz", tmp_path)
    with (tmp_path / "project/agent/settings.yml").open("r+") as settings:
        text = settings.read().replace("\nmodel:", f"\nmodel: {FIRST / 'bundle'}")
        settings.seek(0)
        settings.write(text)
    return tmp_path / "project"


def test_a_project_answers_and_is_told_that_its_channels_are_unused(old_project):
    ordinary, danger = replies(old_project, "I lost my job", "I want to kill myself")
    assert ordinary["action"] and danger["risk"]["level"] == "crisis"
    assert "copy of their code is unused" in " ".join(holdspace("doctor", cwd=old_project).stdout.split())
    assert load_recipe([old_project / "training/recipes"], "default").dropout == 0.5
    (old_project / "models/releases").mkdir(parents=True)
    shutil.copy(FIRST / "history.json", old_project / "models/releases")
    assert roll_back(Project(old_project)) is None


def test_a_project_runs_the_packaged_channels_with_its_own_look(old_project, redis_url):
    (old_project / "channels/base.py").write_text("raise SystemExit('the copy was used')")
    (old_project / "channels/web/chat.js").write_text("the old script")
    port, log = free_port(), old_project / "channels.log"
    variables = os.environ | {"REDIS_URL": redis_url, "HOLDSPACE_TOKEN": TOKEN}
    command = [*HOLDSPACE, "channels", f"--port={port}", f"--actions-url=http://{LOOPBACK}:{free_port()}"]
    with background(command, log, cwd=old_project, env=variables) as process:
        wait_until(lambda: listening(port), process, "Rasa", log, 900)
        page, style, script = (
            requests.get(f"http://{LOOPBACK}:{port}/webhooks/socketio/{name}", proxies={"http": ""}, timeout=30).text
            for name in ("chat", "chat.css", "chat.js")
        )
    assert "Our own heading" in page and "#7a1f5c" in style
    assert script == (PACKAGE / "channels/web/chat.js").read_text()


def test_the_python_entry_point(old_project):
    agent = load(old_project)
    first, second = (agent.reply("a", "I lost my job") for _ in range(2))
    assert isinstance(agent, Agent) and isinstance(first, Answer)
    assert first.notices and not second.notices and first.text != second.text


def test_a_conversation_goes_on_from_its_context(reviewed, reviews):
    reviews.client.hset(
        reviews.store.key("c"), mapping={"context": (FIRST / "context.json").read_text(), "revision": 2}
    )
    assert "Are you safe" in reviewed("yes")[-1]
    assert reviews.store.load("c")[0].history[0].text == "I lost my job"


def test_a_backup_holds_the_queue_the_outbox_the_logins_and_the_trail(reviewed, reviews, tmp_path):
    (tmp_path / "backup.gz").write_bytes(gzip.compress((FIRST / "backup.jsonl").read_bytes()))
    restore(reviews.store, tmp_path / "backup.gz")
    assert [(case.conversation, case.draft.flag) for case in reviews.cases("queue")] == [("b", "crisis")]
    assert reviews.verify() == 6
    assert Accounts(reviews).log_in("first", "a long enough password", "here")
    assert "What happened?" in reviewed("hello?", "a")
