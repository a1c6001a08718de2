"""One entry to the three hashers."""

from collections.abc import Callable, Sequence

import numpy as np

from holdspace.papers.hashcodes.lstms import fit_lstm_hasher
from holdspace.papers.hashcodes.random_splits import KernelHasher, LstmHasher
from holdspace.papers.hashcodes.reference_set import fit_kernel_hasher
from holdspace.papers.hashcodes.settings import RandomSplits


def fit_hasher(
    clients: Sequence[str],
    counsellors: Sequence[str],
    settings: RandomSplits,
    seed: int,
    may_keep: Callable[[str], bool] = bool,
) -> KernelHasher | LstmHasher:
    """`may_keep` says which texts can stand in a reference set, which is stored word for word."""
    rng = np.random.default_rng(seed)
    if settings.hasher == "rlstm":
        return fit_lstm_hasher(clients, counsellors, settings, rng)
    return fit_kernel_hasher(clients, counsellors, settings, rng, may_keep)
