"""The documented figures hold on the public corpora."""

import json
import subprocess
import sys

import pytest
from support import ROOT, holdspace

from holdspace.bank.bank import load_bank
from holdspace.corpus.practice import good_practice
from holdspace.evaluation.selection import evaluate, examples_of
from holdspace.nlp.encoder import Encoder
from holdspace.training.pipeline import train_model
from holdspace.training.recipe import Recipe


@pytest.fixture(scope="module")
def splits(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("splits")
    subprocess.run([sys.executable, ROOT / "benchmarks/splits.py", data, out], check=True)
    return out


def test_selection_on_annomi(splits):
    """Without de-identification, which the walk-through's test covers, and which takes as long as all the rest."""
    encoder = Encoder()
    train, valid, test = (
        examples_of(good_practice([splits / f"annomi-{n}.jsonl"]), encoder) for n in ("train", "valid", "test")
    )
    report = evaluate(train_model(train, valid, load_bank(ROOT / "index").sendable(), encoder, Recipe(), {}), test)
    recall = {name: figures["r_at_1"]["value"] for name, figures in report["selection"].items()}
    assert report["examples"] == 701
    del recall["without_policy"]  # an ablation, which ties at the first place
    assert recall["holdspace"] == max(recall.values()) >= 29


def test_the_gate_on_the_tuning_half_of_nope(splits):
    report = json.loads(holdspace("safety", splits / "nope-valid.jsonl", "--json").stdout)
    (figures,) = (row for row in report["thresholds"] if row["threshold"] == report["threshold"])
    assert figures["caught"] >= 80 and figures["false_alarms"] <= 5
