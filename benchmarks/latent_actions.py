"""The tables of Zhao, Lee and Eskenazi (2018): python benchmarks/latent_actions.py TABLE DATA OUT"""

import argparse
import copy
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import safetensors.torch
import tables
import torch
from corpora import CORPORA, SPLITS
from sklearn.metrics import adjusted_mutual_info_score, homogeneity_score

from holdspace.papers.latent_actions.dialogue import EncoderDecoder
from holdspace.papers.latent_actions.fitting import Budget, codes_of, fit, measure
from holdspace.papers.latent_actions.networks import Sizes
from holdspace.papers.latent_actions.sentences import ContinuousVae, LanguageModel, SentenceModel
from holdspace.papers.latent_actions.turns import Turns
from holdspace.papers.latent_actions.vocabulary import Vocabulary

STEPS = {"sentences": 12_000, "batch": 6_000, "recogniser": 4_500, "responder": 2_400, "attribute": 800}
BATCH_SIZES = {"PTB": 30, "SMD": 30, "DailyDialog": 60, "Switchboard": 60}
WINDOWS = {"AE-ED": 30, "ST-ED": 10}
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Run:
    def __init__(self, options: argparse.Namespace, corpus: str, name: str, variables: int, values: int) -> None:
        torch.manual_seed(options.seed)
        torch.set_float32_matmul_precision("high")
        torch.set_flush_denormal(True)
        torch.set_num_threads(max(torch.get_num_threads() // options.jobs, 1))
        self.options, self.corpus, self.name, self.stages = options, corpus, name, 0
        self.splits = {split: CORPORA[corpus](options.data, split) for split in SPLITS}
        turns = (turn for dialogue in self.splits["train"].dialogues for turn in dialogue)
        self.vocabulary = Vocabulary.fit(turns, options.words)
        self.train, self.valid, self.test = (Turns(s.dialogues, self.vocabulary, DEVICE) for s in self.splits.values())
        self.sizes = Sizes(len(self.vocabulary), variables, values, hidden=options.hidden)

    def fit(self, network, stage: str):
        steps = max(round(STEPS[stage] * self.options.scale), 1)
        budget = Budget(
            steps, BATCH_SIZES[self.corpus], self.options.rate / (2 if stage == "attribute" else 1), self.options.seed
        )
        report = partial(print, self.corpus, self.name, stage, file=sys.stderr)
        # A finished stage is kept, so that a stopped row loses only the one that it was in.
        self.stages += 1
        kept = self.options.folder / f"{self.corpus}-{self.name}-{self.stages}.safetensors"
        if kept.exists():
            network.load_state_dict(safetensors.torch.load_file(kept))
        else:
            fit(network.to(DEVICE), self.train, self.valid, budget, report)
            weights = {name: weight.cpu().clone() for name, weight in network.state_dict().items()}
            safetensors.torch.save_file(weights, kept.with_suffix(".part"))
            kept.with_suffix(".part").replace(kept)
        return network.to(DEVICE).eval()

    def measure(self, network, rows: np.ndarray | None = None) -> dict[str, float]:
        rows = np.arange(len(self.test)) if rows is None else rows
        return measure(network, self.test, rows, BATCH_SIZES[self.corpus])


def sentences(options: argparse.Namespace, corpus: str, name: str) -> dict:
    run = Run(options, corpus, name, 20, 10)
    if name == "RNNLM":
        network = LanguageModel(run.sizes)
    elif name == "VAE":
        network = ContinuousVae(run.sizes, max(round(STEPS["sentences"] * options.scale / 3), 1))
    else:
        network = SentenceModel(name, run.sizes)
    row = {"corpus": corpus, "model": name, **run.measure(run.fit(network, "sentences"))}
    if name == "DI-VAE":
        ends = [run.test.words(np.array([at])) for at in (0, len(run.test) // 2)]
        path = [ends[0][0], *network.interpolate(*ends), ends[1][0]]
        row["interpolation"] = list(dict.fromkeys(run.vocabulary.decode(words.tolist()) for words in path))
    return row


def batch(options: argparse.Namespace, corpus: str, group: int) -> dict:
    """Only the number of posteriors under each KL changes, so that every run takes the same steps on the same data."""
    run = Run(options, corpus, f"N={group}", 20, 10)
    return {"N": group, **run.measure(run.fit(SentenceModel("DI-VAE", run.sizes, group), "batch"))}


def homogeneity(options: argparse.Namespace, corpus: str, name: str) -> dict:
    run = Run(options, corpus, name, 3, 5)
    network = SentenceModel(name, run.sizes).to(DEVICE)
    # Even random weights sort turns by their last words, which say much about their acts.
    untrained = [str(code) for code in codes_of(network.recognition, run.test)]
    codes = [str(code) for code in codes_of(run.fit(network, "recogniser").recognition, run.test)]
    row = {"corpus": corpus, "model": name, "codes": len(set(codes))}
    for kind, labels in run.splits["test"].labels.items():
        row[kind] = homogeneity_score(labels, codes)
        row[f"{kind}_shuffled"] = homogeneity_score(labels, np.random.default_rng(0).permutation(codes))
        row[f"{kind}_untrained"] = homogeneity_score(labels, untrained)
        row[f"{kind}_adjusted_mi"] = adjusted_mutual_info_score(labels, codes)
    return row


def _majority(seen: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    """Whether each variable of each unseen code has the value that was seen most."""
    return unseen == [np.bincount(column).argmax() for column in seen.T]


def dialogue(options: argparse.Namespace, corpus: str, name: str) -> dict:
    """The responders with and without the attribute loss differ only in their last steps."""
    run = Run(options, corpus, name, 3, 5)
    recognition = run.fit(SentenceModel("DI-VAE" if name == "AE-ED" else "DI-VST", run.sizes), "recogniser").recognition
    plain = run.fit(EncoderDecoder(recognition, WINDOWS[name], name == "AE-ED", 0), "responder")
    network = copy.deepcopy(plain)
    network.attribute_weight = 1
    plain, network = run.fit(plain, "attribute"), run.fit(network, "attribute")
    seen, unseen = codes_of(recognition, run.train), codes_of(recognition, run.test)
    commonest = [code for code, _ in Counter(map(tuple, seen)).most_common(4)]
    row = {"corpus": corpus, "model": name, **run.measure(network)}
    row |= {f"plain_{key}": value for key, value in run.measure(plain).items() if key != "loss"}
    row["valid_policy_accuracy"] = measure(network, run.valid, np.arange(len(run.valid)), 256)["policy_accuracy"]
    row["majority"] = float(_majority(seen, unseen).mean())
    row["whole_majority"] = float((unseen == commonest[0]).all(axis=1).mean())
    row["codes"] = len(set(map(tuple, unseen)))
    # A turn's first token gives its speaker away, and speakers alternate: some of the accuracy is only that.
    before, after = (np.array(run.splits[split].labels.get("speaker", [])) for split in ("train", "test"))
    for speaker in np.unique(after):
        row[f"{speaker}_accuracy"] = run.measure(network, np.flatnonzero(after == speaker))["policy_accuracy"]
        row[f"{speaker}_majority"] = float(_majority(seen[before == speaker], unseen[after == speaker]).mean())
    with torch.no_grad():
        context, memory = network.responder.read(*run.test.contexts(np.full(len(commonest), 1), 1))
        written = network.responder.decoder.write(
            network.responder.opening(context, torch.tensor(commonest, device=DEVICE)), memory
        )
    row["one context, four actions"] = [
        f"{'-'.join(str(value + 1) for value in code)} {run.vocabulary.decode(words.tolist())}"
        for code, words in zip(commonest, written, strict=True)
    ]
    return row


TABLES = {
    sentences: [("PTB", name) for name in ("RNNLM", "VAE", "DAE", "DVAE", "DI-VAE")]
    + [("DailyDialog", name) for name in ("RNNLM", "DST", "DVST", "DI-VST")],
    batch: [("PTB", group) for group in (1, 2, 5, 10, 30)],
    homogeneity: [(corpus, name) for corpus in ("Switchboard", "DailyDialog") for name in ("DI-VAE", "DI-VST")],
    dialogue: [(corpus, name) for corpus in ("SMD", "DailyDialog", "Switchboard") for name in WINDOWS],
}

if __name__ == "__main__":
    by_name = {table.__name__: table for table in TABLES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=by_name)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path, help="finished rows are kept here, and not computed again")
    parser.add_argument("--corpus", choices=CORPORA, help="only this corpus's rows")
    parser.add_argument("--scale", type=float, default=1, help="of the number of training steps")
    parser.add_argument("--hidden", type=int, default=512)
    parser.add_argument("--words", type=int, default=10_000, help="in the vocabulary")
    parser.add_argument("--rate", type=float, default=0.001, help="of learning")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="rows to compute at once")
    options = parser.parse_args()
    table = by_name[options.table]
    keys = [key for key in TABLES[table] if options.corpus in (None, key[0])]
    if not keys:
        parser.error(f"the {options.table} table has no rows for {options.corpus}")
    options.folder = options.out / "{table}-{scale:g}-{hidden}-{words}-{rate:g}-{seed}".format_map(vars(options))
    tables.show(tables.rows(partial(table, options), keys, options.folder, options.jobs))
