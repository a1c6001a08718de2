"""One exchange, in every format that a service may have it in."""

import gzip
import hashlib
import io
import json
import tarfile
import zipfile
from dataclasses import replace

import docx
import openpyxl
import pytest
from docx.oxml import OxmlElement
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, holdspace

from holdspace.corpus.download import SOURCES, download
from holdspace.corpus.messages import Hints
from holdspace.corpus.readers import read_corpus
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_text

SAID = [
    ("counsellor", "Here's the thing: how are you?"),
    ("client", "N/A"),
    ("counsellor", "Go on."),
    ("client", "null"),
]
A, B, C, D = (text for _, text in SAID)
NAMED = Hints(counsellors=("ada one",))
ROWS = [("Therapist", A), ("Patient", B), ("Therapist", C), ("Patient", D)]


def cues(template, heading=""):
    names = ("Ada One", "Bo Two") * 2
    return heading + "".join(
        template.format(n=n + 1, name=name, text=text)
        for n, (name, (_, text)) in enumerate(zip(names, SAID, strict=True))
    )


def table(header, template):
    return (
        header + "\n" + "".join(template.format(n=n, who=who, text=text) + "\n" for n, (who, text) in enumerate(ROWS))
    )


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["Notes on the export"])
    sheet = book.create_sheet("Monday")
    for row in (["Export"], [], ["Session", "Speaker", "Message"], *((1, *row) for row in ROWS)):
        sheet.append(row)
    return saved(book)


def document(as_table):
    made = docx.Document()
    made.add_heading("Session notes")
    for who, text in ROWS:
        if as_table:
            cells = made.add_table(1, 2).rows[0].cells
            cells[0].text, cells[1].text = who, text
        else:
            made.add_paragraph().add_run(f"{who}: ").bold = True
            made.paragraphs[-1].add_run(text)
    return saved(made)


def word_file(*blocks):
    """A block is a paragraph or a table's rows. A row of one cell is merged across the table."""
    made = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            made.add_paragraph(block)
            continue
        for row, texts in zip(made.add_table(len(block), len(block[0])).rows, block, strict=True):
            cells = row.cells if texts[1:] else [row.cells[0].merge(row.cells[-1])]
            for cell, text in zip(cells, texts, strict=True):
                cell.text = text
    return saved(made)


def tracked():
    made = docx.Document(io.BytesIO(document(as_table=False)))
    run, paragraph = made.paragraphs[1].runs[1]._r, made.paragraphs[2]._p
    for inner, tags in ((run, ["w:ins"]), (paragraph, ["w:sdt", "w:sdtContent"])):
        for tag in tags:
            inner.addprevious(wrapper := OxmlElement(tag))
            wrapper.append(inner)
    return saved(made)


