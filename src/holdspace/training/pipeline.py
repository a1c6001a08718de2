"""From examples to a model: the three stages in order."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from holdspace.bank.reply import MOVES, Reply
from holdspace.corpus.lexicon import could_identify
from holdspace.model.examples import Examples
from holdspace.model.model import SIGNALS, Model
from holdspace.model.recogniser import Recognises, recognise
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.tfidf import Manner, Tfidf
from holdspace.nlp.words import is_backchannel
from holdspace.papers.hashcodes.scores import Pairs, fit_forests
from holdspace.papers.hashcodes.settings import RandomSplits
from holdspace.training.di_vst import Replies, fit_recogniser
from holdspace.training.loop import Curves
from holdspace.training.naming import Sample, label_mix, name_actions
from holdspace.training.recipe import Recipe
from holdspace.training.rescoring import PRIOR_WEIGHTS, fit_weights
from holdspace.training.st_ed import Batches, StEd, fit_linear_policy, fit_st_ed
from holdspace.training.word_models import fit_word_models

BASE_TURNS = 100  # how many of the new turns the starter model's shares count for, when it is adapted
FOREST_PAIRS = 4000


def train_model(
    train: Examples, valid: Examples, bank: Sequence[Reply], encoder: Encoder, recipe: Recipe, curves: Curves
) -> Model:
    _seed(recipe)
    mean = train.turns.vectors.mean(axis=0)
    # The bank's moves serve as labels, unless the transcripts bring a scheme of their own.
    bank = bank if set(train.labels) <= {None, *MOVES} else []
    bank_texts = [reply.text for reply in bank]
    bank_features = Encoded.of(bank_texts, encoder.embed_stored(bank_texts)).features(mean)

    recogniser: Recognises
    if recipe.word_models:
        recogniser, word_policy = fit_word_models(train, valid, recipe, curves)
    else:
        taught = _with_bank(_moves(train, mean), bank_features, [reply.move for reply in bank])
        recogniser, word_policy = fit_recogniser(taught, _moves(valid, mean), recipe, curves), None

    seen, unseen = (Batches.of(part, mean, recogniser) for part in (train, valid))
    counts = np.bincount(seen.actions, minlength=len(recogniser.codes) + 1) + 0.5
    network = StEd(recipe, counts / counts.sum(), seen.courses.shape[1])
    fit_st_ed(network, seen, unseen, recipe, curves)

    bank_actions = recognise(recogniser, bank_texts, bank_features)
    samples = _samples(seen) + [Sample(r.text, r.move, r.id, at) for r, at in zip(bank, bank_actions, strict=True)]
    named, texts = name_actions(recogniser.codes, counts / counts.sum(), samples), train.turns.texts
    parts = network.export(fit_linear_policy(seen, len(named)))
    model = Model(named, mean, recogniser, *parts, Tfidf.fit(texts), PRIOR_WEIGHTS, Manner.fit(texts))
    model = replace(model, policy=word_policy or model.policy)
    if recipe.random_splits:
        return _with_random_splits(model, train, recipe.random_splits, recipe.seed)
    return replace(model, weights=fit_weights(model, valid, np.random.default_rng(recipe.seed)))


def adapt_model(base: Model, train: Examples, valid: Examples, recipe: Recipe, curves: Curves) -> Model:
    """Keep `base`'s actions, and move the rest of it only as far as the held-out turns gain by it."""
    _seed(recipe)
    seen, unseen = (Batches.of(part, base.mean, base.recogniser) for part in (train, valid))
    counts = np.bincount(seen.actions, minlength=len(base.actions)) + [BASE_TURNS * a.share for a in base.actions]
    shares = counts / counts.sum()
    network = StEd(recipe, shares, seen.courses.shape[1])
    network.load(base.context, base.policy, base.hasher, base.predictor)  # type: ignore[arg-type]
    fit_st_ed(network, seen, unseen, recipe.model_copy(update={"learning_rate": recipe.learning_rate / 3}), curves)

    samples, own_scheme = _samples(seen), not set(train.labels) <= {None, *MOVES}
    actions = [
        replace(
            action,
            share=float(share),
            moves=label_mix([s for s in samples if s.action == at]) if own_scheme else action.moves,
        )
        for at, (action, share) in enumerate(zip(base.actions, shares, strict=True))
    ]
    tfidf = Tfidf(np.minimum(base.tfidf.idf, Tfidf.fit(train.turns.texts).idf + 1))
    parts = network.export(base.policy.linear)  # type: ignore[attr-defined]
    model = Model(actions, base.mean, base.recogniser, *parts, tfidf, base.weights, base.manner)
    return replace(model, weights=fit_weights(model, valid, np.random.default_rng(recipe.seed)))


def _seed(recipe: Recipe) -> None:
    torch.manual_seed(recipe.seed)
    torch.use_deterministic_algorithms(True)


def _samples(batches: Batches) -> list[Sample]:
    examples = batches.examples
    return [*map(Sample, examples.exchanges()[1], examples.labels, map(str, examples.conversations), batches.actions)]


def _with_random_splits(model: Model, train: Examples, settings: RandomSplits, seed: int) -> Model:
    """The paper's hashcodes alone do the ranking: every other signal gets no weight."""
    from holdspace.papers.hashcodes.fitting import fit_hasher

    sample = np.random.default_rng(seed).permutation(len(train))[:FOREST_PAIRS]
    clients, counsellors = ([side[at] for at in sample] for side in train.exchanges())
    hasher = fit_hasher(clients, counsellors, settings, seed, lambda text: not could_identify(text))
    forests = fit_forests(Pairs(hasher(clients) > 0, hasher(counsellors) > 0), settings.trees, seed)
    weights = np.array([settings.bits / 4 * (signal == "match") for signal in SIGNALS], dtype=np.float32)
    return replace(model, hasher=hasher, predictor=forests, weights=weights)


def _moves(examples: Examples, mean: np.ndarray) -> Replies:
    """The replies that DI-VST sees. Backchannels are left out, or they would take the commonest codes."""
    kept = [at for at, text in enumerate(examples.reply_turns().texts) if not is_backchannel(text)]
    features = examples.features(mean)
    rows = examples.replies[kept], examples.windows[kept, 0], examples.following[kept]
    return Replies(features[rows[0]], features[rows[1]], features[rows[2]], [examples.labels[at] for at in kept])


def _with_bank(replies: Replies, features: np.ndarray, moves: Sequence[str]) -> Replies:
    no_neighbours = np.zeros_like(features)
    return Replies(
        np.vstack([replies.features, features]),
        np.vstack([replies.previous, no_neighbours]),
        np.vstack([replies.following, no_neighbours]),
        [*replies.labels, *moves],
    )
