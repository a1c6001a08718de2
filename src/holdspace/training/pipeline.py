"""From examples to a model: the three stages in order."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from holdspace.bank.actions import ACTIONS, MOVES
from holdspace.bank.reply import Reply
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
from holdspace.training.guidance import guide
from holdspace.training.loop import Curves
from holdspace.training.naming import label_mix, likeliest_names, name_actions
from holdspace.training.recipe import Recipe
from holdspace.training.rescoring import PRIOR_WEIGHTS, fit_weights
from holdspace.training.st_ed import BankPairs, Batches, StEd, fit_linear_policy, fit_st_ed
from holdspace.training.word_models import fit_word_models

BASE_TURNS = 100  # how many of the new turns the starter model's shares count for, when it is adapted
BANK_HELD_OUT = 12  # one reply in this many helps to decide when DI-VST stops
FOREST_PAIRS = 4000


def train_model(
    train: Examples, valid: Examples, bank: Sequence[Reply], encoder: Encoder, recipe: Recipe, curves: Curves
) -> Model:
    """`bank` must have replies that state their actions."""
    _seed(recipe)
    mean = train.turns.vectors.mean(axis=0)
    texts, stated = [reply.text for reply in bank], [reply.action for reply in bank]
    features = Encoded.of(texts, encoder.embed_stored(texts)).features(mean)

    recogniser: Recognises
    if recipe.word_models:
        recogniser, word_policy = fit_word_models(train, valid, recipe, curves)
    else:
        recogniser, word_policy = fit_recogniser(*_moves(train, valid, bank, features, mean), recipe, curves), None
    codes, bank_actions = recogniser.codes, recognise(recogniser, texts, features)
    names = [*ACTIONS][: len(codes)] if recipe.anchored else likeliest_names(len(codes), bank_actions, stated)
    bank_actions = np.array(
        [names.index(s) + 1 if s in names else at for s, at in zip(stated, bank_actions, strict=True)]
    )

    seen, unseen = (Batches.of(part, mean, recogniser) for part in (train, valid))
    counts = np.bincount(seen.actions, minlength=len(codes) + 1) + 0.5
    network = StEd(recipe, counts / counts.sum(), seen.courses.shape[1])
    fit_st_ed(network, seen, unseen, _pairs(bank, bank_actions, encoder, mean), recipe, curves)

    named, texts = name_actions(codes, names, counts / counts.sum(), _mixes(seen, len(counts))), [*train.turns.texts]
    parts = network.export(fit_linear_policy(seen, len(named)))
    model = Model(named, mean, recogniser, *parts, Tfidf.fit(texts), PRIOR_WEIGHTS, Manner.fit(texts))
    model = replace(model, policy=word_policy or model.policy)
    if recipe.random_splits:
        return _with_random_splits(model, train, recipe.random_splits, recipe.seed)
    return replace(model, weights=fit_weights(model, valid, np.random.default_rng(recipe.seed)))


def adapt_model(
    base: Model,
    train: Examples,
    valid: Examples,
    bank: Sequence[Reply],
    encoder: Encoder,
    recipe: Recipe,
    curves: Curves,
) -> Model:
    """Keep `base`'s actions, and move the rest of it only as far as the held-out turns gain by it."""
    _seed(recipe)
    seen, unseen = (Batches.of(part, base.mean, base.recogniser) for part in (train, valid))
    counts = np.bincount(seen.actions, minlength=len(base.actions)) + [BASE_TURNS * a.share for a in base.actions]
    shares = counts / counts.sum()
    network = StEd(recipe, shares, seen.courses.shape[1])
    network.load(base.context, base.policy, base.hasher, base.predictor)  # type: ignore[arg-type]
    texts = [reply.text for reply in bank]
    bank_actions = base.recognise(
        Encoded.of(texts, encoder.embed_stored(texts)), kinds=[reply.action for reply in bank]
    )
    slower = recipe.model_copy(update={"learning_rate": recipe.learning_rate / 3})
    fit_st_ed(network, seen, unseen, _pairs(bank, bank_actions, encoder, base.mean), slower, curves)

    own_scheme, mixes = not set(train.labels) <= {None, *MOVES, *ACTIONS}, _mixes(seen, len(shares))
    actions = [
        replace(action, share=float(share), moves=mix if own_scheme else action.moves)
        for action, share, mix in zip(base.actions, shares, mixes, strict=True)
    ]
    tfidf = Tfidf(np.minimum(base.tfidf.idf, Tfidf.fit(train.turns.texts).idf + 1))
    parts = network.export(base.policy.linear)  # type: ignore[attr-defined]
    model = Model(actions, base.mean, base.recogniser, *parts, tfidf, base.weights, base.manner)
    return replace(model, weights=fit_weights(model, valid, np.random.default_rng(recipe.seed)))


def _seed(recipe: Recipe) -> None:
    torch.manual_seed(recipe.seed)
    torch.use_deterministic_algorithms(True)


def _mixes(batches: Batches, actions: int) -> list[dict[str, float]]:
    labels = np.array(batches.examples.labels, dtype=object)
    return [label_mix(labels[batches.actions == action]) for action in range(actions)]


def _pairs(bank: Sequence[Reply], actions: np.ndarray, encoder: Encoder, mean: np.ndarray) -> BankPairs:
    rows = [at for at, reply in enumerate(bank) if reply.assumes and reply.examples]
    prompts = [(*bank[at].examples, *bank[at].assumes) for at in rows]
    of_prompts, of_replies = (
        Encoded.of(texts, encoder.embed_stored(texts)).features(mean)
        for texts in ([text for own in prompts for text in own], [bank[at].text for at in rows])
    )
    return BankPairs(of_prompts, np.array([*map(len, prompts)]), of_replies, actions[rows])


def _with_random_splits(model: Model, train: Examples, settings: RandomSplits, seed: int) -> Model:
    """The paper's hashcodes alone do the ranking: every other signal gets no weight."""
    from holdspace.papers.hashcodes.fitting import fit_hasher

    sample = np.random.default_rng(seed).permutation(len(train))[:FOREST_PAIRS]
    clients, counsellors = ([side[at] for at in sample] for side in train.exchanges())
    hasher = fit_hasher(clients, counsellors, settings, seed, lambda text: not could_identify(text))
    forests = fit_forests(Pairs(hasher(clients) > 0, hasher(counsellors) > 0), settings.trees, seed)
    weights = np.array([settings.bits / 4 * (signal == "match") for signal in SIGNALS], dtype=np.float32)
    return replace(model, hasher=hasher, predictor=forests, weights=weights)


def _moves(
    train: Examples, valid: Examples, bank: Sequence[Reply], of_bank: np.ndarray, mean: np.ndarray
) -> tuple[Replies, Replies]:
    """What DI-VST learns from, and what it is checked on. Backchannels are left out, having a code of their own."""
    turns, labels = [np.stack([of_bank, 0 * of_bank, 0 * of_bank])], [reply.action or reply.move for reply in bank]
    held = [np.arange(len(bank)) % BANK_HELD_OUT == 0]
    for examples in (train, valid):
        kept = [at for at, text in enumerate(examples.exchanges()[1]) if not is_backchannel(text)]
        rows = np.array([examples.replies[kept], examples.windows[kept, 0], examples.following[kept]])
        turns.append(examples.features(mean)[rows])
        held.append(np.full(len(kept), examples is valid))
        labels += [examples.labels[at] or "" for at in kept]
    every, out = np.concatenate(turns, axis=1), np.concatenate(held)
    parts = [*every, guide(every[0], labels)]
    return Replies(*(part[~out] for part in parts)), Replies(*(part[out] for part in parts))
