"""Stage two: ST-ED with the recogniser frozen, and the hasher beside it.

The loss is the policy's cross-entropy against the recogniser's action, plus InfoNCE between the predicted
hashcode and the reply's. InfoNCE bounds their mutual information from below, which is the hashing paper's aim.
The bank's replies take part beside the transcripts', each with its examples for contexts.
"""

import math
from dataclasses import astuple, dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from holdspace.model.examples import NO_TURN, Examples
from holdspace.model.hasher import OF_EXAMPLES, Hasher, Predictor
from holdspace.model.policy import FORMS_SEEN, SHAPE_WIDTH, WINDOW, ContextEncoder, Policy, course, linear_inputs
from holdspace.model.recogniser import Recognises, recognise
from holdspace.nlp.encoded import EMBEDDING_SCALE, FEATURES
from holdspace.nlp.encoder import WIDTH
from holdspace.training.loop import Block, Curves, array, mean_over_batches, optimise
from holdspace.training.recipe import Recipe

INVERSE_TEMPERATURE = 16.0
SHARPNESS = 2.0  # of the tanh that stands in for a bit's sign
BANK_WEIGHT = 0.5
LABEL_WEIGHT, PENALTY = 3.0, 4.0  # of the linear policy
_LAG_SPEED = 10.0  # twelve shared numbers can move faster than the networks' weights


class StEd(nn.Module):
    def __init__(self, recipe: Recipe, shares: np.ndarray, course_width: int) -> None:
        super().__init__()
        self.lags = nn.Parameter(1 / torch.arange(1.0, WINDOW + 1) ** 0.9 / _LAG_SPEED)
        self.context = Block(3 * WIDTH + SHAPE_WIDTH, recipe.hidden, WIDTH, recipe.dropout, residual=True)
        self.policy = Block(
            WIDTH + SHAPE_WIDTH + course_width, recipe.hidden // 2, len(shares), recipe.dropout, residual=True
        )
        self.policy.second.bias.data = torch.tensor(shares, dtype=torch.float32).log()
        self.hasher = Block(FEATURES, recipe.hidden, WIDTH, recipe.dropout, residual=True)
        # Scaled so that a unit vector's projections have a variance near one.
        planes = nn.init.orthogonal_(torch.empty(WIDTH, recipe.bits), gain=math.sqrt(max(recipe.bits, WIDTH)))
        self.reply_planes, self.context_planes = nn.Parameter(planes), nn.Parameter(planes.clone())
        self.gain = nn.Parameter(torch.zeros(len(shares), recipe.bits))
        self.shift = nn.Parameter(torch.zeros(len(shares), recipe.bits))

    def encode(self, windows: Tensor, courses: Tensor) -> tuple[Tensor, Tensor]:
        """From (batch, WINDOW, FEATURES): the context's unit vectors, and the policy's input."""
        vectors = windows[..., :WIDTH]
        shape = torch.cat([windows[:, :FORMS_SEEN, WIDTH:].flatten(1), windows.any(dim=-1)], dim=1)
        gist = EMBEDDING_SCALE * functional.normalize((_LAG_SPEED * self.lags[:, None] * vectors).sum(dim=1))
        context = functional.normalize(gist + self.context(torch.cat([vectors[:, 0], vectors[:, 1], gist, shape], 1)))
        return context, torch.cat([EMBEDDING_SCALE * context, shape, courses], dim=1)

    def project(self, replies: Tensor) -> Tensor:
        return functional.normalize(replies[:, :WIDTH] + self.hasher(replies)) @ self.reply_planes

    def loss(self, windows: Tensor, courses: Tensor, replies: Tensor, actions: Tensor) -> Tensor:
        context, state = self.encode(windows, courses)
        contrast = self._contrast(context @ self.context_planes, self.project(replies), actions)
        return functional.cross_entropy(self.policy(state), actions) + contrast

    def bank_loss(self, message: Tensor, another: Tensor, replies: Tensor, actions: Tensor) -> Tensor:
        """A reply's code takes in its examples, so one example must find it through another."""
        windows = functional.pad(torch.cat([message, another])[:, None], (0, 0, 0, WINDOW - 1))
        query, answered = (self.encode(windows, torch.empty(len(windows), 0))[0] @ self.context_planes).chunk(2)
        return self._contrast(query, (self.project(replies) + OF_EXAMPLES * answered) / (1 + OF_EXAMPLES), actions)

    def _contrast(self, query: Tensor, projections: Tensor, actions: Tensor) -> Tensor:
        loss = torch.zeros(())
        # Once for the real values that rescoring reads, and once for the bits that the index holds.
        for codes in (projections, 1.3 * torch.tanh(SHARPNESS * projections)):
            # scores[i, j]: the logits for context i under reply j's action, against reply j's code.
            scores = query @ ((1 + self.gain[actions]) * codes).T + (self.shift[actions] * codes).sum(dim=1)
            scores = INVERSE_TEMPERATURE * scores / codes.shape[1]
            loss = loss + functional.cross_entropy(scores, torch.arange(len(actions)))
        return loss

    def load(self, context: ContextEncoder, policy: Policy, hasher: Hasher, predictor: Predictor) -> None:
        for block, net in ((self.context, context.net), (self.policy, policy.net), (self.hasher, hasher.net)):
            block.load(net)
        self.lags.data, self.reply_planes.data = torch.tensor(context.lags / _LAG_SPEED), torch.tensor(hasher.planes)
        self.context_planes.data, self.gain.data, self.shift.data = map(torch.tensor, astuple(predictor))

    def export(self, linear: np.ndarray) -> tuple[ContextEncoder, Policy, Hasher, Predictor]:
        return (
            ContextEncoder(array(_LAG_SPEED * self.lags), self.context.export()),
            Policy(self.policy.export(), linear),
            Hasher(self.hasher.export(), array(self.reply_planes)),
            Predictor(array(self.context_planes), array(self.gain), array(self.shift)),
        )


