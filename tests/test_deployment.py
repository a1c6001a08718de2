"""Redis as it is run for more than one machine: a cluster, a sentinel's failover, a password and TLS."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest
import redis
from serving import TOKEN, post
from support import HOLDSPACE, Reviewed, eventually

from holdspace.errors import StoreError
from holdspace.launch import rasa
from holdspace.launch.private_redis import answers
from holdspace.launch.processes import LOOPBACK, background, free_port, listening, wait_until
from holdspace.launch.programs import rasa_python, redis_server
from holdspace.launch.project import Project
from holdspace.launch.rasa_server import package_alone
from holdspace.review import personal_data
from holdspace.review.accounts import Accounts
from holdspace.review.records import Wording
from holdspace.review.repository import Reviews
from holdspace.storage.backup import back_up, restore
from holdspace.storage.redis import RedisStore, connect

JOB, PASSWORD = "I lost my job last week", "p@ss"


@pytest.fixture
def start(tmp_path):
    """Starts a server from lines of configuration, and returns its port and process."""
    with ExitStack() as running:

        def started(*lines, sentinel=False, port=None):
            port = port or free_port()
            (folder := tmp_path / str(port)).mkdir()
            (folder / "conf").write_text("\n".join([f"bind {LOOPBACK}", f"port {port}", *lines]))
            process = running.enter_context(
                background([redis_server(), "conf", *["--sentinel"] * sentinel], folder / "log", cwd=folder)
            )
            wait_until(lambda: listening(port), process, "Redis", folder / "log")
            return port, process

        yield started


def under_review(agent, url, prefix="holdspace"):
    store = RedisStore(connect(url), prefix, 30)
    return Reviewed(replace(agent, store=store), Reviews(store, agent.settings, agent.texts))


def exercise(agent, url, project):
    """Every kind of Redis call that Holdspace makes, from both Pythons."""
    talk = under_review(agent, url)
    for name in "abcdef":
        talk(JOB, name, delivery="push")
        talk.change(lambda change: change.approve(change.case.draft.id, "first"), name)
    assert len(talk.reviews.take_outgoing("a") + talk.reviews.take_outgoing("a")) == 12
    assert personal_data.forget(Project(project), talk.reviews, "a", "first") and talk.reviews.store.rewrite_files()
    personal_data.expire(Project(project), talk.reviews)
    Accounts(talk.reviews).put("first", ["reviewer"], "a long enough password", "test")
    assert Accounts(talk.reviews).log_in("first", "a long enough password", "here")
    back_up(talk.reviews.store, project / "copy.gz")
    restore((copy := under_review(agent, url, "copy")).reviews.store, project / "copy.gz")
    assert copy.reviews.verify() == 21 and [copy.reviews.store.load(name)[0].turn for name in "ab"] == [0, 1]
    key = talk.reviews.store.key("b")
    script = f"from holdspace.storage.connection import connect; assert connect({url!r}).exists({key!r})"
    subprocess.run([rasa_python(), "-c", script], cwd=package_alone(), env=rasa.environment(), check=True)


def test_a_three_node_cluster(start, agent, project):
    buses = [free_port() for _ in range(3)]
    ports = [
        start("cluster-enabled yes", f"cluster-port {bus}", "appendonly yes", f"requirepass {PASSWORD}")[0]
        for bus in buses
    ]
    nodes = [redis.Redis(LOOPBACK, port, password=PASSWORD) for port in ports]
    for node, slots in zip(nodes, ((0, 5460), (5461, 10922), (10923, 16383)), strict=True):
        node.execute_command("CLUSTER ADDSLOTSRANGE", *slots)
        node.execute_command("CLUSTER MEET", LOOPBACK, ports[0], buses[0])
    eventually(lambda: all(node.cluster("INFO")["cluster_state"] == "ok" for node in nodes))
    exercise(agent, f"redis+cluster://:p%40ss@{LOOPBACK}:{ports[0]},{LOOPBACK}:{ports[1]}", project)
    assert sum(bool(node.dbsize()) for node in nodes) > 1


def test_a_sentinel_failover(start, agent, project):
    common = f"requirepass {PASSWORD}", f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0"
    port, primary = start(*common)
    replica = redis.Redis(LOOPBACK, start(*common, f"replicaof {LOOPBACK} {port}")[0], password=PASSWORD)
    eventually(lambda: replica.info()["master_link_status"] == "up")
    watch = (f"monitor main {LOOPBACK} {port} 1", f"auth-pass main {PASSWORD}", "down-after-milliseconds main 1500")
    sentinel, _ = start("requirepass other", *(f"sentinel {line}" for line in watch), sentinel=True)
    url = f"redis+sentinel://:p%40ss@{LOOPBACK}:{sentinel}/main?sentinel_password=other"
    exercise(agent, url, project)
    talk = under_review(agent, url)
    talk(JOB, "kept")
    talk.change(lambda change: change.approve(change.case.draft.id, "first"), "kept")
    eventually(lambda: replica.get(talk.reviews.key("head")) == talk.reviews.head().encode())  # replication lags
    primary.kill()
    assert "Are you safe" in talk("I want to kill myself", "meanwhile")[-1]
    eventually(lambda: replica.info()["role"] == "master" and answers(url))
    assert "job" in talk("hello?", "kept")[0] and talk.reviews.verify()


def test_tls_with_a_password(start, agent, project, tmp_path):
    key, certificate, secure = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    options = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:{LOOPBACK}".split()
    subprocess.run(["openssl", *options, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    start(
        f"tls-port {secure}",
        f"tls-cert-file {certificate}",
        f"tls-key-file {key}",
        "tls-auth-clients no",
        f"requirepass {PASSWORD}",
    )
    url = f"rediss://:p%40ss@{LOOPBACK}:{secure}/1?ssl_ca_certs={certificate}"
    exercise(agent, url, project)
    for wrong in (url.partition("?")[0], url.replace("p%40ss", "other")):
        with pytest.raises(StoreError):
            RedisStore(connect(wrong), "holdspace", 30).load("b")


@pytest.fixture
def two_machines(project, redis_url):
    """Two Rasa servers, each with an action server of its own, on one Redis. Gives what writes to the nth."""
    variables, ports = os.environ | {"REDIS_URL": redis_url, "HOLDSPACE_TOKEN": TOKEN}, [free_port(), free_port()]
    commands = {}
    for port in ports:
        commands[behind := free_port()] = ["actions", "--review=flagged"]
        commands[port] = ["channels", f"--actions-url=http://{LOOPBACK}:{behind}"]

    def say(machine, sender, text):
        url = f"http://{LOOPBACK}:{ports[machine % 2]}/webhooks/rest/webhook"
        return [answer["text"] for answer in post(url, json={"sender": sender, "message": text}).json()]

    with ExitStack() as running:
        servers = {
            port: running.enter_context(
                background([*HOLDSPACE, *words, f"--port={port}"], project / f"{port}.log", cwd=project, env=variables)
            )
            for port, words in commands.items()
        }
        for port, server in servers.items():
            wait_until(partial(listening, port), server, commands[port][0], project / f"{port}.log", 900)
        yield say


def test_two_machines_share_each_conversation(two_machines, agent, redis_url):
    say, reviews = two_machines, under_review(agent, redis_url).reviews
    messages = JOB, JOB, "Everyone would be better off without me", "yes"
    (_, first), (second,), _, (last,) = map(say, range(4), ["alternating"] * 4, messages)
    assert first != second and "Are you safe" in last

    # Without a shared lock, each Rasa would save a tracker that lacks the other's turn.
    messages = ["I lost my job", "I feel lonely", "I can't sleep", "I miss my friends"]
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(say, range(4), ["at once"] * 4, messages))
    events = json.loads(reviews.client.get(reviews.store.key("at once", "tracker")))["events"]
    heard = [event["text"] for event in events if event["event"] == "user"]
    assert sorted(heard) == sorted(messages)
    assert heard == [turn.text for turn in reviews.store.load("at once")[0].history[::2]]

    say(0, "held", "I want to talk to a real person")
    draft = reviews.find("held").draft
    reviews.change(draft.id, lambda change: change.approve(draft.id, "first", Wording(text="A person here.")))
    assert say(1, "held", "hello?")[0] == "A person here."
    assert "A person here." not in say(0, "held", "thanks")
