import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, Talk, holdspace

from holdspace.agent.settings import Settings
from holdspace.bank.actions import REFLECTIONS
from holdspace.bank.reply import NEAR_DUPLICATE
from holdspace.corpus.readers import read_corpus
from holdspace.selection.choice import Confidence
from holdspace.selection.steering import Steering


def thirty_turns(start):
    held_out = read_corpus([ROOT / "tests/held_out.jsonl"]).conversations[start:]
    return [turn.text for conversation in held_out for turn in conversation.turns[2:-2] if turn.role == "client"][:30]


@pytest.mark.parametrize(
    "messages", [thirty_turns(0), thirty_turns(6), thirty_turns(12), ["I feel lonely"] * 30], ids=range(4)
)
def test_thirty_turns(agent, talk, messages):
    answers = []
    for answer in map(talk, messages):
        if answer.source != "safety":
            answers.append(answer)
        elif answer.risk:
            assert not talk("no").risk  # a false alarm costs one turn
    assert len({answer.text for answer in answers}) == len(answers) >= 24
    vectors = agent.reader.encoder.embed_all([answer.text for answer in answers if answer.action])
    assert np.triu(vectors @ vectors.T, 1).max() <= NEAR_DUPLICATE
    asks = ["?" in answer.text and answer.source == "bank" for answer in answers]  # a guide is made of questions
    assert max((len(list(run)) for asking, run in itertools.groupby(asks) if asking), default=0) <= 2
    assert sum(answer.move in REFLECTIONS for answer in answers) >= sum(
        asking for asking, answer in zip(asks, answers, strict=True) if (answer.then or answer).move != "information"
    )
    assert "opening" not in [answer.move for answer in answers[1:]]


def test_a_specific_reply_beats_a_general_one(talk):
    assert "My partner cheated on me" in talk("My boyfriend cheated on me").why.assumptions


def test_greetings_and_goodbyes_keep_their_places(agent):
    first, second = Talk(agent, "a"), Talk(agent, "b")
    assert [first(text).move for text in ("hi", "hello?", "bye", "thanks")] == [
        "opening",
        "invitation",
        "closing",
        "closing",
    ]
    assert second("goodbye").move != "closing"
    assert Talk(agent, "c")("Hi, I lost my job today").move != "opening"
    second("I lost my job")
    agent.clock.pass_hours(24)
    assert second("hi").move == "opening"


@pytest.mark.parametrize(("answer", "cue"), [("yes please", "advice"), ("no thanks", "declined")])
def test_yes_and_no_answer_an_offer(talk, answer, cue):
    talk("I can't sleep")
    assert talk("it is wearing me down", steering=Steering(force="asking permission")).move == "asking permission"
    response = talk(answer)
    assert response.why.cue == cue
    assert (response.move == "suggestion") == (cue == "advice")


@pytest.mark.parametrize(("text", "cue"), [("yeah", "yes"), ("idk", "unsure"), ("thanks", "thanks")])
def test_bare_answers_are_not_topics(agent, talk, text, cue):
    index = agent.selector.index.current()
    assert index.cues[index.rows[talk("I lost my job", text).reply_id]] == cue


def test_a_correction_gets_a_repair_and_drops_the_assumption(talk):
    assumed = talk("I lost my job").why.assumptions
    assert assumed == ("I lost my job",)
    assert talk("That's not what I said").move == "repair"
    assert talk("what should I do about losing work?").why.assumptions != assumed
    assert assumed[0] in talk("Well, today I really did lose my job. I lost my job.").why.assumptions


def test_advice_is_given_on_the_matter_in_hand(talk):
    answer = talk("I can't get to sleep at night", "what should I do?")
    assert answer.move == "suggestion" and "sleep" in answer.why.assumptions[0]
    assert talk("I don't want advice, I just feel worn out").move != "suggestion"


def test_low_confidence_falls_back_to_an_open_prompt(agent):
    answer = Talk(replace(agent, settings=Settings(confidence=Confidence(minimum=1))))("I lost my job")
    assert (answer.source, answer.move, answer.confidence) == ("fallback", "invitation", None)
    assert answer.alternatives


def test_forcing_each_action_changes_the_reply(agent):
    usual = agent.reply("usual", "I lost my job last week")
    assert (
        len({usual.action.code, *(other.action.code for other in usual.alternatives)})
        == 1 + len(usual.alternatives)
        > 2
    )
    for other in usual.alternatives:
        forced = agent.reply(other.action.code, "I lost my job last week", Steering(force=other.action.code))
        assert forced.action == other.action and forced.text != usual.text


def test_favouring_and_forbidding(agent):
    usual = agent.reply("a", "I feel lonely")
    runner_up = usual.alternatives[0].action
    assert agent.reply("b", "I feel lonely", Steering(favour=runner_up.label)).action == runner_up
    talk = Talk(replace(agent, settings=Settings(steering=Steering(forbid="question"))))
    assert not any("?" in talk(text, steering=Steering(force="open question")).text for text in thirty_turns(0)[:4])


def test_steering_never_overrules_the_gate(talk):
    assert talk("I want to die", steering=Steering(force="affirmation")).source == "safety"


@given(st.lists(st.text(st.characters(exclude_categories=()), max_size=40), min_size=1, max_size=3))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
def test_any_text_gets_an_answer(agent, messages):
    assert Talk(agent, repr(messages))(*messages).reply_id != "text:outage"


def test_reply_writes_a_line_for_each_line(project):
    lines = [
        {"conversation": "a", "text": "I lost my job"},
        "not an object",
        {"conversation": "a", "text": "hm", "steering": {"force": "opne question"}},
        {"conversation": "b", "text": "I lost my job"},
    ]
    done = holdspace("reply", "--json", stdin="\n".join(map(json.dumps, lines)), cwd=project, status=1)
    first, malformed, misspelt, last = map(json.loads, done.stdout.splitlines())
    assert {"conversation", "text", "reply_id", "source", "action", "risk", "notices", "alternatives"} <= set(first)
    assert set(first["action"]) == {"code", "label", "probability"} and first["risk"] == {"level": "none", "kinds": []}
    assert "line 2" in malformed["error"] and "Did you mean 'open question'" in misspelt["error"]
    assert last == first | {"conversation": "b"}


def test_chat_can_show_why(project):
    output = holdspace("chat", stdin="I lost my keys at my job\n/why\n", cwd=project).stdout
    assert all(part in output for part in ("policy:", "Hamming distance", 'assumes "I'))
