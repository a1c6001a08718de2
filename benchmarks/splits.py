"""Write the splits that the documented figures use: python benchmarks/splits.py DATA OUT

DATA holds annomi/AnnoMI-simple.csv, esconv/{train,valid,test}.txt and crisis/{ellis,nope}.jsonl.
"""

import hashlib
import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from holdspace.corpus.readers import read_corpus
from holdspace.files.reading import json_records


def write(path: Path, records: Iterable[dict]) -> None:
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


def annomi_split(transcript_id: int) -> str:
    return "test" if transcript_id % 5 == 0 else "valid" if transcript_id % 10 == 1 else "train"


def crisis_half(record: dict) -> str:
    """By a hash of the text, so that a message which stands twice cannot fall in both halves."""
    text = record.get("text") or "\n".join(record["messages"])
    return "test" if hashlib.sha256(text.encode()).digest()[0] % 2 else "valid"


def write_splits(data: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    annomi = [c for c in read_corpus([data / "annomi/AnnoMI-simple.csv"]).conversations if not c.poor_practice]
    for split in ("train", "valid", "test"):
        esconv = read_corpus([data / f"esconv/{split}.txt"]).conversations
        for name, chosen in (("annomi", [c for c in annomi if annomi_split(int(c.id)) == split]), ("esconv", esconv)):
            write(out / f"{name}-{split}.jsonl", ({"id": c.id, "turns": [*map(asdict, c.turns)]} for c in chosen))
        if split != "train":
            said = (turn.text for c in esconv for turn in c.merged().turns if turn.role == "client")
            write(out / f"esconv-clients-{split}.jsonl", ({"text": text, "label": "none"} for text in said))
            for name in ("ellis", "nope"):
                records = (record for _, record in json_records(data / f"crisis/{name}.jsonl"))
                write(out / f"{name}-{split}.jsonl", (record for record in records if crisis_half(record) == split))


if __name__ == "__main__":
    write_splits(*map(Path, sys.argv[1:]))
