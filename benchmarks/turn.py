"""What a turn costs beside plain retrieval, on one thread: python benchmarks/turn.py TRANSCRIPTS"""

import multiprocessing
import os
import sys
import time
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")

import psutil

from holdspace.bank.bank import load_bank
from holdspace.corpus.readers import read_corpus
from holdspace.launch.assemble import load_agent, open_redis
from holdspace.launch.project import Project
from holdspace.nlp.verifier import Verifier

CONVERSATIONS, WARMING = 60, 20


def baseline(pipe) -> None:
    """What an engineer would write instead. It has a process of its own, so that torch is not counted as ours."""
    import faiss
    from sentence_transformers import SentenceTransformer

    model, index = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu"), faiss.IndexFlatIP(384)
    index.add(model.encode([reply.text for reply in load_bank(Project.find().bank).sendable()]))
    while messages := pipe.recv():
        started = time.process_time()
        for message in messages:
            index.search(model.encode([message]), 1)
        pipe.send(time.process_time() - started)


class Timed:
    """Stands in for a method, and adds up the time that it takes."""

    def __init__(self, owner: type, name: str) -> None:
        self.seconds, method = 0.0, getattr(owner, name)

        def timed(*arguments):
            started = time.process_time()
            found = method(*arguments)
            self.seconds += time.process_time() - started
            return found

        setattr(owner, name, timed)


def talk(agent, messages: list[str]) -> list[float]:
    conversation, times = os.urandom(8).hex(), []
    for message in messages:
        started = time.process_time()
        agent.reply(conversation, message)
        times.append(time.process_time() - started)
    agent.store.client.delete(agent.store.key(conversation))
    return times


if __name__ == "__main__":
    corpus = read_corpus([Path(sys.argv[1])]).conversations[: WARMING + CONVERSATIONS]
    said = [[turn.text for turn in conversation.turns if turn.role == "client"] for conversation in corpus]
    ours, theirs = multiprocessing.Pipe()
    other = multiprocessing.get_context("spawn").Process(target=baseline, args=[theirs], daemon=True)
    other.start()
    with open_redis(Project.find()) as store:
        agent = load_agent(Project.find(), store)
        whole, plain = [], 0.0
        for at, messages in enumerate(said):  # turn about, so that both meet the same load
            if at == WARMING:
                whole, plain = [], 0.0
                checks = Timed(Verifier, "__call__")
            ours.send(messages)
            plain += ours.recv()
            whole += talk(agent, messages)
        ours.send([])
        other.join()
        print(f"{len(whole)} messages. Plain retrieval: {1000 * plain / len(whole):.1f} ms")
        unchecked = sum(whole) - checks.seconds
        for name, seconds in (("A whole turn", sum(whole)), ("Without the assumption checks", unchecked)):
            print(f"{name}: {1000 * seconds / len(whole):.1f} ms, {seconds / plain:.2f} times that")

        # The same twenty messages, around the tenth turn of one conversation and the three hundredth of another.
        every, early, late = [message for messages in said for message in messages], 0.0, 0.0
        for start in range(0, 800, 200):
            same = every[start + 290 : start + 310]
            early, late = early + sum(talk(agent, same)), late + sum(talk(agent, every[start : start + 310])[-20:])
        print(f"Turn 300 costs {late / early:.2f} times turn 10")
        print(f"Memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
