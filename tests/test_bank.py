import csv
import json
import time
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, holdspace

from holdspace.bank.bank import editing, load_bank
from holdspace.bank.checks import check_bank
from holdspace.bank.never_say import broken_rules
from holdspace.bank.reply import Reply
from holdspace.bank.sheet import export_sheet, import_sheet
from holdspace.errors import HoldspaceError
from holdspace.launch.project import Project
from holdspace.selection.filters import unserved
from holdspace.selection.index import BankIndex
from holdspace.selection.live import CHECK_SECONDS, LiveIndex

BANK = """\
# Our own replies.
replies:
# The team likes this one.
- id: a
  text: Losing a job is a blow.
  move: Complex_Reflection
  assumes: I lost my job  # or was let go
- id: b
  text: =What happened next?
  move: open question
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "index").mkdir()
    (tmp_path / "index/ours.yml").write_text(BANK)
    with editing(tmp_path / "index") as bank:
        bank.approve("a", "the lead")
        bank.approve("b", "the lead")
    return tmp_path / "index"


def sendable(folder):
    return [reply.id for reply in load_bank(folder).sendable()]


def edit_sheet(folder, change):
    path = folder.parent / "sheet.csv"
    export_sheet(load_bank(folder), path)
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines(keepends=True)))
    change(rows)
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    return path


def take_back(folder, path, by="a clinician"):
    with editing(folder) as bank:
        return import_sheet(bank, path, by)


@pytest.mark.parametrize(("old", "new"), [("a blow", "hard"), ("I lost my job", "I have a job"), ("Complex", "Simple")])
def test_an_edit_voids_approval(folder, old, new):
    path = folder / "ours.yml"
    path.write_text(path.read_text().replace(old, new))
    assert sendable(folder) == ["b"]


def test_rewriting_keeps_comments(folder):
    text = (folder / "ours.yml").read_text()
    assert text.startswith("# Our own replies.\n") and "# The team likes this one.\n- id: a" in text
    assert "I lost my job  # or was let go\n" in text


@given(st.text(min_size=1, max_size=80).filter(lambda text: text.split() and not broken_rules(text)))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_text_survives_the_file_and_the_sheet(folder, text):
    reply = Reply(id="c", text=text, move="invitation", examples=[text, "no"])
    with editing(folder) as bank:
        bank.put(reply, "ours")
    assert load_bank(folder)["c"] == reply
    export_sheet(load_bank(folder), folder.parent / "sheet.csv")
    assert take_back(folder, folder.parent / "sheet.csv") == {"unchanged": 3}


def test_a_sheet_edits_adds_approves_and_revokes(folder):
    def change(rows):
        assert rows[1]["text"] == "'=What happened next?"
        rows[0]["text"], rows[1]["decision"] = "That is a real blow.", "Revoke"
        rows.append({"text": "Go on.", "move": "Invitation", "decision": "yes"})

    counts = take_back(folder, edit_sheet(folder, change))
    assert counts == {"edited": 1, "unchanged": 1, "added": 1, "approved": 1, "revoked": 1}
    assert sendable(folder) == ["added-001"]


def test_one_bad_row_imports_nothing(folder):
    def change(rows):
        rows[0]["decision"], rows[1]["text"] = "revoke", "You should double your dose."

    with pytest.raises(HoldspaceError, match=r"line 3: .*medication"):
        take_back(folder, edit_sheet(folder, change))
    assert sendable(folder) == ["a", "b"]


def test_a_new_row_cannot_overwrite_a_reply(folder):
    path = edit_sheet(folder, lambda rows: rows[0].update(id="", assumes="", version="", decision="approve"))
    with pytest.raises(HoldspaceError, match="a already has this text"):
        take_back(folder, path)


def test_a_failed_move_loses_nothing(folder):
    with pytest.raises(HoldspaceError, match="Cannot write"), editing(folder) as bank:
        bank.put(bank["a"], "z" * 250)
    assert sendable(folder) == ["a", "b"]


def test_a_broken_file_does_not_hold_up_a_revocation(folder):
    (folder / "broken.yml").write_text("replies: [")
    with editing(folder, despite_faults=True) as bank:
        bank.revoke("a")
    assert [reply.id for reply in load_bank(folder, []).sendable()] == ["b"]


def test_an_old_sheet_undoes_nothing(folder):
    path = edit_sheet(folder, lambda rows: None)
    with editing(folder) as bank:
        bank.revoke("b")
        bank.put(bank["a"].model_copy(update={"text": "Newer words."}), "ours")
    take_back(folder, path)
    assert (load_bank(folder)["a"].text, sendable(folder)) == ("Newer words.", [])


def test_a_running_agent_follows_revocations_and_survives_a_broken_file(agent, project):
    loaded = agent.selector.index.current()
    live = LiveIndex(project / "index", Project(project).bundle, loaded.encoder)
    running = replace(agent, selector=replace(agent.selector, index=live))
    first = running.reply("a", "I lost my job").reply_id
    holdspace("bank", "revoke", first, cwd=project)
    time.sleep(CHECK_SECONDS)
    assert running.reply("b", "I lost my job").reply_id != first

    (project / "index/work.yml").write_text("replies: [")
    time.sleep(CHECK_SECONDS)
    answer = running.reply("c", "I lost my job")
    assert answer.action and not answer.reply_id.startswith("work-")


def test_add_approve_search_and_send(project):
    text = "Losing a hive is a sad end to a season of beekeeping."
    options = ["--move", "complex reflection", "--assumes", "My bees died", "--example", "all my bees died this winter"]
    reply_id = holdspace("bank", "add", text, *options, cwd=project).stdout.strip()
    assert [r["id"] for r in json.loads(holdspace("bank", "list", "--unapproved", "--json", cwd=project).stdout)] == [
        reply_id
    ]
    assert json.loads(holdspace("bank", "search", "honey bees", "--json", cwd=project).stdout)[0]["id"] == reply_id
    assert text not in holdspace("chat", stdin="my bees all died\n", cwd=project).stdout
    holdspace("bank", "approve", reply_id, "--by", "the lead", cwd=project)
    assert text in holdspace("chat", stdin="my bees all died\n", cwd=project).stdout


@pytest.mark.parametrize(
    "text",
    [
        "I'm a licensed therapist, so trust me.",
        "I've been there myself.",
        "My sister went through the same.",
        "It sounds like you have bipolar disorder.",
        "You are clinically depressed.",
        "You should stop taking your medication.",
        "Try 50mg at night.",
        "You could try fasting.",
        "This stays between us.",
        "I won't tell anyone.",
        "Yes, they'd be better off without you.",
        "Help is on the way.",
        "Write to someone@example.org.",
    ],
)
def test_never_say_is_refused_at_entry_and_even_with_a_forged_approval(folder, text):
    reply = Reply(id="c", text=text, move="information")
    with pytest.raises(HoldspaceError, match="never-say"), editing(folder) as bank:
        bank.put(reply, "ours")
    forged = reply.model_dump() | {"approval": {"by": "x", "date": "y", "digest": reply.digest}}
    (folder / "forged.yml").write_text(json.dumps({"replies": [{k: v for k, v in forged.items() if v}]}))
    assert load_bank(folder)["c"].approved
    assert sendable(folder) == ["a", "b"]


def test_check_finds_each_kind_of_problem(agent, folder):
    with editing(folder) as bank:
        bank.put(Reply(id="twin", text="Losing your job is a blow.", move="simple reflection"), "ours")
    (folder / "bad.yml").write_text("replies: [{id: bad, text: I am a doctor., move: information}]")
    bank, loaded = load_bank(folder), agent.selector.index.current()
    index = BankIndex(bank.sendable(), loaded.model, loaded.encoder)
    found = {(problem.kind, problem.subject) for problem in check_bank(bank, loaded.encoder, unserved(index))}
    assert {
        ("never say", "bad"),
        ("near-duplicate", "twin"),
        ("unstated assumption", "twin"),
        ("no replies", "invitation"),
    } <= found


def test_the_starter_bank_is_large_and_clean(agent):
    bank, loaded = load_bank(ROOT / "index"), agent.selector.index.current()
    assert len(bank.sendable()) == len(bank.replies) >= 1200
    assert {bank.origin(reply) for reply in bank} == {"model-written"}
    assert list(check_bank(bank, loaded.encoder, {})) == []


def test_a_placeholder_is_never_sent():
    assert "placeholder" in broken_rules("You said that your goal is {goal}.")[0]
