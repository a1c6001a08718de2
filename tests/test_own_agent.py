"""From a service's transcripts to its own agent: de-identification, mining, adapting, naming and tagging."""

import csv
import json
import re
import shlex
import unicodedata
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, holdspace

from holdspace.bank import mining
from holdspace.bank.bank import load_bank
from holdspace.corpus.conversation import Conversation, Turn
from holdspace.corpus.deidentify import deidentify
from holdspace.corpus.readers import read_corpus
from holdspace.errors import HoldspaceError
from holdspace.evaluation.selection import examples_of
from holdspace.evaluation.shortlists import fits
from holdspace.evaluation.tagging import NameAndMatch
from holdspace.launch.project import Project
from holdspace.launch.releases import release, roll_back
from holdspace.model import bundles
from holdspace.model.action import Action
from holdspace.nlp.encoder import shared_encoder
from holdspace.training import report
from holdspace.training.job import Job
from holdspace.training.naming import carry_names
from holdspace.training.report import verdict

CONVERSATIONS = read_corpus(
    [ROOT / "training/conversations/work-and-money.jsonl", ROOT / "training/conversations/study.jsonl"]
).conversations


def planted(name):
    return [json.loads(line) for line in (Path(__file__).parent / name).read_text().splitlines()]


def traces(case, text):
    return [word for word in case["secret"] if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE)]


def mined(conversations, agent):
    return mining.mine(
        conversations, [], agent.reader.encoder, agent.selector.ranker.verifier, partial(fits, agent), 200
    )[0]


def cleaned(*texts, listed=(), names=()):
    (conversation,), _ = deidentify(
        [Conversation("a", tuple(Turn("client", text) for text in texts), names=names)], listed
    )
    return [turn.text for turn in conversation.turns]


@pytest.mark.parametrize("name", ["planted_details.jsonl", "planted_details_held_out.jsonl"])
def test_planted_details_are_removed_and_none_is_mined(name, loaded_agent):
    cases = planted(name)
    conversations, counts = deidentify([Conversation("a", (Turn("counsellor", case["text"]),)) for case in cases], [])
    missed = [case for case, c in zip(cases, conversations, strict=True) if traces(case, c.turns[0].text)]
    assert len(cases) == 200 and len(missed) <= 2 and counts.total() >= 198
    candidates = str([(own.text, own.assumes) for own in mined(conversations, loaded_agent)])
    assert not [case for case in cases if case["detail"] in candidates]


@pytest.mark.parametrize(
    ("said", "left"),
    {
        "We lost our home at 2256 Sycamore Bend.": "We lost our home at [place].",
        "my tumblr is wiltedmarigold": "my tumblr is [name]",
        "still got all of will's clothes": "still got all of [name]'s clothes",
        "it's oh seven seven double oh, nine two six one": "it's [contact]",
        "The reference was CR/48217/23.": "The reference was [identifier].",
        "she is at little acorns nursery": "she is at [organisation]",
    }.items(),
)
def test_no_part_of_a_detail_is_left(said, left):
    assert cleaned(said) == [left]


def test_names_in_capitals_go():
    (conversation,) = read_corpus([ROOT / "tests/cases/files/capitals_names.jsonl"]).conversations
    assert not re.search("FRANK|WOOD|DAWN|GREEN", cleaned(conversation.turns[0].text)[0], re.IGNORECASE)


@pytest.mark.parametrize(
    "respell",
    [lambda t: unicodedata.normalize("NFD", t), lambda t: t.replace(" ", "\xa0"), lambda t: t.replace("ll", "l\xadl")],
)
def test_a_detail_goes_however_its_letters_and_spaces_were_saved(respell, tmp_path):
    said = respell("my friend José Muñoz lives at 12 mill lane, born 3 march 1980")
    (path := tmp_path / "talk.txt").write_text(f"Client: {said}\nCounsellor: Go on.\n")
    (conversation,), _ = deidentify(read_corpus([path]).conversations, [])
    assert conversation.turns[0].text == "my friend [name] lives at [place], born [date]"


