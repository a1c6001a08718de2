"""AE-ED and ST-ED with GRUs as a bundle's recogniser and policy, and writing with their decoder."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from holdspace.corpus.lexicon import is_ordinary
from holdspace.model.examples import Examples
from holdspace.nlp.words import is_backchannel
from holdspace.papers.latent_actions.dialogue import EncoderDecoder, Responder
from holdspace.papers.latent_actions.fitting import Budget, codes_of, fit
from holdspace.papers.latent_actions.networks import Sizes
from holdspace.papers.latent_actions.sentences import SentenceModel
from holdspace.papers.latent_actions.serving import WordPolicy, WordRecogniser
from holdspace.papers.latent_actions.turns import Turns
from holdspace.papers.latent_actions.vocabulary import Vocabulary, tokenise
from holdspace.progress import say
from holdspace.training.di_vst import commonest
from holdspace.training.loop import Curves, array
from holdspace.training.recipe import Recipe

# A word is kept only if it is in this many conversations, which keeps any one client's details out.
LEAST_SOURCES = 3

MOST_WORDS = 2000
MOST_CHECKED = 300  # held-out turns
BATCH_SIZE = 30


def _dialogues(examples: Examples) -> list[list[list[str]]]:
    starts = np.unique(examples.replies - examples.spoken)[1:]
    texts = examples.turns.texts
    return [[tokenise(texts[row]) for row in rows] for rows in np.split(np.arange(len(texts)), starts)]


def fit_word_models(
    train: Examples, valid: Examples, recipe: Recipe, curves: Curves
) -> tuple[WordRecogniser, WordPolicy]:
    settings, dialogues = recipe.word_models, _dialogues(train)
    assert settings
    # The vocabulary is stored, so it takes only ordinary words that several conversations share.
    shared = (
        {word for turn in dialogue for word in turn if is_ordinary(word) and not word.isdigit()}
        for dialogue in dialogues
    )
    vocabulary = Vocabulary.fit(shared, MOST_WORDS, LEAST_SOURCES)
    held_out = _dialogues(valid)
    enough = 1 + np.searchsorted(np.cumsum([*map(len, held_out)]), MOST_CHECKED)
    seen, unseen = Turns(dialogues, vocabulary), Turns(held_out[:enough], vocabulary)
    sizes = Sizes(len(vocabulary), recipe.variables, recipe.values, settings.embedding, settings.hidden)

    def run(name: str, network: nn.Module, steps: int) -> None:
        say(f"Training the {name}, for {steps} steps")
        curve, budget = curves.setdefault(name, []), Budget(steps, BATCH_SIZE, 3 * recipe.learning_rate, recipe.seed)
        fit(network, seen, unseen, budget, lambda _, loss: curve.append(loss))

    kind = "DI-VAE" if settings.model == "ae-ed" else "DI-VST"
    sentences = SentenceModel(kind, sizes)
    run(f"{kind} recogniser", sentences, settings.recogniser_steps)
    network = EncoderDecoder(sentences.recognition, settings.window, kind == "DI-VAE", settings.attribute_weight)
    run(f"{settings.model.upper()} policy and word decoder", network, settings.responder_steps)

    moves = [at for at, text in enumerate(train.exchanges()[1]) if not is_backchannel(text)]
    found = [tuple(code) for code in codes_of(sentences.recognition, seen)[train.replies[moves]]]
    codes, words = commonest(found, recipe), tuple(vocabulary.words)
    recognition, responder = (
        {k: array(v) for k, v in part.state_dict().items()} for part in (sentences.recognition, network.responder)
    )
    backchannel = (len(train) - len(moves) + 0.5) / (len(train) + 1)
    return WordRecogniser(words, recognition, codes), WordPolicy(words, responder, codes, settings.window, backchannel)


@torch.no_grad()
def generate(policy: WordPolicy, history: Sequence[str], action: int, count: int) -> list[str]:
    """What the decoder writes for one action: its likeliest text, and then samples."""
    variables, (hidden, code) = policy.codes.shape[1], policy.weights["start.weight"].shape
    words, embedding = policy.weights["decoder.embedding.weight"].shape
    responder = Responder(
        Sizes(words, variables, code // variables, embedding, hidden), "decoder.blend.bias" in policy.weights
    )
    responder.eval().load_state_dict({name: torch.tensor(weight) for name, weight in policy.weights.items()})
    turns = Turns([[*map(tokenise, history), []]], policy.vocabulary)
    context, memory = responder.read(*turns.contexts(np.array([len(history)]), policy.window))
    state = responder.opening(context, torch.tensor(policy.codes[[action - 1]]))
    torch.manual_seed(0)
    written = (responder.decoder.write(state, memory, 0.7 * bool(at))[0].tolist() for at in range(count))
    return list(dict.fromkeys(filter(None, (policy.vocabulary.decode(ids).capitalize() for ids in written))))
