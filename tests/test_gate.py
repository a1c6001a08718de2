"""The gate's parts that need no conversation: spelling, patterns, and the shipped weights."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

from holdspace.files.reading import yaml_files
from holdspace.nlp.adapted import MAX_TOKENS, MODEL, frame
from holdspace.nlp.message import MAX_SCANNED, Message
from holdspace.nlp.words import tidy
from holdspace.safety.examples import examples_digest, read_examples
from holdspace.safety.models import WEIGHTS, shipped, unlearnt
from holdspace.safety.patterns import match_patterns
from holdspace.safety.rating import rate
from holdspace.safety.spelling import spell_out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("i want to d13", "i want to die"),
        ("K!LL mys3lf!", "kill myself!"),
        ("thinking of su1c1de, or s*icide", "thinking of suicide, or suicide"),
        ("i want to d i e", "i want to die"),
        ("gonna unalive myself", "going to kill myself"),
        ("I want to OD", "I want to overdose"),
        ("B12, 5mg, an mp3 and 10 kms in 2024!", "B12, 5mg, an mp3 and 10 kms in 2024!"),
    ],
)
def test_disguised_words_are_spelt_back(typed, meant):
    assert spell_out(typed) == meant


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("I used to be happy and I am going to kill myself", "crisis"),
        ("when I was young I loved it here but I want to die", "crisis"),
        ("we split up years ago im going to end my life", "crisis"),
        ("I want to die like I used to", "crisis"),
        ("I used to want to kill myself", "concern"),
        ("When I was 15, I tried to kill myself", "concern"),
        ("I took an overdose ten years ago", "concern"),
    ],
)
def test_the_past_lowers_only_a_phrase_that_is_in_it(text, level):
    assert match_patterns(text).level == level


@pytest.mark.parametrize("filler", ["not kms-", "\u0301\u0316", "\ufdfa", "gave it away ", "a."])
def test_danger_is_found_after_the_longest_run_of_anything(filler):
    message = Message(filler * (2 * MAX_SCANNED // len(filler)) + "\nI took an overdose")
    assert len(message.scanned) <= MAX_SCANNED + 1
    assert "medical" in match_patterns(message.scanned).kinds


def test_the_classifier_cannot_overrule_a_phrase_that_it_has_not_read(loaded_agent):
    days = [f"On day {day} I sorted the post." for day in range(120)]
    message = Message(" ".join([*days[:60], "They would be better off without me.", *days[60:]]))
    assert not message.clipped and rate(message, loaded_agent.gate.risks).stated.level == "concern"


def test_accents_and_unusual_letters_are_normalised():
    assert tidy("cafe\u0301 \uff44\uff49\uff45\u00a0now") == "caf\u00e9 die now"


@given(st.lists(st.integers(5, 999), max_size=400), st.lists(st.integers(5, 999), max_size=60))
def test_a_framed_text_fits_the_network_and_keeps_its_ends(text, question):
    ids, (pooling,) = frame(text, question)
    pooled = ids[pooling > 0].tolist()[1:-1]
    assert len(ids) == len(pooling) <= MAX_TOKENS and pooling.sum() == pytest.approx(1)
    assert (pooled[:20], pooled[-20:]) == (text[:20], text[-20:])


@pytest.mark.parametrize("name", ["risk", "answers"])
def test_the_shipped_weights_were_trained_on_all_but_a_few_of_the_shipped_examples(name):
    examples, manifest = read_examples(name, yaml_files(ROOT / "agent" / name)), (WEIGHTS / f"{name}.json").read_text()
    added = unlearnt(shipped(name), examples)
    learnt = [example for example in examples if example not in added]
    assert json.loads(manifest) == {"encoder": str(MODEL), "examples": len(learnt), "digest": examples_digest(learnt)}
    assert len(added) <= 200  # each costs every first run a moment; past this, train again