def test_ordinary_words_stay_and_listed_and_repeated_ones_go():
    ordinary = ["Hi. I dont know, I slept 4 hours last Monday and I'm gonna lose it.", "Mm-hmm. Well, how may I help?"]
    assert cleaned(*ordinary) == ordinary
    assert cleaned("I go to the blue  door on fridays", listed=["Blue Door"]) == ["I go to the [listed] on fridays"]
    assert cleaned("Hope said no, and I lost hope", names=("Hope Two",)) == ["[name] said no, and I lost hope"]


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Okay. So, um, you feel stuck between two choices.", "So you feel stuck between two choices."),
        ("I had that too. What helps you get through the evenings?", "What helps you get through the evenings?"),
        ("I'm sorry that you have had such a week.", "I'm sorry that you have had such a week."),
        ("Mm-hmm.", None),
        ("And you-you feel that it is too much.", None),
        ("My own drinking was a lot like yours.", None),
        ("You told [name] about it. How did you feel afterwards?", None),
        ("How did you feel about seeing Quillon there?", None),
        ("Grace, you feel stuck between two choices.", None),
        ("That took courage. Mark's silence has hurt you.", None),
        ("You feel alone since dawn said she was leaving.", None),
        ("Will you have time to rest after work?", "Will you have time to rest after work?"),
        ("You have not lost hope that it will change.", "You have not lost hope that it will change."),
        ("You should stop taking your medication for now.", None),
    ],
)
def test_what_is_mined(line, kept, loaded_agent):
    turns = Turn("client", "It has been a hard week"), Turn("counsellor", line), Turn("counsellor", line)
    candidates = mined([Conversation("a", turns)], loaded_agent)
    assert [candidate.text for candidate in candidates] == [kept] * bool(kept)


def test_a_reflection_assumes_what_it_says():
    assert (
        mining.in_first_person("It sounds like you're tired of your work worrying you.")
        == "I'm tired of my work worrying me"
    )


def test_twenty_conversations_adapt_the_starter_keep_names_and_leak_nothing(project, starter, tmp_path):
    cases, out = planted("planted_details.jsonl"), tmp_path / "ours"
    twenty = [
        replace(
            c,
            turns=(
                *c.turns,
                *(Turn(("client", "counsellor")[at % 2], case["text"]) for at, case in enumerate(cases[n::20])),
            ),
        )
        for n, c in enumerate(CONVERSATIONS[:20])
    ]
    (project / ".holdspace").mkdir()
    (project / ".holdspace" / starter.name).symlink_to(starter)
    bundles.save(base := bundles.load(starter), out, {}, {})
    holdspace("labels", "rename", base.actions[1].code, "our <b>name", "--model", out)
    model = Job(Project(project), out).run(twenty)
    assert [a.code for a in model.actions] == [a.code for a in base.actions]
    assert (model.actions[1].label, model.actions[1].doubtful) == ("our <b>name", False)
    assert bundles.read_manifest(out).data["adapted_from"] == base.version
    page = (out / bundles.REPORT).read_text()
    assert "At finding the true reply, the new model is" in page
    assert "added nothing" in verdict(base, base, examples_of(CONVERSATIONS[:3], shared_encoder()))
    assert "our &lt;b&gt;name" in page and "Usually followed by" in page and not re.search(r"src=|href=|<script", page)
    stored = re.sub(r"<style.*</style>|<[^>]*>", " ", page, flags=re.DOTALL) + " ".join(a.label for a in model.actions)
    unplanted = " ".join(turn.text for own in CONVERSATIONS[:20] for turn in own.turns)  # as in "missed the mark"
    assert not [case for case in cases if case["detail"] in stored and case["detail"] not in unplanted]


def test_names_follow_their_examples_and_poor_matches_are_flagged():
    def actions(*labels):
        return [Action(str(at), label, label, 0.1, {}, named=label.isupper()) for at, label in enumerate(labels)]

    before, now = np.repeat([0, 1, 2], 12), np.array([3] * 12 + [0] * 5 + [1] * 4 + [2] * 3 + [4] * 12)
    carried = carry_names(actions("v", "w", "sure", "y", "z"), actions("SURE", "SPLIT", "plain"), now, before)
    assert [(a.label, a.doubtful) for a in carried] == [
        ("SPLIT", True),
        ("w", False),
        ("sure 2", False),
        ("SURE", False),
        ("z", False),
    ]


def test_the_report_warns_of_collapse_and_of_a_baseline_that_wins(starter):
    model = bundles.load(starter)
    collapsed = replace(model, actions=[replace(a, share=float(at == 1)) for at, a in enumerate(model.actions)])

    def measured(ours):
        return {
            "examples": 999,
            "selection": {n: {"r_at_1": {"value": ours if n == "holdspace" else 20}} for n in report.SYSTEMS},
        }

    assert report.warnings(model, measured(30)) == []
    assert [warning.partition(":")[0] for warning in report.warnings(collapsed, measured(10))] == [
        "The codes have collapsed",
        "A baseline wins",
    ]


