"""The tables of Garg et al. (2018): python benchmarks/hashing.py annomi|founders_talk DATA OUT"""

import argparse
import itertools
import re
from functools import partial
from pathlib import Path

import numpy as np
import tables
from splits import annomi_split

from holdspace.corpus.conversation import Conversation, Turn
from holdspace.corpus.readers import read_corpus
from holdspace.papers.hashcodes.fitting import fit_hasher
from holdspace.papers.hashcodes.scores import Pairs, score
from holdspace.papers.hashcodes.settings import RandomSplits

SYSTEMS = [("rknn", 30), ("rknn", 100), ("rknn", 300), ("rmm", 100), ("rlstm", 0)]
HOST = "Adam Stacoviak"
TREES = 30


def annomi(data: Path) -> dict[str, list[Conversation]]:
    good = [c for c in read_corpus([data / "annomi/AnnoMI-simple.csv"]).conversations if not c.poor_practice]
    return {split: [c for c in good if annomi_split(int(c.id)) == split] for split in ("train", "test")}


def founders_talk(data: Path) -> dict[str, list[Conversation]]:
    """The host stands for the counsellor. Every fifth episode is for testing."""
    found = {"train": [], "test": []}
    for number, path in enumerate(sorted((data / "founders_talk/episodes").glob("*.md"))):
        parts = re.split(r"^\*\*([^*\n]+):\*\*", path.read_text(), flags=re.MULTILINE)[1:]
        turns = [
            Turn("counsellor" if name == HOST else "client", text.strip())
            for name, text in zip(parts[::2], parts[1::2], strict=True)
            if name != "Break" and text.strip()
        ]
        found["train" if number % 5 else "test"].append(Conversation(path.stem, tuple(turns)))
    return found


def exchanges(conversations: list[Conversation]) -> list[tuple[str, ...]]:
    pairs = (pair for conversation in conversations for pair in itertools.pairwise(conversation.merged().turns))
    return list(zip(*((said.text, reply.text) for said, reply in pairs if reply.role == "counsellor"), strict=True))


def row(options: argparse.Namespace, hasher: str, references: int, optimise: bool, seed: int) -> dict:
    train, test = map(exchanges, CORPORA[options.corpus](options.data).values())
    shape = {"subset": 50, "units": (4, 8, 16, 32)} if hasher == "rlstm" else {"references": references}
    fitted = fit_hasher(*train, RandomSplits(hasher=hasher, optimise=optimise, **shape), seed)
    pairs = [Pairs(*(fitted(side)[:, :100] > 0 for side in split)) for split in (train, test)]
    return score(*pairs, TREES, seed) | {"references": [text[:100] for text in getattr(fitted, "references", ())[:12]]}


CORPORA = {"annomi": annomi, "founders_talk": founders_talk}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", choices=CORPORA)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path, help="finished rows are kept here, and not computed again")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--references", type=int, choices=(30, 100, 300), help="only this size of reference set")
    parser.add_argument("--jobs", type=int, default=1)
    options, summary = parser.parse_args(), []
    systems = [(hasher, size) for hasher, size in SYSTEMS if size in (0, options.references or size)]
    for (hasher, references), optimise in itertools.product(systems, (False, True)):
        keys = [(hasher, references, optimise, seed) for seed in range(options.seeds)]
        found = tables.rows(partial(row, options), keys, options.out / options.corpus, options.jobs)
        figures = {name: [run[name] for run in found] for name in found[0] if name != "references"}
        summary.append(
            {"hasher": hasher, "M": references or "all", "chosen": "optimised" if optimise else "at random"}
            | {name: f"{np.mean(values):.2f} ± {np.std(values):.2f}" for name, values in figures.items()}
            | ({"reference set, in part": found[0]["references"]} if optimise and references else {})
        )
    tables.show(summary)
