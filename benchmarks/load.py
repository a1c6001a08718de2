"""Load through Rasa's REST channel, beside stock Rasa with a trivial action: python benchmarks/load.py TRANSCRIPTS"""

import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
import requests

from holdspace.corpus.readers import read_corpus
from holdspace.launch import rasa
from holdspace.launch.assemble import bundle_folder
from holdspace.launch.processes import LOOPBACK, background, free_port, listening, wait_until
from holdspace.launch.project import Project, create_project

CLIENTS, CONVERSATIONS = 8, 32
TRIVIAL = """
from rasa_sdk import Action
from rasa_sdk.events import FollowupAction

class Trivial(Action):
    def name(self):
        return "action_holdspace"

    async def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Go on.")
        return [FollowupAction("action_listen")]
"""


def talk(port: int, messages: list[str]) -> list[float]:
    sender, times = os.urandom(8).hex(), []
    with requests.Session() as session:
        session.trust_env = False
        for message in messages:
            started = time.perf_counter()
            answer = session.post(
                f"http://{LOOPBACK}:{port}/webhooks/rest/webhook", json={"sender": sender, "message": message}
            )
            times.append(time.perf_counter() - started)
            assert answer.json() and "technical problem" not in answer.text and "more people" not in answer.text
    return times


def load(name: str, port: int, said: list[list[str]]) -> float:
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(talk, [port] * CLIENTS, said[-CLIENTS:]))
        started = time.perf_counter()
        times = np.concatenate(list(pool.map(talk, [port] * CONVERSATIONS, said)))
    rate = len(times) / (time.perf_counter() - started)
    median, most = 1000 * np.percentile(times, [50, 95])
    print(f"{name}: {rate:.1f} turns a second; median {median:.0f} ms, 95% within {most:.0f} ms")
    return rate


def start(running: ExitStack, command: list, port: int, folder: Path, variables: dict[str, str]) -> int:
    process = running.enter_context(background(command, log := folder / f"{port}.log", cwd=folder, env=variables))
    wait_until(lambda: listening(port), process, "Starting a server", log, 900)
    return process.pid


if __name__ == "__main__":
    said = [[t.text for t in c.turns if t.role == "client"] for c in read_corpus([Path(sys.argv[1])]).conversations]
    with tempfile.TemporaryDirectory() as scratch:
        create_project(folder := Path(scratch))
        with ExitStack() as running:
            action_port, port = free_port(), free_port()
            (folder / "trivial.py").write_text(TRIVIAL)
            (folder / "stock.yml").write_text(f"action_endpoint: {{url: 'http://{LOOPBACK}:{action_port}/webhook'}}")
            stock = [sys.executable, "-m", "rasa_sdk", "--actions", "trivial", "--port", str(action_port)]
            start(running, stock, action_port, folder, os.environ | {"SANIC_HOST": LOOPBACK})
            options = [
                "-m",
                rasa.trained_model(Project(folder)),
                "--endpoints",
                "stock.yml",
                "-i",
                LOOPBACK,
                "-p",
                str(port),
            ]
            start(running, rasa.command("run", *options), port, folder, rasa.environment())
            theirs = load("Stock Rasa, trivial action", port, said)
        with ExitStack() as running:
            port, model = free_port(), bundle_folder(Project.find(), None)
            options = ["--review=none", f"--port={port}", f"--console-port={free_port()}", f"--model={model}"]
            pid = start(running, [sys.executable, "-m", "holdspace", "serve", *options], port, folder, dict(os.environ))
            print(f"That is {load('holdspace serve', port, said) / theirs:.2f} times stock Rasa's")
            every = [message for messages in said for message in messages][:310]
            print(f"Turn 300 takes {sum(talk(port, every)[-20:]) / sum(talk(port, every[-20:])):.2f} times turn 10")
            for process in psutil.Process(pid).children():
                if name := next((w for w in ("actions", "console", "deliver", "rasa") if w in process.cmdline()), None):
                    print(f"Memory of {name}: {process.memory_info().rss / 1e6:.0f} MB")
