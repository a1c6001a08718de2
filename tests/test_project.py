import pytest
from support import ROOT, holdspace

from holdspace.corpus.readers import read_corpus
from holdspace.errors import HoldspaceError
from holdspace.launch.artefacts import Artefacts
from holdspace.launch.processes import LOOPBACK, free_port
from holdspace.launch.project import FILES, Project


def test_init_writes_a_project_and_overwrites_nothing(tmp_path):
    holdspace("init", tmp_path)
    assert all((tmp_path / name).exists() for name in FILES)
    assert "already has" in holdspace("init", tmp_path, status=1).stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("regoin: uk", "Did you mean 'region'"),
        ("safety: {threshold: 7}", "safety, threshold: .*less than 1"),
        ("format: 2", "Upgrade"),
        ("region: uk\nregion: us", "twice"),
        ("region: [", "not valid YAML"),
        ("a: " + "[" * 100 + "]" * 100, "levels deep"),
        ("a: &x [1]\nb: *x", "alias"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_settings_get_their_cause(project, text, cause):
    (project / "agent/settings.yml").write_text(text)
    with pytest.raises(HoldspaceError, match=cause):
        _ = Project(project).settings


def test_doctor_names_each_fault_and_its_mend(project):
    assert "never checked: call Samaritans" in holdspace("doctor", cwd=project).stdout
    (project / "agent/settings.yml").write_text(
        f"region: ukk\nmodel: gone\nredis_url: redis://:secret@{LOOPBACK}:{free_port()}"
    )
    output = holdspace("doctor", cwd=project, status=1).stdout
    assert all(part in output for part in ("Did you mean 'uk'", "is not a bundle", "does not answer"))
    assert "secret" not in output


def test_new_risk_examples_bring_a_new_classifier(project):
    artefacts = Artefacts(Project(project))
    before = artefacts.path("risk")
    (project / "agent/risk/ours.yml").write_text("groups: [{level: crisis, messages: [code purple]}]")
    assert artefacts.path("risk") != before
    with pytest.raises(HoldspaceError, match=r"ours\.yml.*need `kinds`"):
        artefacts.ensure("risk")


def test_the_starter_conversations_are_many_and_long():
    conversations = read_corpus([ROOT / "training/conversations"]).conversations
    assert len({conversation.id for conversation in conversations}) == len(conversations) >= 200
    assert sum(len(conversation.turns) >= 12 for conversation in conversations) > 0.75 * len(conversations)
