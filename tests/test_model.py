"""The two methods, and the bundle that holds them."""

import json
import math
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, holdspace

from holdspace.bank.actions import ACTIONS, family
from holdspace.errors import HoldspaceError
from holdspace.evaluation.selection import beaten_share, recall
from holdspace.files.arrays import flatten
from holdspace.model import bundles
from holdspace.model.hamming import HammingIndex
from holdspace.model.policy import EMBEDDING_SCALE, WINDOW
from holdspace.nlp.encoded import FEATURES, Encoded
from holdspace.papers.latent_actions.networks import batch_prior_regularisation
from holdspace.selection.filters import unserved
from holdspace.selection.index import BankIndex
from holdspace.training.naming import likeliest_names
from holdspace.training.recipe import Recipe
from holdspace.training.st_ed import StEd

CONVERSATIONS = ROOT / "training/conversations"


@pytest.fixture
def index(agent):
    return agent.selector.index.current()


def plan_for(index, text):
    return index.model.plan(Encoded.of([text], index.encoder.embed_all([text])))


def best(index, plan):
    return index.model.rank(plan, index.candidates).argmax()


def test_the_policy_decides(index):
    plan = plan_for(index, "I lost my job last week")
    actions = index.candidates.actions
    other = next(
        action for action in np.argsort(-plan.log_policy) if action != actions[best(index, plan)] and action in actions
    )
    certain = np.where(np.arange(len(plan.log_policy)) == other, 0.0, -500.0)
    assert actions[best(index, replace(plan, log_policy=certain))] == other


def test_the_predicted_hashcode_decides(index):
    plan = plan_for(index, "I lost my job last week")
    swapped = replace(plan, bit_logits=plan_for(index, "I want to give up cigarettes").bit_logits)
    assert "smok" not in index.replies[best(index, plan)].id
    assert "smok" in index.replies[best(index, swapped)].id


def test_the_prediction_depends_on_the_action(index):
    logits = plan_for(index, "I feel low").bit_logits
    assert len(np.unique(logits, axis=0)) == len(logits)


@given(st.integers(0, 2**32 - 1), st.integers(1, 40))
def test_hamming_search_agrees_with_brute_force(seed, k):
    rng = np.random.default_rng(seed)
    codes, actions, eligible = rng.integers(256, size=(70, 4), dtype=np.uint8), np.arange(70) % 3, rng.random(70) < 0.6
    rows, distances = HammingIndex(codes, actions).search(1, codes[0], k, eligible)
    every, wanted = np.bitwise_count(codes ^ codes[0]).sum(axis=1), eligible & (actions == 1)
    assert wanted[rows].all()
    assert distances.tolist() == every[rows].tolist() == sorted(every[wanted])[:k]


def test_bpr_punishes_collapse_and_not_confidence():
    spread, collapsed = torch.eye(5)[:, None], torch.eye(5)[[0] * 5][:, None]
    assert batch_prior_regularisation(spread).item() == pytest.approx(0, abs=1e-6)
    assert batch_prior_regularisation(collapsed).item() == pytest.approx(math.log(5))


@pytest.mark.parametrize("turns", [1, 3, WINDOW])
def test_numpy_serves_what_torch_trained(turns):
    torch.manual_seed(0)
    network = StEd(Recipe(hidden=16, bits=32), np.ones(4) / 4, 3).eval()
    for parameter in network.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    window = torch.zeros(1, WINDOW, FEATURES)
    window[0, :turns] = torch.randn(turns, FEATURES)
    encoder, policy, hasher, _ = network.export(np.zeros(0))
    context, shape = encoder(window[0, :turns].numpy())
    with torch.no_grad():
        expected, state = network.encode(window, torch.ones(1, 3))
        np.testing.assert_allclose(context, expected[0], atol=1e-4)
        inputs = np.concatenate([EMBEDDING_SCALE * context, shape, np.ones(3)])
        np.testing.assert_allclose(policy.net(inputs), network.policy(state)[0], atol=1e-4)
        np.testing.assert_allclose(hasher([], window[0, :1].numpy()), network.project(window[0, :1]), atol=1e-4)


def test_recall_is_at_chance_for_random_scores():
    ranks = (np.arange(10_000) + 0.5) / 10_000
    assert (recall(ranks, 1).mean(), recall(ranks, 10).mean()) == pytest.approx((1, 10), abs=0.01)
    assert beaten_share(np.array([1, 1, 2, 0, 9]), 0, np.array([False, True, True, True, False])) == 0.5


