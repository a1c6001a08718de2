"""How reading and training grow with a corpus: python benchmarks/growth.py TRANSCRIPTS

Reading and fitting are timed on ten copies. De-identifying and embedding pass over a repeated text, so they are timed
on a tenth of the corpus and on the whole.
"""

import functools
import sys
import tempfile
import time
from pathlib import Path

from holdspace.bank.bank import load_bank
from holdspace.corpus.deidentify import deidentify
from holdspace.corpus.readers import read_corpus
from holdspace.files.tables import write_table
from holdspace.launch.project import PACKAGED
from holdspace.model.examples import Examples
from holdspace.nlp.encoder import Encoder
from holdspace.training.pipeline import train_model
from holdspace.training.recipe import Recipe


def compare(name: str, work, small, large, times: float) -> None:
    seconds = []
    for given in (small, large):
        started = time.process_time()
        work(given)
        seconds.append(time.process_time() - started)
    print(f"{name}: {seconds[0]:.1f} s, and {seconds[1]:.1f} s on {times:.1f} times as much", flush=True)


if __name__ == "__main__":
    conversations, encoder = read_corpus([Path(sys.argv[1])]).conversations, Encoder()
    with tempfile.TemporaryDirectory() as folder:
        for copies in (1, 10):
            rows = ((f"{c.id}-{n}", t.role, t.text) for n in range(copies) for c in conversations for t in c.turns)
            write_table(Path(folder, f"{copies}.csv"), ("conversation", "role", "text"), rows)
        compare("Reading", lambda copies: read_corpus([Path(folder, f"{copies}.csv")]), 1, 10, 10)

    encoder.embed, cleaned = functools.cache(encoder.embed), []

    def prepare(part) -> None:
        encoder.embed.cache_clear()
        cleaned[:] = deidentify(part, [])[0]
        Examples.of(cleaned, encoder)

    prepare(conversations[:1])
    sizes = [sum(len(turn.text) for c in part for turn in c.turns) for part in (conversations[::10], conversations)]
    compare("De-identifying and embedding", prepare, conversations[::10], conversations, sizes[1] / sizes[0])

    # Early stopping would hide the growth, as the larger run needs fewer epochs.
    recipe, held_out = Recipe(max_epochs=2), Examples.of(cleaned[:3], encoder)
    bank = load_bank(PACKAGED / "index").sendable()[::10]  # whose cost does not grow

    def fit(copies: int) -> None:
        train_model(Examples.of(cleaned * copies, encoder), held_out, bank, encoder, recipe, {})

    compare("Fitting", fit, 1, 10, 10)
