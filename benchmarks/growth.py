"""Reading and training at one and at ten times a corpus's size: python benchmarks/growth.py TRANSCRIPTS"""

import sys
import tempfile
import time
from pathlib import Path

from holdspace.corpus.readers import read_corpus
from holdspace.runtime.project import Project, create_project
from holdspace.tables import write_table
from holdspace.training.job import Job

# Early stopping would hide the growth, as the larger run needs fewer epochs.
RECIPE = "max_epochs: 3\npatience: 3\n"

if __name__ == "__main__":
    conversations, seconds = read_corpus([Path(sys.argv[1])]).conversations, []
    with tempfile.TemporaryDirectory() as scratch:
        create_project(folder := Path(scratch))
        (folder / "training/recipes/fixed.yml").write_text(RECIPE)
        for copies in (1, 10):
            # Each copy's texts differ, so that none is embedded or de-identified for another.
            rows = (
                (f"{c.id}-{copy}", turn.role, turn.text + " ." * copy, turn.label or "")
                for copy in range(copies)
                for c in conversations
                for turn in c.turns
            )
            write_table(path := folder / f"{copies}.csv", ("conversation", "role", "text", "label"), rows)
            started = time.process_time()
            read = read_corpus([path]).conversations
            between = time.process_time()
            Job(Project(folder), folder / f"model-{copies}", "fixed").run(read)
            seconds.append((between - started, time.process_time() - between))
            print(f"{copies}×: read in {seconds[-1][0]:.1f} s, trained in {seconds[-1][1]:.0f} s of processor time")
    for name, small, large in zip(("Reading", "Training"), *seconds, strict=True):
        print(f"{name} takes {large / small:.1f} times as long")
