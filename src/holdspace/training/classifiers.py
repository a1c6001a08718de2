"""Fitting the support vector machines: the cue classifier, and the gate's second opinion."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from sklearn.svm import SVC

from holdspace.agent.cues import LEARNED, CueFile
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_yaml
from holdspace.nlp.classifier import Classifier, embedding_kernel
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.tfidf import Tfidf
from holdspace.nlp.words import tidy
from holdspace.safety.examples import Example
from holdspace.safety.risk import KINDS
from holdspace.safety.spelling import spell_out

WORD_WEIGHT = 0.15
COST = 2.0
MAX_EXAMPLES = 20_000  # the kernel matrix grows with the square


def fit_risk(examples: Sequence[Example], encoder: Encoder) -> Classifier:
    # 1 is yes, -1 is no, and 0 leaves an example out.
    heads = ("risk", "crisis", *KINDS)
    targets = {head: np.array([2 * e.labels.get(head, 0.5) - 1 for e in examples], dtype=int) for head in heads}
    return _fit([spell_out(example.text) for example in examples], targets, encoder)


def fit_cues(files: Sequence[Path], encoder: Encoder) -> Classifier:
    found = [(cue, text) for path in files for cue, texts in read_yaml(path, CueFile).cues.items() for text in texts]
    owners = np.array([cue for cue, _ in found])
    return _fit([text for _, text in found], {cue: np.where(owners == cue, 1, -1) for cue in LEARNED}, encoder)


def _fit(texts: Sequence[str], targets: Mapping[str, np.ndarray], encoder: Encoder) -> Classifier:
    if len(texts) > MAX_EXAMPLES:
        raise HoldspaceError(f"{len(texts):,} examples are more than the {MAX_EXAMPLES:,} that a classifier takes.")
    texts = [tidy(text) for text in texts]
    vectors, tfidf = encoder.embed_stored(texts), Tfidf.fit(texts)
    terms = tfidf(texts)
    kernel = embedding_kernel(vectors @ vectors.T) + WORD_WEIGHT * (terms @ terms.T).toarray()
    duals, bias = np.zeros((len(texts), len(targets)), np.float32), np.full(len(targets), -1, np.float32)
    for head, target in enumerate(targets.values()):
        rows = np.flatnonzero(target)
        if {1, -1} <= set(target):
            machine = SVC(C=COST, kernel="precomputed").fit(kernel[np.ix_(rows, rows)], target[rows])
            duals[rows[machine.support_], head], bias[head] = machine.dual_coef_[0], machine.intercept_[0]
    kept, buckets = duals.any(axis=1), np.unique(terms.indices)
    term_weights = WORD_WEIGHT * (terms[:, buckets].T @ duals)
    return Classifier(tuple(targets), vectors[kept], duals[kept], tfidf, buckets, term_weights, bias)