CHAT = [{"role": "assistant" if role == "counsellor" else "user", "content": text} for role, text in SAID]
EVENTS = [{"event": "bot" if role == "counsellor" else "user", "text": text} for role, text in SAID]
BY_ROLE = {
    "a.csv": table("Role,Text", "{who},{text}"),
    "a.tsv": table("conversation id\tname\tspeaker\tutterance", "1\tSomeone {n}\t{who}\t{text}"),
    "newest-first.csv": "\n".join(reversed(table("", "2026-01-01T10:0{n}:00;{who};{text}").split("\n"))).replace(
        "\n", "timestamp;sender;body\n", 1
    ),
    "wide-digits.csv": table("session,role,text", "1,{who},{text}").replace("1", "\uff11", 1),
    "first-id-empty.csv": table("session,role,text", "1,{who},{text}").replace("1,", ",", 1),
    "turn-ids.csv": table("id,speaker,text", "{n},{who},{text}"),
    "a.txt": table("Session 4\nDate: 3 May\n", "{who}: {text}"),
    "timed.txt": table("", "[00:0{n}:10] {who} 1: {text}\n"),
    "time-after.txt": table("", "{who} (10:0{n}):\n{text}\n"),
    "wrapped.txt": table("", "{who}: {text}").replace("how are", "how\n  are"),
    "a.md": table("# Session\n", "**{who}:** {text}\n"),
    "list.md": table("", "- **{who}**: {text}"),
    "front.txt": table("Client: Bo Two\nCounsellor: Ada One\nDate: 3 May\n", "{who}:{text}")
    + "\n## Notes\nSeemed low.\n",
    "ranges.md": table("", "**[00:0{n}.0 --> 00:09.0] {who}:** {text}"),
    "dashes.txt": table("", "{who} - {text}"),
    "table.md": table("| Speaker | Text |\n|---|---|", "| {who} | {text} |"),
    "merged.csv": table("Counsellor,Ada,Client,Bo\nSession #,Speaker,Dialogue", ",{who}:,{text}").replace(
        "\n,", "\n7,", 1
    ),
    "restarts.csv": table("turn,role,text", "{n},{who},{text}").replace("2,", "0,").replace("3,", "1,"),
    "reversed.csv": "time,role,text\n" + "\n".join(table("", "13/03/2026 10:0{n},{who},{text}").split("\n")[::-1]),
    "sides.csv": f"Counsellor,Client\n{A},{B}\n{C},{D}\n",
    "arrays.jsonl": json.dumps(CHAT) + "\n[]\n",
    "a.xlsx": workbook(),
    "a.docx": document(as_table=False),
    "table.docx": document(as_table=True),
    "tracked.docx": tracked(),
    "sides.docx": word_file([("Counsellor", "Client"), (A, B), (C, D)]),
    "cover.docx": word_file([("Client", "Bo Two"), ("Counsellor", "Ada One")], *map(": ".join, ROWS)),
    "signed.docx": word_file([("Speaker", "Text"), *ROWS[:2], ("[Break]",), *ROWS[2:]], "", [("Signed", "A", "May")]),
    "pandas.csv": table(",speaker,text", "{n},{who},{text}"),
    "unused-twice.csv": table("Speaker,Text,Code,Code", "{who},{text},a,b"),
    "date-and-time.csv": "Date,Time,Role,Text\n"
    + "\n".join(table("", "2026-03-13,10:0{n},{who},{text}").split("\n")[::-1]),
    "chat.jsonl": json.dumps({"messages": [{"role": "system", "content": "Listen."}, *CHAT]}),
    "parts.json": json.dumps(
        {"messages": [m | {"content": [{"type": "text", "text": m["content"]}]} for m in CHAT]}, indent=1
    ),
    "each.jsonl": "\n".join(json.dumps({"chat_id": 1, **message}) for message in CHAT),
    "tracker.json": json.dumps({"sender_id": "a", "events": [{"event": "action", "name": "action_listen"}, *EVENTS]}),
    "events.jsonl": "\n".join(json.dumps({"sender_id": "a", **event}) for event in EVENTS),
}
BY_NAME = {
    "otter.txt": cues("{name}  0:0{n}\n{text}\n\n") + "Transcribed by https://otter.ai\n",
    "teams.docx": word_file("Session", *cues("{name}   0:0{n}\n{text}|").split("|")),
    "close.docx": word_file("Session", *cues("{name} 0:0{n}\n{text}|").split("|")),
    "teams.vtt": cues(
        "a1/{n}-0\n00:00:0{n}.000 --> 00:00:09.000\n<v {name}>{text}</v>\n\n", "WEBVTT\n\nNOTE made by: a program\n\n"
    ),
    "zoom.vtt": cues("{n}\n00:00:0{n}.000 --> 00:00:09.000\n{name}: {text}\n\n", "WEBVTT\n\n"),
    "a.srt": cues("{n}\r\n00:00:0{n},000 --> 00:00:09,000\r\n{name}: <i>{text}</i>\r\n\r\n"),
    "android.txt": cues("1/2/26, 9:0{n}\u202fPM - {name}: {text}\n", "1/2/26, 9:00 PM - Bo Two joined\n"),
    "iphone.txt": cues("[01.02.2026, 21:0{n}:00] {name}: {text}\n")
    + "\u200e[01.02.2026, 21:09:00] Bo Two: \u200eimage omitted\n",
    "french.txt": cues("01/02/2026 à 21:0{n} - {name}:\u00a0{text}\n") + "01/02/2026 à 21:09 - Bo Two: <Médias omis>\n",
    "names.csv": cues("{name},{text}\n", "Speaker,Text\n"),
}


def read(path, content, hints=Hints()):  # noqa: B008
    data = content if isinstance(content, bytes) else content.encode()
    path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)
    return read_corpus([path], hints)


def said(corpus):
    return [(turn.role, turn.text) for conversation in corpus.conversations for turn in conversation.turns]


@pytest.mark.parametrize("name", BY_ROLE)
@pytest.mark.parametrize("zipped", ["", ".gz"])
def test_role_words_need_no_flags(tmp_path, name, zipped):
    corpus = read(tmp_path / f"{name}{zipped}", BY_ROLE[name])
    assert said(corpus) == SAID and len(corpus.conversations) == 1


@pytest.mark.parametrize("name", BY_NAME)
def test_names_are_listed_and_settled_by_a_flag(tmp_path, name):
    with pytest.raises(HoldspaceError, match=r"'Ada One' \(2\), 'Bo Two' \(2\).*--counsellor"):
        read(tmp_path / name, BY_NAME[name])
    for hints in (NAMED, Hints(clients=("Bo Two",))):
        assert said(read_corpus([tmp_path / name], hints)) == SAID


