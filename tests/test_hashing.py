"""The hashing paper's parts, each against something known."""

import itertools
import math

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier

from holdspace.papers.hashcodes import lstms
from holdspace.papers.hashcodes.corex import Corex, entropy
from holdspace.papers.hashcodes.kernel import compiled_subsequences, kernel, similarities, tag
from holdspace.papers.hashcodes.random_splits import STEP_WIDTH, STEPS, LstmHasher, random_word_vectors, word_buckets
from holdspace.papers.hashcodes.scores import LEAST_IN_LEAF, Pairs, fit_forests, quick_score, score


def brute_force(similar, decay, longest):
    return sum(
        similar[rows, columns].prod() * decay ** (rows[-1] - rows[0] + columns[-1] - columns[0] + 2)
        for length in range(1, longest + 1)
        for rows in itertools.combinations(range(similar.shape[0]), length)
        for columns in itertools.combinations(range(similar.shape[1]), length)
    )


@given(st.integers(0, 2**32 - 1), st.integers(0, 6), st.integers(0, 6), st.integers(1, 5))
def test_the_kernel_agrees_with_brute_force(seed, rows, columns, longest):
    rng = np.random.default_rng(seed)
    similar = rng.random((rows, columns)) * (rng.random((rows, columns)) < 0.6)
    assert compiled_subsequences(similar, 0.8, longest) == pytest.approx(brute_force(similar, 0.8, longest))


@pytest.mark.parametrize("measure", ["wordnet", "vectors"])
def test_the_kernel_knows_kindred_words_and_their_order(measure):
    texts = tag(["the dog bit my father", "the puppy bit my dad", "father my bit dog the", "prices rose", ""])
    gram = kernel(texts, texts, measure)
    np.testing.assert_allclose(gram, gram.T, atol=1e-6)
    np.testing.assert_allclose(gram.diagonal(), [1, 1, 1, 1, 0], atol=1e-5)
    assert gram[0, 1] > gram[0, 2] > gram[0, 3]
    assert similarities([("dog", "NOUN")], [("dog", "VERB")], measure) == 0


def noisy_copies(rng, factors, each, noise, n=4000):
    return np.repeat(rng.random((n, factors)) < 0.5, each, axis=1) ^ (rng.random((n, factors * each)) < noise)


def test_corex_finds_known_total_correlations():
    rng = np.random.default_rng(0)
    patterns = np.array(list(itertools.product((0, 1), repeat=6))).sum(axis=1)
    joint = (0.1**patterns * 0.9 ** (6 - patterns) + 0.9**patterns * 0.1 ** (6 - patterns)) / 2
    noisy = 6 * math.log(2) + (joint * np.log(joint)).sum()
    for noise, true in ((0.5, 0), (0, 3 * 5 * math.log(2)), (0.1, 3 * noisy)):
        found = Corex.fit(noisy_copies(rng, 3, 6, noise), 3, rng, restarts=12).explained(noisy_copies(rng, 3, 6, noise))
        assert true - 0.15 < found < true + 0.1


def test_the_stored_forests_are_scikit_learns():
    rng = np.random.default_rng(0)
    client = rng.random((300, 8)) < 0.5
    bits = np.column_stack([client[:, 0] ^ (rng.random(300) < 0.2), np.ones(300, bool)])
    forests = fit_forests(Pairs(client, bits), 5, seed=1)
    theirs = RandomForestClassifier(5, min_samples_leaf=LEAST_IN_LEAF, max_depth=12, random_state=1).fit(
        client, bits[:, 0]
    )
    ours = np.array([forests.probabilities(code) for code in client])
    np.testing.assert_allclose(ours[:, 0], theirs.predict_proba(client)[:, 1], atol=0.011)
    assert (ours[:, 1] > 0.99).all() and (ours < 1).all()


def test_the_scores_see_shared_information_and_their_controls_do_not():
    rng = np.random.default_rng(0)
    client = rng.random((2000, 4)) < 0.5
    reply, true = client ^ (rng.random(client.shape) < 0.1), 4 * (math.log(2) - entropy(0.1))
    found = score(Pairs(client[:1000], reply[:1000]), Pairs(client[1000:], reply[1000:]), 10, seed=0)
    assert found["mi_score"] == pytest.approx(true, abs=0.2) and true - 0.2 < found["info_nce"] < true + 0.1
    assert max(found["mi_score_shuffled"], found["info_nce_shuffled"]) < 0.02
    assert found["accuracy"] > 87 > 55 > found["accuracy_majority"]
    assert quick_score(Pairs(client, reply)) > 0.5 > quick_score(Pairs(client, reply).shuffled(rng))


def test_the_lstms_learn_their_random_labels_and_numpy_serves_them():
    buckets, vectors = (
        word_buckets(["I feel low", "go on", "what then?", "so you left"]),
        random_word_vectors(np.random.default_rng(0)),
    )
    inputs = torch.from_numpy(vectors[buckets].reshape(1, 4, STEPS, STEP_WIDTH))
    weights = lstms._train(inputs, [8, 4], seed=0)
    margins = LstmHasher(vectors, weights).margins(buckets)[:, 0]
    np.testing.assert_allclose(
        margins, lstms.forward({k: torch.tensor(w) for k, w in weights.items()}, inputs)[0], atol=1e-4
    )
    assert (margins > 0).tolist() == [False, False, True, True]
