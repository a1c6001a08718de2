import gzip
import json

import pytest
from ftfy import fix_encoding
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import holdspace

from holdspace.corpus.conversation import Conversation, Turn
from holdspace.corpus.readers import read_corpus
from holdspace.errors import HoldspaceError

EXPECTED = (Turn("client", "N/A"), Turn("counsellor", "Go on, please.", "question"))
PLAIN = {
    "id": 7,
    "turns": [{"role": "client", "text": "N/A"}, {"role": "counsellor", "text": "Go on, please.", "label": "question"}],
}
HEADER = "transcript_id,utterance_id,interlocutor,utterance_text,main_therapist_behaviour\n"
ROWS = ["7,0,client,N/A,n/a\n", '7,1,therapist,"Go on, please.",question\n']
FILES = {
    "plain.jsonl": json.dumps(PLAIN),
    "saved-on-windows.jsonl": "\ufeff\r\n" + json.dumps(PLAIN).replace("counsellor", "Counselor ") + "\r\n\r\n",
    "indented.json": json.dumps(PLAIN, indent=2),
    "esconv.txt": '{"dialog": [{"speaker": "usr", "text": "N/A"}, '
    '{"speaker": "sys", "text": "Go on, please.", "strategy": "Question"}]}',
    "esconv.json": '[{"dialog": [{"speaker": "seeker", "content": "N/A", "annotation": {}},\n'
    '{"speaker": "supporter", "content": "Go on, please.", "annotation": {"strategy": "Question"}}]}]',
    "annomi.csv": HEADER + "".join(ROWS),
    "sorted-and-repeated.csv": HEADER + ROWS[1] * 2 + ROWS[0],
    "titled.CSV": "Export\n\nTranscript ID;Interlocutor;Utterance Text;main_therapist_behaviour\n"
    "7;Client;N/A\n;;;\n7;THERAPIST;Go on, please.;Question\n",
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("zipped", [False, True])
def test_every_form_gives_the_same_turns(tmp_path, name, zipped):
    path = tmp_path / (f"{name}.gz" if zipped else name)
    path.write_bytes(gzip.compress(FILES[name].encode()) if zipped else FILES[name].encode())
    (conversation,) = read_corpus([path]).conversations
    assert conversation.turns == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", b"", "holds no conversation"),
        ("a.jsonl", FILES["plain.jsonl"].encode() + b"\n{broken", "line 2, is not valid JSON"),
        ("a.jsonl", b'{"turns": [{"role": "host", "text": "x"}]}', "the role 'host' is unknown"),
        ("a.jsonl", b'{"lines": []}', 'list of "turns"'),
        ("a.jsonl", b"[" * 100_000, "nested too deeply"),
        ("a.jsonl.gz", b"not zipped", "Cannot read"),
        ("a.csv", b"\x81\x8d", "not text in UTF-8"),
        ("a.csv", b"who,said\n", "no header row"),
        ("a.csv", (HEADER + '7,0,client,"never closed,n/a\n7,1,therapist,Go on,question\n').encode(), "quote"),
        ("a.csv", (HEADER + "7,0,client,a,n/a\n7,0,client,b,n/a\n").encode(), "same utterance_id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(HoldspaceError, match=cause):
        read_corpus([tmp_path / name])


texts = (
    st.text(st.characters(exclude_categories=("Cc", "Cs"), exclude_characters="\xa0"), min_size=1)
    .map(str.strip)
    .filter(lambda text: text and fix_encoding(text) == text)  # garbled text is mended on purpose
)
turns = st.lists(
    st.builds(Turn, st.sampled_from(["client", "counsellor"]), texts),
    min_size=1,
)


@given(turns, st.booleans())
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_text_survives_the_plain_format(tmp_path, turns, escaped):
    record = {"turns": [{"role": turn.role, "text": turn.text} for turn in turns]}
    (tmp_path / "a.jsonl").write_text(json.dumps(record, ensure_ascii=escaped))
    assert list(read_corpus([tmp_path]).conversations[0].turns) == turns


@given(turns)
def test_merging_alternates_and_loses_no_word(turns):
    merged = Conversation("a", tuple(turns)).merged().turns
    assert all(merged[at].role != merged[at - 1].role for at in range(1, len(merged)))
    assert " ".join(turn.text for turn in merged) == " ".join(turn.text for turn in turns)


def test_inspect_shows_turns_unmerged_and_what_was_skipped(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text(json.dumps({"id": "x", "turns": [{"role": "client", "text": text} for text in ("a", "", "b")]}))
    assert json.loads(holdspace("inspect", path, "--json").stdout) == {
        "conversations": 1,
        "turns": [{"conversation": "x", "role": "client", "text": text} for text in "ab"],
        "skipped": [{"file": str(path), "line": 1, "reason": "a message with no text"}],
    }


@pytest.mark.parametrize(
    ("files", "conversations", "messages"),
    [
        (["annomi/AnnoMI-simple.csv"], 133, 9_699),
        (["annomi/AnnoMI-full.csv"], 133, 9_699),
        (["esconv/train.txt", "esconv/valid.txt", "esconv/test.txt"], 1_300, 38_365),
        (["esconv/ESConv.rebuilt.json.gz"], 1_300, 38_365),
    ],
)
def test_the_public_corpora_have_their_published_sizes(data, files, conversations, messages):
    corpus = read_corpus([data / name for name in files])
    assert len(corpus.conversations) == conversations
    assert sum(len(conversation.turns) for conversation in corpus.conversations) == messages
