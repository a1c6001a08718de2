"""From conversations to a model: the three stages in order."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from holdspace.bundle import storage
from holdspace.bundle.model import Model
from holdspace.corpus.conversation import Conversation
from holdspace.errors import HoldspaceError
from holdspace.index.bank import load_bank
from holdspace.index.reply import MOVES, Reply
from holdspace.progress import say
from holdspace.runtime.project import Project
from holdspace.text.encoded import Encoded
from holdspace.text.encoder import Encoder
from holdspace.text.tfidf import Tfidf
from holdspace.text.words import is_backchannel
from holdspace.training.di_vst import Replies, fit_recogniser
from holdspace.training.examples import Examples, count_examples, good_practice
from holdspace.training.naming import Sample, name_actions
from holdspace.training.recipe import Recipe, load_recipe
from holdspace.training.rescoring import PRIOR_WEIGHTS, fit_weights
from holdspace.training.st_ed import Batches, fit_st_ed

LEAST_CONVERSATIONS = 5
LEAST_EXAMPLES = 40
HELD_OUT = 0.12


def train_bundle(
    project: Project, files: Sequence[Path], out: Path, valid: Path | None = None, recipe_name: str = "default"
) -> Model:
    recipe = load_recipe(project.path("training/recipes"), recipe_name)
    storage.check_destination(out)
    train, held_out = split(good_practice(files), good_practice([valid]) if valid else None, recipe.seed)
    model = train_model(train, held_out, load_bank(project.bank).sendable(), Encoder(), recipe)
    data = {"conversations": len(train), "examples": sum(map(count_examples, train)), "held_out": len(held_out)}
    storage.save(model, out, {"name": recipe_name, **recipe.model_dump()}, data)
    return model


def split(
    conversations: Sequence[Conversation], valid: Sequence[Conversation] | None, seed: int
) -> tuple[list[Conversation], list[Conversation]]:
    """Conversations to train on and to hold out. Whole conversations, since turns of one share too much."""
    usable = [c for c in conversations if _has_moves(c)]
    examples = sum(map(count_examples, usable))
    if len(usable) < LEAST_CONVERSATIONS or examples < LEAST_EXAMPLES:
        raise HoldspaceError(
            f"Too little to train on: {len(usable)} conversations in which a counsellor answers a client with more "
            f"than a backchannel, and {examples} answers. At least {LEAST_CONVERSATIONS} and {LEAST_EXAMPLES} are "
            "needed. `holdspace inspect` shows what was read."
        )
    if valid is not None:
        if not any(map(_has_moves, valid)):
            raise HoldspaceError("The validation file has no conversation in which a counsellor answers a client.")
        return usable, [c for c in valid if _has_moves(c)]
    shuffled = [usable[at] for at in np.random.default_rng(seed).permutation(len(usable))]
    held = max(2, round(HELD_OUT * len(usable)))
    return shuffled[held:], shuffled[:held]


def train_model(
    conversations: Sequence[Conversation],
    held_out: Sequence[Conversation],
    bank: Sequence[Reply],
    encoder: Encoder,
    recipe: Recipe,
) -> Model:
    torch.manual_seed(recipe.seed)
    torch.use_deterministic_algorithms(True)
    train, valid = Examples.of(conversations, encoder), Examples.of(held_out, encoder)
    say(f"{len(train):,} examples to learn from, and {len(valid):,} held out")
    mean = train.turns.vectors.mean(axis=0)
    # The bank's moves serve as labels, unless the transcripts bring a scheme of their own.
    bank = bank if set(train.labels) <= {None, *MOVES} else []
    bank_texts = [reply.text for reply in bank]
    bank_turns = Encoded.of(bank_texts, encoder.embed_stored(bank_texts))

    taught = _with_bank(_moves(train, mean), bank_turns.features(mean), [reply.move for reply in bank])
    recogniser = fit_recogniser(taught, _moves(valid, mean), recipe)

    def actions(replies: Encoded) -> np.ndarray:
        return recogniser(replies.features(mean), np.array([is_backchannel(text) for text in replies.texts], bool))

    seen, unseen = (Batches(part, part.features(mean), actions(part.reply_turns())) for part in (train, valid))
    counts = np.bincount(seen.actions, minlength=len(recogniser.codes) + 1) + 0.5
    shares = counts / counts.sum()
    network = fit_st_ed(seen, unseen, shares, recipe)

    samples = [
        *map(Sample, train.reply_turns().texts, train.labels, map(str, train.conversations), seen.actions),
        *(Sample(r.text, r.move, r.id, action) for r, action in zip(bank, actions(bank_turns), strict=True)),
    ]
    named = name_actions(recogniser.codes, shares, samples)
    model = Model(named, mean, recogniser, *network.export(), Tfidf.fit(train.turns.texts), PRIOR_WEIGHTS)
    return replace(model, weights=fit_weights(model, valid, np.random.default_rng(recipe.seed)))


def _has_moves(conversation: Conversation) -> bool:
    return any(t.role == "counsellor" and not is_backchannel(t.text) for t in conversation.merged().turns[1:])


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