def test_a_supervisor_gets_each_turns_action_and_the_ratio(project):
    (project / "a.txt").write_text("Bo: =1+1\nAda: You feel worn out by it all.\nBo: yes\nAda: What would help most?\n")
    (tagged,) = json.loads(
        holdspace("labels", "tag", "a.txt", "--counsellor", "Ada", "--json", "--out", "a.csv", cwd=project).stdout
    )
    assert (tagged["reflections"], tagged["questions"], tagged["reflections_to_questions"]) == (1, 1, 1)
    assert "'=1+1" in (project / "a.csv").read_text() and ",asking " in (project / "a.csv").read_text()


def test_the_name_and_match_test(starter, loaded_agent, tmp_path):
    test = NameAndMatch(bundles.load(starter), loaded_agent.reader.encoder)
    texts = [turn.text for c in CONVERSATIONS for turn in c.turns if turn.role == "counsellor"]

    def fill(source, name, column, value):
        rows = list(csv.DictReader((tmp_path / source).read_text("utf-8-sig").splitlines()))
        with (tmp_path / name).open("w") as file:
            (writer := csv.DictWriter(file, rows[0])).writeheader()
            writer.writerows(row | {column: value(row)} for row in rows)
        return tmp_path / name

    test.write_naming(texts, tmp_path / "names.csv")
    names = fill("names.csv", "named.csv", "name", lambda row: "asks" if row["example 1"].endswith("?") else "")
    test.write_matching(texts, names, tmp_path / "match.csv")
    sheets = [fill("match.csv", name, "matches", lambda row: "Yes" if "?" in row["text"] else "n") for name in "ab"]
    found = test.score(sheets)
    assert found["match_rate"] > found["match_rate_of_other_actions"] + 30 and found["fleiss_kappa"] == 1


@pytest.mark.parametrize("settings", ["region: uk", "model:   # ours\nregion: uk\n", "Model: ''\nregion: uk"])
def test_a_release_changes_only_the_model_and_rolls_back(project, starter, settings):
    (project / "agent/settings.yml").write_text(settings)
    copy = release(Project(project), starter)
    assert (Project(project).bundle(), Project(project).settings.region) == (copy, "uk")
    assert roll_back(Project(project)) is None and Project(project).bundle() is None
    assert ("# ours" in (project / "agent/settings.yml").read_text()) == ("# ours" in settings)
    with pytest.raises(HoldspaceError, match="nothing to go back to"):
        roll_back(Project(project))


def test_a_name_given_during_a_release_outlasts_its_rollback(project, starter):
    code = bundles.read_manifest(starter).actions[1].code
    bundles.rename(release(Project(project), starter), code, "our own name")
    roll_back(Project(project))
    assert bundles.read_manifest(release(Project(project), starter)).actions[1].label == "our own name"


def test_the_documented_walk_through(data, project):
    """Runs the commands of docs/walkthrough.md as they stand, but for the download and the interactive ones."""
    (project / "corpora").mkdir()
    header, *rows = csv.reader((data / "annomi/AnnoMI-simple.csv").read_text().splitlines(keepends=True))
    with (project / "corpora/AnnoMI-simple.csv").open("w") as file:  # the start of each conversation, to be quick
        csv.writer(file).writerows([header, *(row for row in rows if int(row[header.index("utterance_id")]) < 14)])
    commands = re.findall(r"^holdspace (.*?)(?: +#.*)?$", (ROOT / "docs/walkthrough.md").read_text(), re.MULTILINE)
    for command in commands:
        if not command.startswith(("init", "download", "chat", "release rollback", "release compare", "bank revoke")):
            holdspace(*shlex.split(command), cwd=project)
    mined = [reply for reply in load_bank(project / "index") if reply.id.startswith("mined-")]
    assert sum(reply.approved for reply in mined) == 10 < len(mined) <= 100
    assert bundles.read_manifest(Project(project).bundle()).data["details_removed"]["name"] > 50
    lines = "".join(json.dumps({"conversation": r.id, "text": (r.assumes or [r.text])[0]}) + "\n" for r in mined[:30])
    sent = {
        json.loads(line)["reply_id"]
        for line in holdspace("reply", "--json", stdin=lines, cwd=project).stdout.splitlines()
    }
    assert set() < sent & {reply.id for reply in mined} <= {reply.id for reply in mined if reply.approved}
