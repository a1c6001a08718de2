"""A new bundle beside the one in use."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from holdspace.corpus.conversation import Conversation
from holdspace.evaluation.ratings import answer_in_context
from holdspace.evaluation.selection import examples_of, ranks, recall, with_interval
from holdspace.launch.assemble import load_safety_only, load_selector
from holdspace.launch.project import Project
from holdspace.model.examples import Examples
from holdspace.nlp.encoder import shared_encoder

TURNS, CONTEXT = 40, 7  # that both agents answer, and how much of the conversation each sees


@dataclass(frozen=True)
class Comparison:
    figures: list[tuple[str, ...]]
    verdict: str
    turns: int
    differences: list[tuple[str, str, str]]


def judge(old: np.ndarray, new: np.ndarray, examples: Examples) -> tuple[bool, str]:
    """From two models' ranks: whether the new one is clearly better, and the verdict in words."""
    gain = with_interval(recall(new, 1) - recall(old, 1), examples.conversations)
    word = "better" if gain["low"] > 0 else "worse" if gain["high"] < 0 else "not clearly better or worse"
    points = "{value:+.1f} points ({low:+.1f} to {high:+.1f})".format(**gain)
    return gain["low"] > 0, f"At finding the true reply, the new model is {word}: {points}."


def compare_bundles(project: Project, bundle: Path, conversations: Sequence[Conversation]) -> Comparison:
    selectors = [load_selector(project, folder) for folder in (None, bundle)]
    examples = examples_of(conversations, shared_encoder())
    old, new = (ranks(selector.index.model, examples)[0]["holdspace"] for selector in selectors)

    merged = [conversation.merged().turns for conversation in conversations]
    contexts = [
        turns[max(at + 1 - CONTEXT, 0) : at + 1] for turns in merged for at, t in enumerate(turns) if t.role == "client"
    ]
    contexts = [contexts[at] for at in np.random.default_rng(0).permutation(len(contexts))[:TURNS]]
    agent = load_safety_only(project)
    answers = [
        [answer_in_context(replace(agent, selector=selector), turns) for turns in contexts] for selector in selectors
    ]
    figures = [(f"R@{k} of 100", *(f"{recall(shares, k).mean():.1f}" for shares in (old, new))) for k in (1, 10)]
    figures.append(("Fallbacks", *(str(sum(answer.source == "fallback" for answer in own)) for own in answers)))
    figures.append(("Actions", *(str(len(selector.index.model.actions)) for selector in selectors)))
    return Comparison(
        figures,
        judge(old, new, examples)[1],
        len(contexts),
        [(turns[-1].text, a.text, b.text) for turns, a, b in zip(contexts, *answers, strict=True) if a.text != b.text],
    )
