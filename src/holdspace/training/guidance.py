"""Which named action each turn is likely to be, before DI-VST is trained: what keeps its codes true to their names."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from holdspace.bank.actions import ACTIONS, family

ROUNDS, SHARPNESS = 4, 8  # of the weighing by a service's own labels


def guide(features: np.ndarray, labels: Sequence[str | None]) -> np.ndarray:
    """(n, len(ACTIONS)) probabilities. A label is an action, a move, one of another scheme, or None.

    Those labelled with an action teach a logistic regression, which guesses at the rest. Labels of another scheme
    then draw each turn towards the actions in which its label is commonest.
    """
    allowed = np.array([_actions_of(label) for label in labels])
    taught = np.array([label in ACTIONS for label in labels])
    teacher = LogisticRegression(class_weight="balanced", max_iter=60, tol=1e-3)
    teacher.fit(features[taught], allowed[taught].argmax(axis=1))
    guessed = np.full(allowed.shape, 1e-6)
    guessed[:, teacher.classes_] += teacher.predict_proba(features)
    found = guessed = _shares(guessed * allowed)

    own = np.flatnonzero([bool(label) and every.all() for label, every in zip(labels, allowed, strict=True)])
    numbers = np.unique(np.array(labels, dtype=str)[own], return_inverse=True)[1]
    for _ in range(ROUNDS if len(own) else 0):
        given_action = _shares(found[own].T @ np.eye(numbers.max() + 1)[numbers] + 0.1)
        found = guessed.copy()
        found[own] = _shares(guessed[own] * (given_action / given_action.max(axis=0)).T[numbers] ** SHARPNESS)
    return found.astype(np.float32)


def _shares(weights: np.ndarray) -> np.ndarray:
    return weights / weights.sum(axis=1, keepdims=True)


def _actions_of(label: str | None) -> list[bool]:
    found = [label == name or family(move) == family(label or "") for name, move in ACTIONS.items()]
    return found if any(found) else [True] * len(found)
