"""RkNN and RMM hashers, with the reference set drawn at random or chosen by Algorithm 3."""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn import config_context
from sklearn.svm import SVC

from holdspace.errors import HoldspaceError
from holdspace.papers.hashcodes.kernel import kernel, tag
from holdspace.papers.hashcodes.random_splits import KernelHasher, nearest_margins
from holdspace.papers.hashcodes.scores import Pairs, quick_score
from holdspace.papers.hashcodes.settings import RandomSplits
from holdspace.progress import track

SVM_C = 0.1
POOL = 300  # candidates beyond the first draw. Their kernels are computed once.
SEARCH_PAIRS, STEP_PAIRS = 1200, 400  # γ is the second


def random_subsets(size: int, settings: RandomSplits, rng: np.random.Generator) -> np.ndarray:
    """(bits, 2, α)"""
    alpha = min(settings.subset, size // 2)
    return np.array([rng.choice(size, (2, alpha), replace=False) for _ in range(settings.bits)])


def _machines(gram: np.ndarray, subsets: np.ndarray) -> np.ndarray:
    machines = np.zeros((len(gram) + 1, len(subsets)))
    with config_context(assume_finite=True, skip_parameter_validation=True):
        for machine, members in zip(machines.T, subsets.reshape(len(subsets), -1), strict=True):
            sides = np.repeat([0, 1], len(members) // 2)
            fitted = SVC(C=SVM_C, kernel="precomputed").fit(gram[np.ix_(members, members)], sides)
            machine[members[fitted.support_]], machine[-1] = fitted.dual_coef_[0], fitted.intercept_[0]
    return machines


def fit_kernel_hasher(
    clients: Sequence[str],
    counsellors: Sequence[str],
    settings: RandomSplits,
    rng: np.random.Generator,
    may_keep: Callable[[str], bool],
) -> KernelHasher:
    texts = [text for text in dict.fromkeys([*clients, *counsellors]) if may_keep(text)]
    if len(texts) < 2:
        raise HoldspaceError("Too few turns are free of names and numbers to make a reference set.")
    pool = [texts[at] for at in rng.permutation(len(texts))[: settings.references + POOL * settings.optimise]]
    tagged, chosen = tag(pool), np.arange(min(settings.references, len(pool)))
    gram, subsets = kernel(tagged, tagged, settings.similarity), random_subsets(len(chosen), settings, rng)
    if len(pool) > len(chosen):
        sample = rng.permutation(len(clients))[:SEARCH_PAIRS]
        sides = [
            kernel(tag([side[at] for at in sample]), tagged, settings.similarity) for side in (clients, counsellors)
        ]
        chosen = _optimise(np.array(sides), gram, chosen, subsets, settings, rng)
    machines = _machines(gram[np.ix_(chosen, chosen)], subsets) if settings.hasher == "rmm" else np.empty((0, 0))
    return KernelHasher(tuple(pool[at] for at in chosen), settings.similarity, subsets, machines)


def _optimise(
    similar: np.ndarray,
    gram: np.ndarray,
    chosen: np.ndarray,
    subsets: np.ndarray,
    settings: RandomSplits,
    rng: np.random.Generator,
) -> np.ndarray:
    """Algorithm 3 with I = M. `similar` is (2, pairs, pool). A winner must win again on pairs that did not pick it."""

    def rehash(references: np.ndarray, bits: np.ndarray) -> np.ndarray:
        columns = similar[..., references].reshape(-1, len(references))
        if settings.hasher == "rmm":
            machines = _machines(gram[np.ix_(references, references)], subsets[bits])
            margins = columns @ machines[:-1] + machines[-1]
        else:
            margins = nearest_margins(columns, subsets[bits])
        changed = codes.copy()
        changed[..., bits] = margins.reshape(2, -1, len(bits)) > 0
        return changed

    codes = np.zeros((*similar.shape[:2], len(subsets)), dtype=bool)
    codes = rehash(chosen, np.arange(len(subsets)))
    for place in track(np.unique(subsets), "Choosing the reference set", len(np.unique(subsets))):
        bits = np.flatnonzero((subsets == place).any(axis=(1, 2)))
        picking, fresh = np.array_split(rng.permutation(similar.shape[1])[: 2 * STEP_PAIRS], 2)
        others = rng.permutation(np.setdiff1d(np.arange(len(gram)), chosen))[: settings.candidates]
        trials = [np.where(np.arange(len(chosen)) == place, other, chosen) for other in others]
        hashed = [rehash(trial, bits) for trial in trials]
        best = np.argmax([quick_score(Pairs(*trial[:, picking])) for trial in hashed])
        if quick_score(Pairs(*hashed[best][:, fresh])) > quick_score(Pairs(*codes[:, fresh])):
            chosen, codes = trials[best], hashed[best]
    return chosen