EXPORTS = ROOT / "tests/cases/files"
READINGS = json.loads((EXPORTS / "files.json").read_text())


@pytest.mark.parametrize("name", READINGS)
def test_an_export_is_read_as_it_was_said(name):
    corpus = read_corpus([EXPORTS / name], Hints(counsellors=(READINGS[name]["counsellor"],))).believed()
    assert said(corpus) == [*zip(("counsellor", "client") * 3, READINGS[name]["turns"], strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "My wife has left",
            "He left the call",
            'I liked "the quiet"',
            'You said "Go on."',
            "x < y and b > a",
            "I <3 it",
        ),
        *("On Monday he wrote:\nnever again", "Things I need:\n- sleep\n- time\nThanks", "I sent a photo."),
    ],
)
def test_speech_that_looks_like_noise_stays(tmp_path, text):
    turns = [{"role": "counsellor", "text": "Go on."}, {"role": "client", "text": text}]
    assert said(read(tmp_path / "a.jsonl", json.dumps({"turns": turns})))[1] == ("client", text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (table("role,text", "client,{text}"), "every turn is the client's"),
        (table("role,text", "{who},<x:t>{text}</x:t>"), "markup"),
        (table("id,session,role,text", "{n},{n},{who},{text}") + "4,4,client,a\n", "one speaker"),
        ("time,role,text\n" + "".join(f"10:0{n},client,a\n10:0{n - 1},coach,b\n" for n in (9, 6, 7, 2)), "backwards"),
    ],
    ids=range(4),
)
def test_an_implausible_reading_stops_with_its_cause(tmp_path, content, cause):
    with pytest.raises(HoldspaceError, match=cause):
        read(tmp_path / "a.csv", content).believed()
    if cause == "markup":
        for command in (["inspect"], ["train", "--out", tmp_path / "model"]):
            assert cause in holdspace(*command, tmp_path / "a.csv", status=1).stderr


@given(
    st.text(st.sampled_from([*"abc de,.\n’“”é£€–…ü"]), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_a_file_says_the_same_however_it_was_saved(tmp_path, words, encoding):
    (tmp_path / "a.csv").write_bytes((text := f"speaker,text\nclient,{words}").encode(encoding))
    assert read_text(tmp_path / "a.csv") == text


ONCE = table("", "{who},{text}").strip()
TWICE = {
    "two.docx": word_file("Session 1", [("Speaker", "Text"), *ROWS], "Session 2", [("Speaker", "Text"), *ROWS]),
    "dividers.csv": f"Speaker,Text\nSession 1,\n{ONCE}\n,Session 2\n{ONCE}",
    "clients.csv": table("Client ID,Session,Speaker,Text", "a,1,{who},{text}") + table("", "b,1,{who},{text}"),
}


@pytest.mark.parametrize("name", TWICE)
def test_two_sessions_stay_apart(tmp_path, name):
    corpus = read(tmp_path / name, TWICE[name])
    assert said(corpus) == SAID * 2 and len(corpus.conversations) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Therapist,Client,Date\nAda One,Bo Two,3 May", "no conversation"), ("Role,Text,Text\nclient,a,b", "two columns")],
)
def test_a_rota_and_a_repeated_column_are_refused(tmp_path, content, cause):
    with pytest.raises(HoldspaceError, match=cause):
        read(tmp_path / "a.csv", content)


def test_numbered_speakers_are_not_the_role_word(tmp_path):
    with pytest.raises(HoldspaceError, match="'Speaker 1'"):
        read(tmp_path / "a.txt", "Speaker 1  0:01\nHello.\n\nSpeaker 2  0:02\nHi.\n")


@pytest.mark.parametrize(
    ("name", "content", "roles"),
    [
        (
            "a.vtt",
            BY_NAME["zoom.vtt"].replace("Bo Two", "bo's phone", 1).replace("Ada One: Go", "Ada One (Host): Go"),
            "ABAB",
        ),
        ("a.txt", "Ada One  0:01\nWhen?\n\nBo  0:05\nAround 3:30\n", "AB"),
        ("a.txt", "Session 1 10:00\n\nClient: a\nRemember: b\nTherapist: c", "BA"),
        ("a.tsv", 'role\ttext\nclient\t"Useless" he said\n', "B"),
        ("a.txt", "Client: a\n10:00" + " " * 100_000 + "x", "B"),
    ],
    ids=range(5),
)
def test_words_go_to_whoever_said_them(tmp_path, name, content, roles):
    assert "".join("AB"[role == "client"] for role, _ in said(read(tmp_path / name, content, NAMED))) == roles


def test_a_misspelt_flag_makes_nobody_a_client(tmp_path):
    with pytest.raises(HoldspaceError, match="Ada One"):
        read(tmp_path / "a.vtt", BY_NAME["zoom.vtt"], Hints(counsellors=("Ada",)))


@pytest.mark.parametrize(
    ("header", "cause", "hints"),
    [
        ("party,said,other", "party, said, other.*--speaker-column", Hints(speaker_column="Party", text_column="said")),
        ("role,text,message", "text or message.*--text-column", Hints(text_column="text")),
    ],
)
def test_unclear_columns_are_listed_and_settled_by_a_flag(tmp_path, header, cause, hints):
    with pytest.raises(HoldspaceError, match=cause):
        read(tmp_path / "a.csv", table(header, "{who},{text},x"))
    assert said(read_corpus([tmp_path / "a.csv"], hints)) == SAID


def test_inspect_reads_a_mixed_folder_and_says_what_it_skipped(tmp_path):
    for name in ("a.txt", "a.csv", "android.txt"):
        (tmp_path / name).write_text((BY_ROLE | BY_NAME)[name])
    (tmp_path / "photo.jpg").write_bytes(b"\xff")
    shown = holdspace("inspect", tmp_path, "--counsellor", "Ada One").stdout
    for part in (
        "3 conversations",
        "as a WhatsApp export",
        "a.txt, line 2",
        "android.txt, line 1: a notice",
        "photo.jpg",
    ):
        assert part in shown


def test_an_archive_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("holdspace.files.reading.MAX_BYTES", 2**20)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(2**21))
    for name, content in (("a.docx", file.getvalue()), ("a.xlsx", file.getvalue()), ("a.txt.gz", bytes(2**21))):
        with pytest.raises(HoldspaceError, match="more than 1 MB"):
            read(tmp_path / name, content)


