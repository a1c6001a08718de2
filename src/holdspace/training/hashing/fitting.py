"""One entry to the three hashers."""

from collections.abc import Sequence

import numpy as np

from holdspace.hashing.random_splits import KernelHasher, LstmHasher
from holdspace.training.hashing.lstms import fit_lstm_hasher
from holdspace.training.hashing.reference_set import fit_kernel_hasher
from holdspace.training.recipe import RandomSplits


def fit_hasher(
    clients: Sequence[str], counsellors: Sequence[str], settings: RandomSplits, seed: int
) -> KernelHasher | LstmHasher:
    fit = fit_lstm_hasher if settings.hasher == "rlstm" else fit_kernel_hasher
    return fit(clients, counsellors, settings, np.random.default_rng(seed))
