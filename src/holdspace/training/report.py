"""The page that says what a training run found."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy.stats import entropy

from holdspace.corpus.lexicon import could_identify
from holdspace.evaluation.comparison import judge
from holdspace.evaluation.selection import BASELINES, SYSTEMS, evaluate, ranks
from holdspace.model.examples import Examples
from holdspace.model.model import Model
from holdspace.pages import environment, stylesheet
from holdspace.progress import say
from holdspace.training.loop import Curves

SHOWN = 3
MOST_WORDS = 40
LEAST_ACTIONS = 3  # in effect, by the entropy of their shares
FEW_EXAMPLES = 200


def warnings(model: Model, measured: Mapping[str, Any] | None) -> list[str]:
    found = []
    if (effective := np.exp(entropy([action.share for action in model.actions[1:]]))) < LEAST_ACTIONS:
        found.append(
            f"The codes have collapsed: in effect there are {effective:.1f} actions, so labels and steering will say "
            "little. Train on more, or more varied, conversations."
        )
    if measured is None:
        return [*found, "Nothing could be measured, as that takes two held-out conversations."]
    recall = {name: figures["r_at_1"]["value"] for name, figures in measured["selection"].items()}
    if recall[best := max(BASELINES, key=recall.__getitem__)] >= recall["holdspace"]:
        found.append(
            f"A baseline wins: {SYSTEMS[best]} finds the true reply {recall[best]:.1f}% of the time, and this model "
            f"{recall['holdspace']:.1f}%. Compare it with your present model before you release it."
        )
    if measured["examples"] < FEW_EXAMPLES:
        found.append(f"Only {measured['examples']} turns were held out, so the figures are rough.")
    return found + [
        f"The name '{a.label}' was carried over on a poor match. Check it." for a in model.actions if a.doubtful
    ]


def verdict(model: Model, in_use: Model | None, held_out: Examples) -> str:
    if in_use is None:
        return (
            "This is the starter model, which is served until you release one of your own. It has learnt from the "
            "project's own conversations, so the figures below say little of how it will do with your clients."
        )
    if len(set(held_out.conversations)) < 2:
        return "Too little was held out to compare this model with the one in use, so nothing shows that it is better."
    old, new = (ranks(each, held_out)[0]["holdspace"] for each in (in_use, model))
    better, words = judge(old, new, held_out)
    if better:
        return f"This model beats the one in use. {words} Read its replies, with `holdspace release compare`, first."
    return f"These transcripts have added nothing that can be measured, so keep the model in use. {words}"


def typical(texts: Sequence[str], vectors: np.ndarray, count: int) -> list[str]:
    """The texts nearest their own centre, among the short ones that hold nothing like a personal detail."""
    found: dict[str, None] = {}
    for at in np.argsort(-vectors @ vectors.sum(axis=0)):
        if len(found) < count and len(texts[at].split()) <= MOST_WORDS and not could_identify(texts[at]):
            found[texts[at]] = None
    return list(found)


def render(
    model: Model,
    train: Examples,
    held_out: Examples,
    curves: Curves,
    recipe: str,
    data: Mapping[str, Any],
    in_use: Model | None,
) -> str:
    measured = evaluate(model, held_out) if len(set(held_out.conversations)) > 1 else None
    replies = train.reply_turns()
    actions, following = model.recognise(replies), defaultdict[int, Counter[int]](Counter)
    for at in np.flatnonzero(np.diff(train.conversations) == 0):
        following[actions[at]][actions[at + 1]] += 1
    rows = []
    for number in np.argsort([-action.share for action in model.actions]):
        own, after = replies.take(np.flatnonzero(actions == number)), following[number]
        nexts = [(model.actions[other].label, count / after.total()) for other, count in after.most_common(SHOWN)]
        rows.append((model.actions[number], len(own), typical(own.texts, own.vectors, SHOWN), nexts))
    judged = verdict(model, in_use, held_out)
    if in_use:
        say(judged)
    for warning in (warned := warnings(model, measured)):
        say(f"Warning: {warning}")
    return (
        environment()
        .get_template("report.html")
        .render(
            css=stylesheet(),
            verdict=judged,
            warnings=warned,
            measured=measured,
            systems=SYSTEMS,
            actions=rows,
            curves=curves,
            recipe=recipe,
            data=data,
            references=getattr(model.hasher, "references", ()),
        )
    )