FRAGMENTS = st.sampled_from(
    [*'\n\n:,"{}[]<>*-1 ', "Client", "text", "role", "-->", "00:01.0", "<v a>", "1/2/26, 9:00 - "]
)


@given(st.lists(FRAGMENTS, max_size=40).map("".join), st.sampled_from(["txt", "csv", "vtt", "json", "xlsx", "docx"]))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=400)
def test_any_file_is_read_or_refused_with_a_message(tmp_path, content, suffix):
    try:
        assert all(text.strip() for _, text in said(read(tmp_path / f"a.{suffix}", content)))
    except HoldspaceError as error:
        assert str(tmp_path) in str(error)


@pytest.mark.parametrize(
    ("path", "counsellor", "conversations", "messages"),
    [
        ("formats/teams.vtt", "Alice Chen", 1, 4),
        ("formats/zoom.vtt", "Priya Raman", 1, 3),
        ("formats/otter.txt", "Alice Chen", 1, 2),
        ("formats/basic.srt", "Alice", 1, 2),
        ("formats/whatsapp_pokemon.txt", "Brock", 1, 18),
        ("formats/openai_toy_chat_fine_tuning.jsonl", "", 5, 15),
        ("formats/rasa_tracker_moodbot.json", "", 1, 2),
        ("empathetic_dialogues", "", 24_856, 107_247),
        ("physical_activity_counseling", "1", 44, 773),
    ],
)
def test_real_samples(data, path, counsellor, conversations, messages):
    corpus = read_corpus([data / path], Hints(counsellors=(counsellor,) * bool(counsellor)))
    assert (len(corpus.conversations), len(said(corpus))) == (conversations, messages)


def test_a_download_shows_its_licence_first_and_checks_the_checksum(tmp_path, provider):
    provider.files["/a"] = content = BY_ROLE["a.csv"].encode()
    options = ("download", "AnnoMI", "--out", tmp_path, "--url", f"{provider.url}/a")
    refused = holdspace(*options, status=1)
    assert "Public Domain" in refused.stdout and "--accept-licence" in refused.stderr
    assert "checksum" in holdspace(*options, "--accept-licence", status=1).stderr
    assert list(tmp_path.iterdir()) == []
    download(replace(SOURCES["annomi"], sha256=hashlib.sha256(content).hexdigest()), tmp_path, f"{provider.url}/a")
    assert said(read_corpus([tmp_path])) == SAID


def test_empathetic_dialogues_is_unpacked_into_the_plain_format(tmp_path, provider):
    rows = b'conv_id,utterance_idx,utterance\nhit:1,1,Well_comma_ "no\nhit:1,2,Why?\n'
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as tar:
        (member := tarfile.TarInfo("empatheticdialogues/train.csv")).size = len(rows)
        tar.addfile(member, io.BytesIO(rows))
    provider.files["/a"] = file.getvalue()
    holdspace("download", "empathetic-dialogues", "--out", tmp_path, "--url", f"{provider.url}/a", "--accept-licence")
    assert said(read_corpus([tmp_path])) == [("client", 'Well, "no'), ("counsellor", "Why?")]
