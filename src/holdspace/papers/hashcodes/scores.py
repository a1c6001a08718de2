"""How much the client's hashcode says about the counsellor's.

The paper calls its score a lower bound on mutual information (Theorem 1). It is none in practice, since any total
correlation that CorEx misses is counted as information. So it comes with its value on shuffled pairs, and with InfoNCE.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax, logit, xlogy
from sklearn.ensemble import RandomForestClassifier

from holdspace.papers.hashcodes.corex import Corex, entropy
from holdspace.papers.hashcodes.forests import Forests

FACTORS = 20
LEAST_IN_LEAF = 5
_RIDGE = 0.5  # for each example


@dataclass(frozen=True)
class Pairs:
    """Each is (n, bits), true where a bit is set."""

    client: np.ndarray
    counsellor: np.ndarray

    def shuffled(self, rng: np.random.Generator) -> "Pairs":
        return Pairs(rng.permutation(self.client), self.counsellor)


def fit_forests(pairs: Pairs, trees: int, seed: int) -> Forests:
    roots, tests, children, ones, size = [], [], [], [], 0
    for bit in pairs.counsellor.T:
        forest = RandomForestClassifier(trees, min_samples_leaf=LEAST_IN_LEAF, max_depth=12, random_state=seed)
        for tree in (estimator.tree_ for estimator in forest.fit(pairs.client, bit).estimators_):
            below = np.column_stack([tree.children_left, tree.children_right])
            roots.append(size)
            tests.append(tree.feature.clip(0))
            children.append(size + np.where(below < 0, np.arange(tree.node_count)[:, None], below))
            ones.append(tree.value[:, 0] @ forest.classes_)
            size += tree.node_count
    return Forests(
        np.array(roots, np.int32).reshape(-1, trees),
        np.concatenate(tests).astype(np.int16),
        np.concatenate(children).astype(np.int32),
        np.concatenate(ones).astype(np.float32),
        (pairs.counsellor.sum(axis=0) + 0.5) / (len(pairs.counsellor) + 1),
    )


def _log_likelihood(bits: np.ndarray, probabilities: np.ndarray) -> float:
    return float(np.log(np.where(bits, probabilities, 1 - probabilities)).sum(axis=1).mean())


def info_nce(scores: np.ndarray) -> float:
    """A true lower bound, from a critic's (n, n) scores. Its temperature is chosen on other rows than it is read on."""

    def bound(rows: slice, scale: float) -> float:
        return float(log_softmax(scale * scores[rows, rows], axis=1).diagonal().mean()) + math.log(len(scores[rows]))

    halves = slice(0, None, 2), slice(1, None, 2)
    scales = [max(np.geomspace(0.01, 3, 20), key=lambda scale: bound(half, scale)) for half in halves]
    return (bound(halves[0], scales[1]) + bound(halves[1], scales[0])) / 2


def score(train: Pairs, test: Pairs, trees: int, seed: int) -> dict[str, float]:
    """Everything is fitted on `train` and read on `test`."""
    rng, bits = np.random.default_rng(seed), test.counsellor
    # Theorem 2
    bound = float(entropy(bits.mean(axis=0)).sum()) - Corex.fit(train.counsellor, FACTORS, rng).explained(bits)
    found = {"entropy_bound": bound}
    for suffix, (seen, unseen) in {"": (train, test), "_shuffled": (train.shuffled(rng), test.shuffled(rng))}.items():
        forests = fit_forests(seen, trees, seed)
        predicted = np.array([forests.probabilities(code) for code in unseen.client])
        found[f"mi_score{suffix}"] = bound + _log_likelihood(bits, predicted)  # equation 3
        found[f"normalised{suffix}"] = found[f"mi_score{suffix}"] / bound if bound > 0 else math.nan
        found[f"info_nce{suffix}"] = info_nce((logit(predicted) - logit(forests.base_rates)) @ bits.T)
        if not suffix:
            found["accuracy"] = 100 * float(((predicted > 0.5) == bits).mean())
            found["accuracy_majority"] = 100 * float(((forests.base_rates > 0.5) == bits).mean())
    return found


def quick_score(pairs: Pairs) -> float:
    """Equation 3 for use inside a search: cross-fitted ridge regression for the forests, and a tree for CorEx."""
    x, y = pairs.client.astype(np.float32), pairs.counsellor.astype(np.float32)
    rates, both = y.mean(axis=0), y.T @ y / len(y)
    cells = np.stack([both, rates[:, None] - both, rates - both, 1 - rates[:, None] - rates + both]).clip(0)
    information = entropy(rates)[:, None] + entropy(rates) + xlogy(cells, cells).sum(axis=0)
    total = entropy(rates).sum() - np.tril(information, -1).max(axis=1).sum()
    halves = slice(0, None, 2), slice(1, None, 2)
    for seen, unseen in (halves, halves[::-1]):
        centre, base = x[seen].mean(axis=0), y[seen].mean(axis=0)
        inputs = x[seen] - centre
        slopes = np.linalg.solve(inputs.T @ inputs + _RIDGE * len(inputs) * np.eye(x.shape[1]), inputs.T @ y[seen])
        total += _log_likelihood(y[unseen], (base + (x[unseen] - centre) @ slopes).clip(0.01, 0.99)) / 2
    return float(total)
