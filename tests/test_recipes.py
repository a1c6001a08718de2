"""One contract over every recipe, and so over every hasher. Each is trained at its smallest."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import yaml
from support import ROOT, holdspace

from holdspace.bank.bank import load_bank
from holdspace.corpus.practice import good_practice
from holdspace.evaluation.selection import evaluate
from holdspace.model import bundles
from holdspace.model.examples import Examples
from holdspace.model.hasher import to_hashcodes
from holdspace.nlp.encoded import Encoded
from holdspace.papers.latent_actions.dialogue import EncoderDecoder
from holdspace.papers.latent_actions.fitting import Budget, fit, measure
from holdspace.papers.latent_actions.networks import Sizes
from holdspace.papers.latent_actions.sentences import MODELS, ContinuousVae, LanguageModel, SentenceModel
from holdspace.papers.latent_actions.serving import WordRecogniser
from holdspace.papers.latent_actions.turns import Turns
from holdspace.papers.latent_actions.vocabulary import Vocabulary, tokenise
from holdspace.selection.live import LiveIndex
from holdspace.training.pipeline import train_model
from holdspace.training.recipe import Recipe

SMALL = {
    "random_splits": {"bits": 28, "references": 16, "subset": 4, "candidates": 2, "units": [4, 8], "trees": 4},
    "word_models": {"embedding": 8, "hidden": 16, "recogniser_steps": 10, "responder_steps": 4},
}
RECIPES = ("default", "kernel-rknn", "kernel-rmm", "neural-rlstm", "ae-ed", "st-ed-gru")


@pytest.fixture(scope="module")
def examples(loaded_agent):
    conversations = good_practice([ROOT / "training/conversations/work-and-money.jsonl"])
    return [Examples.of(part, loaded_agent.reader.encoder) for part in (conversations[4:], conversations[:4])]


@pytest.fixture(scope="module", params=RECIPES)
def trained(request, examples, loaded_agent, tmp_path_factory):
    keys = yaml.safe_load((ROOT / f"training/recipes/{request.param}.yml").read_text())
    keys |= {part: keys[part] | small for part, small in SMALL.items() if part in keys} | {
        "hidden": 16,
        "max_epochs": 1,
    }
    bank = loaded_agent.selector.index.current().replies[::10]
    model = train_model(*examples, bank, loaded_agent.reader.encoder, Recipe(**keys), {})
    bundles.save(model, folder := tmp_path_factory.mktemp(request.param), {}, {})
    return request.param, model, folder


def hashcodes(model, turns):
    return to_hashcodes(model.prepare(turns).projections)


def test_a_hashcode_is_whole_bytes_and_the_same_alone_and_after_saving(trained, examples):
    _, model, folder = trained
    replies = examples[1].reply_turns()
    codes = hashcodes(model, replies)
    assert codes.dtype == np.uint8 and len(np.unique(codes, axis=0)) > len(codes) / 2
    assert (hashcodes(bundles.load(folder), replies) == codes).all()
    assert (hashcodes(model, replies.take([3])) == codes[3]).all()


def test_like_texts_get_near_hashcodes_and_odd_ones_get_some(trained, examples, loaded_agent):
    texts = [text for text in examples[1].exchanges()[1] if len(text.split()) > 6]
    every = [*texts, *(text.rsplit(" ", 1)[0] for text in texts), "", "😀", "word " * 3000]
    whole, clipped, _ = np.split(
        hashcodes(trained[1], Encoded.of(every, loaded_agent.reader.encoder.embed_all(every))), [len(texts), -3]
    )
    assert np.bitwise_count(whole ^ clipped).sum() < 0.7 * np.bitwise_count(whole ^ np.roll(clipped, 1, axis=0)).sum()


def test_the_bundle_ranks_evaluates_and_talks(trained, examples, agent, tmp_path):
    name, _, folder = trained
    model, (_, held_out) = bundles.load(folder), examples
    plan, candidates = model.plan(held_out.history(2)), model.prepare(held_out.reply_turns())
    assert np.exp(plan.log_policy).sum() == pytest.approx(1, abs=1e-4)
    if name.startswith(("kernel", "neural")):
        by_bits = candidates.projections @ plan.bit_logits[0]
        assert np.corrcoef(model.rank(plan, candidates), by_bits)[0, 1] == pytest.approx(1)
    assert evaluate(model, held_out)["examples"] == len(held_out)
    (tmp_path / "work.yml").write_bytes((ROOT / "index/work.yml").read_bytes())
    selector = replace(agent.selector, index=LiveIndex(tmp_path, lambda: folder, agent.reader.encoder))
    settings = agent.settings.model_copy(
        update={"confidence": agent.settings.confidence.model_copy(update={"minimum": 0})}
    )
    answer = replace(agent, selector=selector, settings=settings).reply("a", "I lost my job last week")
    assert answer.text.startswith(load_bank(tmp_path)[answer.reply_id].text) and answer.action.label
    if name == "ae-ed":
        assert holdspace(
            "bank", "generate", "I lost my job", "--action", model.actions[1].code, "--model", folder
        ).stdout.strip()


DIALOGUES = [[[a, b] for a in "abcd"] for b in "wxyz"] * 4
VOCABULARY = Vocabulary("abcdwxyz")
SIZES = Sizes(len(VOCABULARY), variables=2, values=4, embedding=8, hidden=16, dropout=0)


def fitted(build, steps):
    torch.manual_seed(0)
    network, turns = build(), Turns(DIALOGUES, VOCABULARY)
    before = measure(network, turns, np.arange(len(turns)), 64)
    fit(network, turns, turns, Budget(steps, 32, 0.02), lambda *_: None)
    return network, before, measure(network, turns, np.arange(len(turns)), 64)


@pytest.mark.parametrize("name", [*MODELS, "RNNLM", "VAE", "ED"])
def test_each_published_model_learns(name):
    builders = {
        "RNNLM": lambda: LanguageModel(SIZES),
        "VAE": lambda: ContinuousVae(SIZES, 10),
        "ED": lambda: EncoderDecoder(SentenceModel("DI-VAE", SIZES).recognition, 2, True, 1),
    }
    _, before, after = fitted(builders.get(name, lambda: SentenceModel(name, SIZES)), 20)
    assert after["loss"] < 0.7 * before["loss"]


def test_bpr_keeps_the_code_in_use_where_the_elbo_does_not():
    (_, _, elbo), (network, _, bpr) = (fitted(lambda: SentenceModel(name, SIZES), 150) for name in ("DVAE", "DI-VAE"))  # noqa: B023
    assert bpr["information"] > 2 * elbo["information"] and bpr["itself_perplexity"] < elbo["itself_perplexity"]
    weights = {name: weight.numpy() for name, weight in network.recognition.state_dict().items()}
    served, texts = WordRecogniser(tuple(VOCABULARY.words), weights, np.zeros((1, 2), int)), ["a w", "d z x", ""]
    expected = network.recognition(torch.from_numpy(VOCABULARY.encode([*map(tokenise, texts)]))).flatten(1).detach()
    np.testing.assert_allclose(served.logits(texts, None), expected, atol=1e-4)