def test_labels_are_distinct_and_true_of_the_bank(index):
    actions = index.model.actions
    assert [action.label for action in actions] == ["backchannel", *ACTIONS]
    assert [actions[at].label for at in index.candidates.actions] == [reply.action for reply in index.replies]
    assert unserved(index) == {}


def test_a_reply_that_states_only_its_move_is_given_an_action_of_that_move(index):
    replies = index.replies[::7]
    unstated = BankIndex([r.model_copy(update={"action": None}) for r in replies], index.model, index.encoder)
    found = [index.model.actions[at] for at in unstated.candidates.actions]
    assert all(family(action.move) == family(reply.move) for action, reply in zip(found, replies, strict=True))
    assert np.mean([action.label == reply.action for action, reply in zip(found, replies, strict=True)]) > 0.7


def test_backchannels_share_one_action(index):
    texts = ["Mm-hmm.", "Yeah, okay.", "Right.", "Uh-huh", "What happened next?"]
    actions = index.model.recognise(Encoded.of(texts, index.encoder.embed_all(texts)))
    assert [index.model.actions[at].label == "backchannel" for at in actions] == [True] * 4 + [False]


def test_codes_that_were_found_freely_each_take_a_different_name():
    stated = ["normalising"] * 5 + ["inviting more"] * 2 + ["asking permission", None]
    names = likeliest_names(3, np.array([1, 1, 1, 2, 2, 2, 0, 3, 3]), stated)
    assert names == ["normalising", "inviting more", "asking permission"]


def test_an_interrupted_save_leaves_the_previous_bundle(starter, tmp_path, monkeypatch):
    folder = shutil.copytree(starter, tmp_path / "bundle")
    old = bundles.load(folder)
    write = bundles.write_atomically

    def interrupted(path, data):
        if path.name == bundles.MANIFEST:
            raise KeyboardInterrupt
        write(path, data)

    monkeypatch.setattr(bundles, "write_atomically", interrupted)
    with pytest.raises(KeyboardInterrupt):
        bundles.save(replace(old, weights=old.weights + 1), folder, {}, {})
    assert (bundles.load(folder).weights == old.weights).all()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2"),
        ({"sha256": "0"}, "damaged"),
        ({"encoder": "other"}, "trained on other"),
        ({"weights": "../x"}, "weights"),
    ],
)
def test_a_bad_bundle_is_refused(starter, tmp_path, change, cause):
    path = shutil.copytree(starter, tmp_path / "bundle") / bundles.MANIFEST
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(HoldspaceError, match=cause):
        bundles.load(path.parent)


def test_train_is_seeded_and_its_bundle_evaluates_and_ranks(project, tmp_path):
    (project / "training/recipes/quick.yml").write_text("max_epochs: 3\nhidden: 64\n")
    for out in ("a", "b"):
        holdspace(
            "train", CONVERSATIONS / "work-and-money.jsonl", "--recipe", "quick", "--out", tmp_path / out, cwd=project
        )
    first, second = (flatten(bundles.load(tmp_path / out)) for out in "ab")
    assert all(np.array_equal(first[name], second[name]) for name in first)
    assert {path.suffix for path in (tmp_path / "a").iterdir()} == {".json", ".safetensors", ".html"}

    report = json.loads(
        holdspace("evaluate", CONVERSATIONS / "study.jsonl", "--model", tmp_path / "a", "--json").stdout
    )
    served = report["selection"]["holdspace"]["r_at_1"]
    assert 5 < served["low"] < served["value"] < served["high"]
    assert {"tfidf", "minilm_last_turn", "hash_only", "policy_only"} <= set(report["selection"])

    request = {
        "histories": [["my dog died"], ["hi", "Hello.", "I owe the bank money"]],
        "candidates": ["Debt is a worry.", "Losing a pet hurts."],
    }
    scores = json.loads(holdspace("rank", "--model", tmp_path / "a", stdin=json.dumps(request)).stdout)["scores"]
    assert np.argmax(scores, axis=1).tolist() == [1, 0]


def test_train_refuses_too_little_data_and_an_occupied_folder(tmp_path):
    path = tmp_path / "one.jsonl"
    path.write_text((CONVERSATIONS / "study.jsonl").read_text().splitlines()[0])
    assert "Too little to train on: 1 conv" in holdspace("train", path, "--out", tmp_path / "new", status=1).stderr
    assert "other than a bundle" in holdspace("train", CONVERSATIONS, "--out", tmp_path, status=1).stderr
    assert list(tmp_path.iterdir()) == [path]
