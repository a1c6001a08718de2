"""The corpora of the latent-action paper, as lists of dialogues."""

import gzip
import json
from dataclasses import dataclass, field
from pathlib import Path

from holdspace.papers.latent_actions.vocabulary import tokenise

SPLITS = ("train", "valid", "test")


@dataclass
class Split:
    dialogues: list[list[list[str]]]
    labels: dict[str, list[str]] = field(default_factory=dict)  # one of each kind for each turn


def _lines(folder: Path, name: str) -> list[str]:
    path = folder / f"{name}.gz" if (folder / f"{name}.gz").exists() else folder / name
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [line.strip() for line in file if line.strip()]


def ptb(data: Path, split: str) -> Split:
    return Split([[line.split()] for line in _lines(data / "ptb", f"ptb.{split}.txt")])


def dailydialog(data: Path, split: str) -> Split:
    folder = data / "dailydialog" / split.replace("valid", "validation")
    dialogues = [[*map(tokenise, line.split("__eou__")[:-1])] for line in _lines(folder, "dialogues.txt")]
    labels = {kind: " ".join(_lines(folder, f"dialogues_{kind}.txt")).split() for kind in ("act", "emotion")}
    return Split(dialogues, labels)


def switchboard(data: Path, split: str) -> Split:
    paths = sorted((data / "swda" / split.replace("valid", "val")).glob("*.txt"))
    calls = [[line.split("|") for line in _lines(path.parent, path.name)] for path in paths]
    return Split(
        [[tokenise(text) for _, text, _ in call] for call in calls],
        {"act": [act for call in calls for *_, act in call]},
    )


def smd(data: Path, split: str) -> Split:
    """Each turn opens with a token for its speaker."""
    name = {"train": "kvret_train_rebuilt", "valid": "kvret_dev_public", "test": "kvret_test_public"}[split]
    records = [r["dialogue"] for r in json.loads((data / "smd" / f"{name}.json").read_bytes()) if r["dialogue"]]
    return Split(
        [[tokenise(f"<{turn['turn']}> {turn['data']['utterance']}") for turn in record] for record in records],
        {"speaker": [turn["turn"] for record in records for turn in record]},
    )


CORPORA = {"PTB": ptb, "DailyDialog": dailydialog, "Switchboard": switchboard, "SMD": smd}
