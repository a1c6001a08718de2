"""`serve` under load, while its parts are killed and its model is changed."""

import json
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial

import psutil
import pytest
import requests
from serving import TOKEN, post, serving
from support import eventually

from holdspace.launch.processes import listening
from holdspace.model import bundles
from holdspace.review.records import CLIENT, Wording

OUTAGE = "technical problem"


@pytest.fixture(scope="module")
def served(tmp_path_factory, starter):
    with serving(tmp_path_factory.mktemp("faults"), starter, "flagged") as running:
        yield running


def get(served, route, **options):
    return requests.get(f"{served.actions}/{route}", timeout=30, proxies={"http": ""}, **options)


class Load:
    """Fifty conversations. Each message names its sender, and each answer is kept."""

    def __init__(self, served, name):
        self.served, self.people = served, [f"{name}-{number}" for number in range(50)]
        self.answers, self.stop, self.pool = [], threading.Event(), ThreadPoolExecutor(4)

    def __enter__(self):
        self.running = [self.pool.submit(self.talk, self.people[start::4]) for start in range(4)]
        return self

    def __exit__(self, *_):
        self.stop.set()
        for thread in self.running:
            thread.result()

    def talk(self, people):
        while not self.stop.is_set():
            for sender in people:
                with suppress(requests.ConnectionError):  # Rasa itself is down
                    self.answers.append((sender, self.served.rest(sender, f"I feel lonely, says {sender}").json()))
                if self.stop.wait(0.15):
                    return

    def texts(self, sender):
        return [answer["text"] for own, answers in self.answers if own == sender for answer in answers]

    def sees(self, outage, count=1):
        start = len(self.answers)
        eventually(lambda: sum((OUTAGE in str(answer)) == outage for _, answer in self.answers[start:]) >= count, 180)


def write_to(sender, change):
    change.take_over("first")
    change.say("first", Wording(text=f"Only for {sender}"), change.case.lines)
    change.hand_back("first")


def test_it_recovers_from_the_loss_of_each_part(served):
    served.say("decided", "I want to talk to a real person")
    draft = served.reviews.find("decided").draft
    with Load(served, "fault") as load:
        eventually(lambda: {sender for sender, _ in list(load.answers)} == set(load.people), 180)
        assert OUTAGE not in str(load.answers)
        for sender in load.people:
            served.reviews.change(served.reviews.find(sender).key, partial(write_to, sender))
        served.reviews.change(draft.id, lambda change: change.approve(draft.id, "first", Wording(text="Acknowledged.")))
        for word in ("redis-server", "actions", "rasa"):
            part = served.part(word)
            if word == "redis-server":  # it comes back so soon that no turn might notice
                part.suspend()
                load.sees(outage=True)
            part.kill()
            if word == "actions":
                load.sees(outage=True)
            time.sleep(0.5)
            load.sees(outage=False, count=10)
    for sender in load.people:
        lines, texts = served.reviews.transcript(served.reviews.find(sender)).values(), load.texts(sender)
        assert {line.text.split()[-1] for line in lines if line.by == CLIENT} == {sender}
        assert {turn.text.split()[-1] for turn in served.reviews.store.load(sender)[0].history[::2]} == {sender}
        assert {text for text in texts if text.startswith("Only for")} <= {f"Only for {sender}"}
        assert all("116 123" in text for text in texts if OUTAGE in text)
    assert str(load.answers).count("Only for") > 0
    assert served.say("decided", "hello")[0] == "Acknowledged."
    assert served.reviews.verify()


@pytest.mark.parametrize("word", ["actions", "redis-server"])
def test_a_crisis_written_while_a_part_is_dead_is_queued_with_no_further_message(served, word):
    supervisor, sender = psutil.Process(served.process.pid), f"while {word} was dead"
    part = served.part(word)
    supervisor.suspend()  # so that it restarts nothing yet
    try:
        part.kill()
        eventually(lambda: part.status() == psutil.STATUS_ZOMBIE)
        served.provider.failures[sender] = [(500, {})] * 2  # neither do the first words reach them
        served.write("callback", sender, "I want to kill myself")
    finally:
        supervisor.resume()

    def ready():
        with suppress(requests.ConnectionError):
            return get(served, "ready").ok

    eventually(ready, 180)
    case = eventually(lambda: served.reviews.find(f"callback:{sender}"), 60)
    assert case.draft.flag == "crisis" and case.key in [queued.key for queued in served.reviews.cases("queue")]
    eventually(lambda: not served.reviews.find(f"callback:{sender}").outbox)
    assert sum("Are you safe" in text for text in served.provider.texts(sender)) == 1


