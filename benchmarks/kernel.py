"""The compiled subsequence kernel beside the same function in plain Python: python benchmarks/kernel.py TRANSCRIPTS"""

import sys
import time
from pathlib import Path

from holdspace.corpus.readers import read_corpus
from holdspace.papers.hashcodes.kernel import DECAY, LONGEST, compiled_subsequences, similarities, subsequences, tag

if __name__ == "__main__":
    texts = tag([turn.text for c in read_corpus([Path(sys.argv[1])]).conversations for turn in c.turns][:1000])
    tables = [similarities(a, b, "wordnet") for a, b in zip(texts[::2], texts[1::2], strict=False)]
    compiled_subsequences(tables[0], DECAY, LONGEST)
    seconds = []
    for function in (subsequences, compiled_subsequences):
        started = time.process_time()
        total = sum(function(table, DECAY, LONGEST) for table in tables)
        seconds.append(time.process_time() - started)
        print(f"{1e6 * seconds[-1] / len(tables):,.1f} µs a pair, summing to {total:.1f}")
    print(f"Compiled, on one thread, it is {seconds[0] / seconds[1]:.0f} times as fast")
