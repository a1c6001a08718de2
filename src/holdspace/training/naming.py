"""A readable label for each action, such as `open question (often: step, week)`."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from holdspace.latent.action import BACKCHANNEL, Action

# A word enters a label only if it is this widespread, which keeps any one client's details out.
LEAST_SOURCES = 3
LEAST_SHARE = 0.2
_DULL = ENGLISH_STOP_WORDS | {"just", "like", "really", "yeah", "okay", "know", "thing", "things", "kind", "gonna"}
_VAGUE_LABELS = ("other", "others")
_FORMS = {
    "greeting": r"^(hi|hello|hey|good (morning|afternoon|evening)|welcome)\b",
    "closing": r"\b(bye|goodbye|take care|good luck|have a (good|great|nice))\b",
    "open question": r"\b(what|how|why|where|when|who|which|tell me)\b[^.!?]*\?",
    "closed question": r"\?",
    "suggestion": r"\b(you (could|should|might|can try)|try to|suggest|recommend)\b",
    "affirmation": r"\b(well done|good for you|that's (great|good)|proud|courage)\b",
    "sympathy": r"\b(sorry|i understand)\b",
    "reflection": r"^(so\b|you|it sounds|sounds|it seems)",
    "statement": r"",
}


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
    return [Action(spelt[at], labels[at], moves[at], float(shares[at]), _mix(members[at])) for at in range(len(shares))]


def _share_out(moves: list[str], members: Sequence[Sequence[Sample]]) -> None:
    """A label that leads in no action takes the one where it is strongest, if that one's move has another."""
    mixes = [_mix(group) for group in members]
    for label in sorted({label for mix in mixes for label in mix} - {*moves, *_VAGUE_LABELS}):
        share, at = max(
            ((mix.get(label, 0), at) for at, mix in enumerate(mixes) if moves.count(moves[at]) > 1), default=(0, 0)
        )
        if share >= LEAST_SHARE:
            moves[at] = label


def _mix(group: Sequence[Sample]) -> dict[str, float]:
    counts = Counter(sample.label for sample in group if sample.label)
    return {label: round(count / counts.total(), 4) for label, count in counts.most_common()}


def _move(group: Sequence[Sample]) -> str:
    """The commonest label, or else the commonest surface form."""
    label = next(iter(_mix(group)), None)
    if label and label not in _VAGUE_LABELS:
        return label
    forms = Counter(next(n for n, p in _FORMS.items() if re.search(p, sample.text.lower())) for sample in group)
    return forms.most_common(1)[0][0] if forms else "statement"


def _sources(group: Sequence[Sample]) -> dict[str, int]:
    """In how many sources each word stands. Capitalised words, which may be names, are passed over."""
    found = defaultdict(set)
    for sample in group:
        for word in re.findall(r"(?<![\w'’@.-])[a-z]{3,}(?![\w'’@-])", sample.text):
            if word not in _DULL:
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
