"""A readable label for each action, such as `open question (often: step, week)`."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from holdspace.bank.reply import guess_move
from holdspace.corpus.lexicon import is_ordinary
from holdspace.files.records import fold
from holdspace.model.action import BACKCHANNEL, Action
from holdspace.progress import say

# A word enters a label only if it is this widespread, which keeps any one client's details out.
LEAST_SOURCES = 3
LEAST_SHARE = 0.2
_DULL = ENGLISH_STOP_WORDS | {"just", "like", "really", "yeah", "okay", "know", "thing", "things", "kind", "gonna"}
_VAGUE_LABELS = ("other", "others")
SURE_OVERLAP, LEAST_OVERLAP = 0.5, 0.15  # Jaccard, of the texts that two models give to an action each


@dataclass(frozen=True)
class Sample:
    text: str
    label: str | None
    source: str  # the conversation or bank entry that it comes from
    action: int


def name_actions(codes: np.ndarray, shares: np.ndarray, samples: Sequence[Sample]) -> list[Action]:
    members: list[list[Sample]] = [[] for _ in shares]
    for sample in samples:
        members[sample.action].append(sample)
    moves = ["backchannel", *(_move(group) for group in members[1:])]
    _share_out(moves, members)
    labels = {BACKCHANNEL: moves[BACKCHANNEL]}
    # The commonest action of each move keeps the plain name; the others say how they differ from their kind.
    for at in sorted(range(1, len(shares)), key=lambda at: -shares[at]):
        others = [s for s in samples if moves[s.action] == moves[at] and s.action != at]
        marks = _marks(members[at], others)
        names = [
            moves[at],
            *(f"{moves[at]} (often: {', '.join(marks[:n])})" for n in range(2, len(marks) + 2) if marks),
        ]
        names += [f"{moves[at]}, variant {n}" for n in range(2, len(shares) + 2)]
        labels[at] = next(name for name in names if name not in labels.values())
    spelt = ["-".join(map(str, code)) for code in np.vstack([np.zeros_like(codes[0]), codes + 1])]
    return [
        Action(spelt[at], labels[at], moves[at], float(shares[at]), label_mix(members[at])) for at in range(len(shares))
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


def _share_out(moves: list[str], members: Sequence[Sequence[Sample]]) -> None:
    """A label that leads in no action takes the one where it is strongest, if that one's move has another."""
    mixes = [label_mix(group) for group in members]
    for label in sorted({label for mix in mixes for label in mix} - {*moves, *_VAGUE_LABELS}):
        share, at = max(
            ((mix.get(label, 0), at) for at, mix in enumerate(mixes) if moves.count(moves[at]) > 1), default=(0, 0)
        )
        if share >= LEAST_SHARE:
            moves[at] = label


def label_mix(group: Sequence[Sample]) -> dict[str, float]:
    counts = Counter(sample.label for sample in group if sample.label)
    return {label: round(count / counts.total(), 4) for label, count in counts.most_common()}


def _move(group: Sequence[Sample]) -> str:
    """The commonest label, or else the commonest surface form."""
    label = next(iter(label_mix(group)), None)
    if label and label not in _VAGUE_LABELS:
        return label
    forms = Counter(guess_move(sample.text) for sample in group)
    return forms.most_common(1)[0][0] if forms else "information"


def _sources(group: Sequence[Sample]) -> dict[str, int]:
    """In how many sources each word stands. Capitalised words, which may be names, are passed over."""
    found = defaultdict(set)
    for sample in group:
        for word in re.findall(r"(?<![\w'’@.-])[a-z]{3,}(?![\w'’@-])", sample.text):
            if word not in _DULL and is_ordinary(word):
                found[word].add(sample.source)
    return {word: len(sources) for word, sources in found.items()}


def _marks(group: Sequence[Sample], others: Sequence[Sample]) -> list[str]:
    """The words that most set `group` apart from `others`, by their term in the KL divergence."""
    inside, outside = _sources(group), _sources(others)
    weights = {
        word: count * math.log((count / len(group)) / ((outside.get(word, 0) + 1) / (len(others) + 1)))
        for word, count in inside.items()
        if count >= LEAST_SOURCES
    }
    stems: dict[str, str] = {}
    for word in sorted((w for w in weights if weights[w] > 0), key=lambda w: (-weights[w], w)):
        stems.setdefault(word[:4], word)
    return list(stems.values())[:4]