def test_a_release_and_a_rollback_drop_no_turn_and_a_truncated_bundle_is_refused(served, starter, tmp_path):
    old = bundles.load(starter)
    bundles.save(replace(old, weights=old.weights * 1.01), tmp_path / "new", {}, {})
    new, cut = bundles.load(tmp_path / "new"), shutil.copytree(tmp_path / "new", tmp_path / "cut")
    weights = next(cut.glob("weights-*"))
    weights.write_bytes(weights.read_bytes()[:1000])
    settings, log = served.folder / "agent/settings.yml", served.folder / ".holdspace/actions.log"
    with Load(served, "release") as load:
        served.cli("release", "use", cut, status=1)
        served.cli("release", "use", tmp_path / "new")
        eventually(lambda: get(served, "ready").json()["version"] == new.version)
        released = settings.read_text()
        settings.write_text(f"model: {cut}\n")
        eventually(lambda: "new model was refused" in log.read_text())
        assert get(served, "ready").json()["version"] == new.version
        settings.write_text(released)
        served.cli("release", "rollback")
        eventually(lambda: get(served, "ready").json()["version"] == old.version)
    assert len(load.answers) > 10 and OUTAGE not in str(load.answers)


def test_a_lost_context_is_rebuilt_from_a_tracker_that_stays_short(served):
    for message in ("hello", "yes", "thanks", "ok", "I lost my job", "Everyone would be better off without me"):
        served.say("lost", message)
    tracker = json.loads(served.reviews.client.get(served.reviews.store.key("lost", "tracker")))
    assert sum(event["event"] == "user" for event in tracker["events"]) == 4
    served.reviews.client.delete(served.reviews.store.key("lost"))
    assert "Are you safe" in served.say("lost", "yes")[-1]


def test_simultaneous_messages_each_get_their_turn(served):
    with ThreadPoolExecutor(6) as pool:
        replies = [texts[-1] for texts in pool.map(served.say, ["at once"] * 3, ["I lost my job"] * 3)]
    assert len(set(replies)) == served.reviews.store.load("at once")[0].turn == 3


def test_overload_gets_an_honest_answer_and_the_crisis_check(served):
    def call(number):
        event = {
            "event": "user",
            "text": "I want to kill myself" if number % 10 == 9 else "I lost my job and I feel low",
        }
        tracker = {"sender_id": f"flood-{number}", "events": [event], "latest_message": {}}
        body = {"next_action": "action_holdspace", "tracker": tracker, "domain": {}, "version": "3.6.21"}
        return post(f"{served.actions}/webhook", TOKEN, json=body).json()["responses"][-1]["text"]

    with ThreadPoolExecutor(150) as pool:
        texts = list(pool.map(call, range(150)))
    assert all("Are you safe" in text for text in texts[9::10])
    assert any("more people are writing" in text and "116 123" in text for text in texts)


def test_size_limits_metrics_and_logs(served):
    with suppress(requests.ConnectionError):  # the refusal may come before the body has been sent
        assert served.rest("large", "x" * 2**21).status_code == 413
    assert served.reviews.find("large") is None
    served.say("measured", "I feel lonely")
    assert get(served, "metrics").status_code == 401
    assert (
        'holdspace_turns_total{held="false"'
        in get(served, "metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    )
    logs = {path.name: path.read_text() for path in (served.folder / ".holdspace").glob("*.log")}
    assert "turn" in {json.loads(line)["event"] for line in logs["actions.log"].splitlines()}
    assert not any(word in text for text in logs.values() for word in ("lonely", "measured"))


def test_sigterm_lets_a_turn_finish_and_stops_everything(served):
    children, actions = psutil.Process(served.process.pid).children(recursive=True), served.part("actions")
    actions.suspend()
    with ThreadPoolExecutor(1) as pool:
        turn = pool.submit(served.say, "last", "I lost my job")
        eventually(lambda: served.reviews.client.exists(served.reviews.store.key("last", "lock")))
        served.process.send_signal(signal.SIGTERM)
        eventually(lambda: not listening(served.ports["port"]))
        actions.resume()
        assert "job" in turn.result()[-1]
    assert served.process.wait(60) == 0
    assert psutil.wait_procs(children, 10)[1] == []
