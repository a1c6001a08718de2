"""What a service's labelled shortlists add to the shipped scorer."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from holdspace.agent.turn import bank_selector
from holdspace.errors import HoldspaceError
from holdspace.evaluation.shortlists import Labelled
from holdspace.launch.assemble import load_ungated
from holdspace.launch.project import Project
from holdspace.model.model import ALWAYS, Model
from holdspace.progress import track
from holdspace.selection.situation import SITUATION
from holdspace.training.scorer import observe

# The prior's standard deviation, in log-odds. One verdict moves a reply a little, and ten alike move it a long way.
SPREAD = 0.8


def with_preferences(project: Project, model: Model, shortlists: Sequence[Labelled]) -> Model:
    """Logistic regression on the scorer's errors. It keeps directions among replies, and nothing of a client's."""
    agent = load_ungated(project, model)
    seen = [
        each for own in track(shortlists, "Reading the shortlists", len(shortlists)) for each in observe(agent, own)
    ]
    if not seen:
        raise HoldspaceError("None of the labelled replies could have been sent in its turn, so nothing can be learnt.")
    offsets = np.concatenate([bank_selector(agent).ranker.scorer(each.evidence)[:, 0] for each in seen])
    vectors = np.concatenate([each.evidence.vectors for each in seen])
    situations = np.concatenate([np.tile([1, *each.evidence.situation / 2], (len(each.grades), 1)) for each in seen])
    signs = np.where(np.concatenate([each.grades for each in seen]) > 0, 1, -1)

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signs * (offsets + ((situations @ flat.reshape(situations.shape[1], -1)) * vectors).sum(axis=1))
        gradient = -(situations.T * signs * expit(-margins)) @ vectors
        return flat @ flat / 2 / SPREAD**2 - log_expit(margins).sum(), gradient.ravel() + flat / SPREAD**2

    found = minimize(objective, np.zeros(situations.shape[1] * vectors.shape[1]), jac=True, method="L-BFGS-B").x
    always, *by_situation = found.reshape(situations.shape[1], -1).astype(np.float32)
    return replace(model, preferences={ALWAYS: always} | dict(zip(SITUATION, np.divide(by_situation, 2), strict=True)))
