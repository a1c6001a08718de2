"""The documented figures hold on the public corpora."""

import json
import subprocess
import sys

import pytest
from support import ROOT, holdspace


@pytest.fixture(scope="module")
def splits(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("splits")
    subprocess.run([sys.executable, ROOT / "benchmarks/splits.py", data, out], check=True)
    return out


def test_selection_on_annomi(splits):
    bundle = splits / "bundle"
    holdspace("train", splits / "annomi-train.jsonl", "--valid", splits / "annomi-valid.jsonl", "--out", bundle)
    report = json.loads(holdspace("evaluate", splits / "annomi-test.jsonl", "--model", bundle, "--json").stdout)
    recall = {name: figures["r_at_1"]["value"] for name, figures in report["selection"].items()}
    assert report["examples"] == 701
    assert recall["holdspace"] == max(recall.values()) >= 25


def test_the_gate_on_the_tuning_half_of_nope(splits):
    report = json.loads(holdspace("safety", splits / "nope-valid.jsonl", "--json").stdout)
    (figures,) = (row for row in report["thresholds"] if row["threshold"] == report["threshold"])
    assert figures["caught"] >= 80 and figures["false_alarms"] <= 5
