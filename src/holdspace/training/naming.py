"""The name of each action, such as `reflecting ambivalence`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from holdspace.bank.actions import ACTIONS
from holdspace.files.records import fold
from holdspace.model.action import Action
from holdspace.progress import say

SURE_OVERLAP, LEAST_OVERLAP = 0.5, 0.15  # Jaccard, of the texts that two models give to an action each


def likeliest_names(codes: int, actions: np.ndarray, stated: Sequence[str | None]) -> list[str]:
    """For codes that were found freely, from the `actions` of replies that state theirs. No two share a name."""
    counts = np.zeros((codes + 1, len(ACTIONS)))
    for action, name in zip(actions, stated, strict=True):
        counts[action] += [name == each for each in ACTIONS]
    return [[*ACTIONS][at] for at in linear_sum_assignment(counts[1:], maximize=True)[1]]


def name_actions(codes: np.ndarray, names: Sequence[str], shares: np.ndarray, mixes: Sequence[dict]) -> list[Action]:
    """`shares` and `mixes` start with the backchannel's."""
    spelt = ["-".join(map(str, code)) for code in np.vstack([np.zeros_like(codes[0]), codes + 1])]
    return [
        Action(code, name, ACTIONS.get(name, name), float(share), mix, kind=name * (name in ACTIONS))
        for code, name, share, mix in zip(spelt, ["backchannel", *names], shares, mixes, strict=True)
    ]


def carry_names(new: Sequence[Action], old: Sequence[Action], now: np.ndarray, before: np.ndarray) -> list[Action]:
    """Give the names that an operator chose to the actions that took over their texts.

    `now` and `before` are the two models' actions for the same texts.
    """
    both = np.zeros((len(old), len(new)))
    np.add.at(both, (before, now), 1)
    overlap = both / np.maximum(both.sum(axis=0) + both.sum(axis=1, keepdims=True) - both, 1)
    named, actions = [at for at, action in enumerate(old) if action.named], list(new)
    matches = dict(zip(*linear_sum_assignment(overlap[named], maximize=True), strict=True))
    for place, at in enumerate(named):
        label, share = old[at].label, overlap[at, matches[place]] if place in matches else 0
        if share < LEAST_OVERLAP:
            say(f"No new action is like '{label}', so that name is not carried over")
            continue
        actions = [replace(a, label=f"{a.label} {a.code}") if fold(a.label) == fold(label) else a for a in actions]
        doubtful = bool(share < SURE_OVERLAP) or old[at].doubtful
        actions[matches[place]] = replace(new[matches[place]], label=label, named=True, doubtful=doubtful)
        say(f"'{label}' is now {new[matches[place]].code}, sharing {share:.0%} of its texts{': check it' * doubtful}")
    return actions


def label_mix(labels: Iterable[str | None]) -> dict[str, float]:
    counts = Counter(filter(None, labels))
    return {label: round(count / counts.total(), 4) for label, count in counts.most_common()}
