"""What a turn costs beside plain retrieval, on one thread: python benchmarks/turn.py TRANSCRIPTS"""

import multiprocessing
import os
import sys
import time
from dataclasses import replace
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")

import psutil

from holdspace.corpus.readers import read_corpus
from holdspace.index.bank import load_bank
from holdspace.runtime.assemble import load_agent, open_redis
from holdspace.runtime.project import Project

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
    """The entailment model, with the time that it takes."""

    def __init__(self, entails) -> None:
        self.entails, self.seconds, self.calls = entails, 0.0, 0

    def __call__(self, *pair):
        started = time.process_time()
        verdict = self.entails(*pair)
        self.seconds, self.calls = self.seconds + time.process_time() - started, self.calls + 1
        return verdict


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
    multiprocessing.get_context("spawn").Process(target=baseline, args=[theirs], daemon=True).start()
    with open_redis(Project.find()) as store:
        agent = load_agent(Project.find(), store)
        timed = Timed(agent.speaker.entails)
        agent, whole, plain = replace(agent, speaker=replace(agent.speaker, entails=timed)), [], 0.0
        for at, messages in enumerate(said):  # turn about, so that both meet the same load
            if at == WARMING:
                whole, plain, timed.seconds, timed.calls = [], 0.0, 0.0, 0
            ours.send(messages)
            plain += ours.recv()
            whole += talk(agent, messages)
        print(f"{len(whole)} messages. Plain retrieval: {1000 * plain / len(whole):.1f} ms")
        for name, seconds in (("A whole turn", sum(whole)), ("Without entailment", sum(whole) - timed.seconds)):
            print(f"{name}: {1000 * seconds / len(whole):.1f} ms, {seconds / plain:.2f} times that")
        print(f"Entailment runs: {timed.calls / len(whole):.2f} a turn")

        # The same twenty messages, around the tenth turn of one conversation and the three hundredth of another.
        every, early, late = [message for messages in said for message in messages], 0.0, 0.0
        for start in range(0, 800, 200):
            same = every[start + 290 : start + 310]
            early, late = early + sum(talk(agent, same)), late + sum(talk(agent, every[start : start + 310])[-20:])
        print(f"Turn 300 costs {late / early:.2f} times turn 10")
        print(f"Memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
