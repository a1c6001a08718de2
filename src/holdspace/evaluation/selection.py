"""Reply selection and actions on held-out conversations, each beside its baselines."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.stats import binom
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_mutual_info_score, f1_score, homogeneity_score

from holdspace.corpus.conversation import Conversation
from holdspace.errors import HoldspaceError
from holdspace.model.examples import Examples, count_examples
from holdspace.model.model import Model
from holdspace.nlp.encoder import Encoder
from holdspace.progress import track

DISTRACTORS = 99
RESAMPLES = 1000
SYSTEMS = {
    "holdspace": "The bundle's own ranking",
    "without_policy": "The same without the policy",
    "hash_real_query": "Hashcodes only, real-valued query",
    "hash_only": "Hashcodes only, Hamming distance",
    "policy_only": "Policy only",
    "tfidf": "TF-IDF, six turns",
    "minilm_last_turn": "MiniLM, last turn",
    "minilm_six_turns": "MiniLM, six turns",
}
BASELINES = ("tfidf", "minilm_last_turn", "minilm_six_turns")
_RECENCY = np.array([1, 0.6, 0.5, 0.3, 0.25, 0.15])


def beaten_share(scores: np.ndarray, true: int, rivals: np.ndarray) -> float:
    """The share of `rivals` that score above the true reply, ties counting half."""
    return float(((scores[rivals] > scores[true]) + 0.5 * (scores[rivals] == scores[true])).mean())


def recall(beaten: np.ndarray, k: int) -> np.ndarray:
    """The chance of being in the top `k` against 99 random distractors: an expectation, so it has no seed."""
    return 100 * binom.cdf(k - 1, DISTRACTORS, beaten)


def with_interval(values: np.ndarray, conversations: np.ndarray) -> dict[str, float]:
    """The mean, and its 95% interval from resampling whole conversations."""
    totals, sizes = np.bincount(conversations, values), np.bincount(conversations)
    draws = np.random.default_rng(0).integers(len(sizes), size=(RESAMPLES, len(sizes)))
    low, high = np.percentile(totals[draws].sum(axis=1) / sizes[draws].sum(axis=1), [2.5, 97.5])
    return {"value": round(float(values.mean()), 2), "low": round(float(low), 2), "high": round(float(high), 2)}


def examples_of(conversations: Sequence[Conversation], encoder: Encoder) -> Examples:
    usable = [conversation for conversation in conversations if count_examples(conversation)]
    if len(usable) < 2:
        raise HoldspaceError("Evaluation needs at least two conversations in which a counsellor answers a client.")
    return Examples.of(usable, encoder)


def ranks(model: Model, examples: Examples) -> tuple[dict[str, np.ndarray], np.ndarray, np.ndarray]:
    """For each system, the share of rivals that beat each true reply; and the replies' actions, and the policies."""
    candidates = model.prepare(examples.reply_turns())
    bits, usual = np.sign(candidates.projections), np.log([action.share for action in model.actions])
    beaten, policies = defaultdict(list), []
    for at in track(range(len(examples)), "Ranking every reply for every context", len(examples)):
        history = examples.history(at)
        plan, latest = model.plan(history, examples.spoken[at]), history.vectors[::-1][: len(_RECENCY)]
        systems = {
            "holdspace": model.rank(plan, candidates),
            "without_policy": model.rank(replace(plan, log_policy=usual), candidates),
            "hash_only": -model.distances(plan, candidates),
            "hash_real_query": (plan.bit_logits @ bits.T)[candidates.actions, np.arange(len(bits))],
            "policy_only": model.lift(plan)[candidates.actions],
            "tfidf": candidates.terms @ model.tfidf([" ".join(history.texts[-len(_RECENCY) :])]).toarray()[0],
            "minilm_last_turn": candidates.vectors @ latest[0],
            "minilm_six_turns": candidates.vectors @ (_RECENCY[: len(latest)] @ latest).astype(np.float32),
        }
        for name, scores in systems.items():
            beaten[name].append(beaten_share(scores, at, examples.conversations != examples.conversations[at]))
        policies.append(np.exp(plan.log_policy))
    return {name: np.array(shares) for name, shares in beaten.items()}, candidates.actions, np.array(policies)


def evaluate(model: Model, examples: Examples) -> dict[str, Any]:
    beaten, actions, policies = ranks(model, examples)
    return {
        "conversations": len(set(examples.conversations)),
        "examples": len(examples),
        "selection": {
            name: {f"r_at_{k}": with_interval(recall(shares, k), examples.conversations) for k in (1, 10)}
            for name, shares in beaten.items()
        },
        "actions": _policy_metrics(model, actions, policies) | _label_metrics(model, examples, actions, policies),
    }


def _policy_metrics(model: Model, actions: np.ndarray, policies: np.ndarray) -> dict[str, float]:
    codes = np.array([action.code.split("-") for action in model.actions])
    commonest = np.argmax([action.share for action in model.actions])
    return {
        "in_use": len(set(actions)),
        "policy_accuracy": _percent(policies.argmax(axis=1) == actions),
        "policy_accuracy_majority": _percent(commonest == actions),
        "policy_accuracy_per_variable": _percent(codes[policies.argmax(axis=1)] == codes[actions]),
    }


def _label_metrics(model: Model, examples: Examples, actions: np.ndarray, policies: np.ndarray) -> dict[str, float]:
    known = [at for at, label in enumerate(examples.labels) if label]
    labels = [examples.labels[at] for at in known]
    if len(set(labels)) < 2:
        return {}
    vectors = examples.reply_turns().vectors[known]
    clusters = KMeans(min(len(model.actions), len(np.unique(vectors, axis=0))), random_state=0).fit_predict(vectors)
    metrics = {
        "homogeneity": homogeneity_score(labels, actions[known]),
        "homogeneity_shuffled": homogeneity_score(labels, np.random.default_rng(0).permutation(actions[known])),
        "adjusted_mutual_information": adjusted_mutual_info_score(labels, actions[known]),
        "adjusted_mutual_information_kmeans": adjusted_mutual_info_score(labels, clusters),
    }
    names = np.array(sorted({move for action in model.actions for move in action.moves}))
    if set(names) & set(labels):
        given_action = np.array([[action.moves.get(name, 0) for name in names] for action in model.actions])
        prior = np.array([action.share for action in model.actions]) @ given_action
        commonest = Counter(labels).most_common(1)[0][0]
        repeats = np.diff(examples.conversations[known], prepend=-1) == 0
        guesses = {
            # Macro-F1 counts each label alike, so the guess is made as if all were nearly equally common.
            "next_label_f1": names[(policies[known] @ given_action / prior**0.8).argmax(axis=1)],
            "next_label_f1_repeat_last": [labels[at - 1] if same else commonest for at, same in enumerate(repeats)],
            "reply_label_f1": names[given_action[actions[known]].argmax(axis=1)],
        }
        metrics |= {name: 100 * f1_score(labels, guess, average="macro") for name, guess in guesses.items()}
    return {name: round(float(value), 3) for name, value in metrics.items()}


def _percent(hits: np.ndarray) -> float:
    return round(100 * float(hits.mean()), 2)
