"""What earlier releases stored. A folder of `samples` is never edited: a new format adds another."""

import gzip
import json
import shutil

import pytest
from support import ROOT, holdspace

from holdspace.index.bank import load_bank
from holdspace.review.accounts import Accounts
from holdspace.runtime import channels
from holdspace.runtime.project import Project
from holdspace.runtime.releases import roll_back
from holdspace.stores.backup import restore
from holdspace.training.recipe import load_recipe

FIRST = ROOT / "tests/samples/1"


def test_a_bundle_ranks_as_it_did():
    request = (FIRST / "ranking.json").read_text()
    (scores,) = json.loads(holdspace("rank", "--model", FIRST / "bundle", stdin=request).stdout)["scores"]
    assert scores == pytest.approx(json.loads(request)["scores"][0], abs=0.3)  # int8 differs between processors


def test_a_project_opens_without_the_files_that_came_later(tmp_path):
    project = Project(shutil.copytree(FIRST / "project", tmp_path / "project"))
    assert (project.settings.retention_days, project.settings.review.mode) == (30, "flagged")
    assert [reply.approved for reply in load_bank(project.bank)] == [True] * 4
    assert load_recipe([project.path("training/recipes")], "default").dropout == 0.3
    command, _ = channels.server(project, "127.0.0.1", 1, {})
    assert "channels.gateway.Rest" in command[command.index("--credentials") + 1].read_text()
    (project.root / "models/releases").mkdir(parents=True)
    shutil.copy(FIRST / "history.json", project.root / "models/releases")
    assert roll_back(project) is None


def test_a_conversation_goes_on_from_its_context(reviewed, desk):
    desk.client.hset(desk.store.key("c"), mapping={"context": (FIRST / "context.json").read_text(), "revision": 2})
    assert "Are you safe" in reviewed("yes")[-1]
    assert desk.store.load("c")[0].history[0].text == "I lost my job"


def test_a_backup_holds_the_queue_the_outbox_the_logins_and_the_trail(reviewed, desk, tmp_path):
    (tmp_path / "backup.gz").write_bytes(gzip.compress((FIRST / "backup.jsonl").read_bytes()))
    restore(desk.store, tmp_path / "backup.gz")
    assert [(case.conversation, case.draft.flag) for case in desk.cases("queue")] == [("b", "crisis")]
    assert desk.verify() == 6
    assert Accounts(desk).log_in("first", "a long enough password", "here")
    assert "What happened?" in reviewed("hello?", "a")
