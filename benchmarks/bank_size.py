"""Retrieval among a million replies, beside flat float search, on one thread: python benchmarks/bank_size.py"""

import time

import faiss
import numpy as np

from holdspace.model.hamming import HammingIndex
from holdspace.model.model import LEAST_PLACES, SHORTLIST
from holdspace.nlp.encoder import WIDTH

REPLIES, ACTIONS, BITS, QUERIES = 1_000_000, 24, 512, 30

if __name__ == "__main__":
    # Both searches read every entry, so random ones cost what real ones do.
    rng, flat = np.random.default_rng(0), faiss.IndexFlatIP(WIDTH)
    faiss.omp_set_num_threads(1)
    flat.add(rng.standard_normal((REPLIES, WIDTH), dtype=np.float32))
    codes = rng.integers(256, size=(REPLIES, BITS // 8), dtype=np.uint8)
    ours, eligible = HammingIndex(codes, rng.integers(ACTIONS, size=REPLIES)), rng.random(REPLIES) < 0.9
    floats = bits = 0.0
    for query in range(QUERIES):
        started = time.process_time()
        flat.search(flat.reconstruct(query)[None], SHORTLIST)
        between = time.process_time()
        for action in range(ACTIONS):
            ours.search(action, codes[query], LEAST_PLACES + SHORTLIST // ACTIONS, eligible)
        floats, bits = floats + between - started, bits + time.process_time() - between
    size = flat.ntotal * flat.code_size
    print(f"Flat floats: {1000 * floats / QUERIES:.1f} ms, {size / 1e6:,.0f} MB")
    print(f"Hashcodes, all {ACTIONS} actions: {1000 * bits / QUERIES:.1f} ms, {ours.size / 1e6:,.0f} MB")
    print(f"{floats / bits:.1f} times as fast, and {size / ours.size:.1f} times smaller")