@dataclass(frozen=True)
class Batches:
    examples: Examples
    features: np.ndarray  # of `examples.turns`
    courses: np.ndarray  # of `examples.windows`
    actions: np.ndarray  # of `examples.replies`

    @classmethod
    def of(cls, examples: Examples, mean: np.ndarray, recogniser: Recognises) -> "Batches":
        features, texts = examples.features(mean), examples.turns.texts
        logits = recogniser.logits(texts, features[:-1])
        windows = zip(examples.windows, examples.spoken, strict=True)
        courses = np.array([course(logits[rows[rows != NO_TURN]], recogniser.codes, n) for rows, n in windows])
        actions = recognise(recogniser, examples.exchanges()[1], features[examples.replies])
        return cls(examples, features, courses, actions)

    def __getitem__(self, rows: Tensor) -> list[Tensor]:
        at = rows.numpy()
        windows, replies = self.features[self.examples.windows[at]], self.features[self.examples.replies[at]]
        return [torch.from_numpy(part) for part in (windows, self.courses[at], replies, self.actions[at])]


@dataclass(frozen=True)
class BankPairs:
    """Replies that have at least two examples or assumptions."""

    prompts: np.ndarray  # the features of all of those, reply by reply
    counts: np.ndarray
    features: np.ndarray
    actions: np.ndarray

    def draw(self, size: int) -> list[Tensor]:
        rows = torch.randperm(len(self.counts))[:size].numpy()
        counts, (first, step) = self.counts[rows], torch.randint(2**30, (2, len(rows))).numpy()
        places = (np.cumsum(self.counts)[rows] - counts) + np.array([first, first + 1 + step % (counts - 1)]) % counts
        return [*map(torch.from_numpy, (*self.prompts[places], self.features[rows], self.actions[rows]))]


def fit_st_ed(network: StEd, train: Batches, valid: Batches, bank: BankPairs, recipe: Recipe, curves: Curves) -> None:
    def loss(rows: Tensor) -> Tensor:
        return network.loss(*train[rows]) + BANK_WEIGHT * network.bank_loss(*bank.draw(recipe.batch_size // 2))

    curves["ST-ED and the hasher"] = optimise(
        "ST-ED policy, hashcode predictor and hasher",
        network,
        len(train.actions),
        loss,
        lambda: mean_over_batches(lambda rows: network.loss(*valid[rows]), len(valid.actions), recipe.batch_size),
        recipe,
    )
    curves["Policy"] = _finish_policy(network, train, valid, recipe)


def _finish_policy(network: StEd, train: Batches, valid: Batches, recipe: Recipe) -> list[float]:
    """The hashcodes start to overfit long before the policy has learnt, so it goes on alone."""

    @torch.no_grad()
    def states(batches: Batches) -> tuple[Tensor, Tensor]:
        parts = torch.arange(len(batches.actions)).split(recipe.batch_size)
        return torch.cat([network.encode(*batches[rows][:2])[1] for rows in parts]), torch.from_numpy(batches.actions)

    (seen, actions), (unseen, held_out) = states(train), states(valid)
    return optimise(
        "policy further",
        network.policy,
        len(actions),
        lambda rows: functional.cross_entropy(network.policy(seen[rows]), actions[rows]),
        lambda: functional.cross_entropy(network.policy(unseen), held_out),
        recipe,
    )


def fit_linear_policy(train: Batches, actions: int) -> np.ndarray:
    """Logistic regression. Where turns have labels it must foresee those too, through each action's share of them."""
    rows = zip(train.examples.windows, train.courses, strict=True)
    inputs = torch.from_numpy(np.array([linear_inputs(train.features[window], course) for window, course in rows]))
    numbers = {label: at for at, label in enumerate(dict.fromkeys(filter(None, train.examples.labels)), 1)}
    true, labels = (
        torch.from_numpy(train.actions),
        torch.tensor([numbers.get(x or "", 0) for x in train.examples.labels]),
    )
    counts = torch.full((actions, len(numbers) + 1), 0.01).index_put_((true, labels), torch.ones(()), accumulate=True)
    weights = torch.zeros(inputs.shape[1], actions, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        log_policy = (inputs @ weights).log_softmax(dim=1)
        foreseen = functional.nll_loss(
            (log_policy.exp() @ functional.normalize(counts, p=1)).log(), labels, reduction="none"
        )
        total = functional.nll_loss(log_policy, true) + LABEL_WEIGHT * (foreseen * labels.bool()).mean()
        total = total + PENALTY * weights.square().sum() / len(true)
        total.backward()
        return total

    optimiser.step(loss)
    return array(weights)
