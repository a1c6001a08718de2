"""Stage three: how much each rescoring signal counts, fitted on conversations that the networks never saw."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from holdspace.model.examples import Examples
from holdspace.model.model import SIGNALS, Model
from holdspace.training.st_ed import INVERSE_TEMPERATURE

MOST_EXAMPLES = 1000
_PRIOR = {"match": INVERSE_TEMPERATURE, "policy": 0.25, "overlap_last": 2.0}
PRIOR_WEIGHTS = np.array([_PRIOR.get(signal, 0.0) for signal in SIGNALS], dtype=np.float32)
_PRIOR_SPREAD = np.array([0.25 if signal == "policy" else 10.0 if "manner" in signal else 3.0 for signal in SIGNALS])


def fit_weights(model: Model, valid: Examples, rng: np.random.Generator) -> np.ndarray:
    """The most probable weights near the model's own, given that each true reply should beat other conversations'."""
    sample = rng.permutation(len(valid))[:MOST_EXAMPLES]
    candidates, rows = model.prepare(valid.reply_turns().take(sample)), np.arange(len(sample))
    plans = (model.plan(valid.history(at), valid.spoken[at]) for at in sample)
    signals = np.stack([model.signals(plan, candidates, rows, np.eye(len(model.weights))) for plan in plans])
    owners = valid.conversations[sample]
    rivals = (owners[:, None] != owners) | np.eye(len(sample), dtype=bool)

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        log_p = log_softmax(np.where(rivals, signals @ weights, -np.inf), axis=1)
        gradient = np.einsum("ij,ijk->k", np.exp(log_p), signals) - signals[rows, rows].sum(axis=0)
        offset = (weights - model.weights) / _PRIOR_SPREAD
        return offset @ offset / 2 - log_p.trace(), gradient + offset / _PRIOR_SPREAD

    # Held-out data may find the policy idle, but a likelier action must never count against a reply.
    bounds = [(0.05 if signal in ("match", "policy") else None, None) for signal in SIGNALS]
    return minimize(objective, model.weights, jac=True, bounds=bounds).x.astype(np.float32)
