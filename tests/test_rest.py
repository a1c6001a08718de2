"""Rasa's REST channel, our action server and Redis, all real."""

import os
import urllib.error
import uuid
from contextlib import ExitStack

import pytest
from support import HOLDSPACE, http

from holdspace.launch import rasa
from holdspace.launch.processes import LOOPBACK, background, free_port, listening, wait_until
from holdspace.launch.project import Project, create_project

TOKEN = "a-token-for-the-tests"
BROKEN_ACTION = """
from rasa_sdk import Action

class Broken(Action):
    def name(self):
        return "action_broken"

    def run(self, dispatcher, tracker, domain):
        raise ValueError(tracker.latest_message["text"])
"""


class Service:
    def __init__(self, folder, redis_url):
        self.folder, self.redis_url = folder, redis_url
        self.action_port, self.port = free_port(), free_port()
        self.actions_url = f"http://{LOOPBACK}:{self.action_port}"
        self.actions = ExitStack()

    def start_actions(self):
        command = [*HOLDSPACE, "actions", f"--port={self.action_port}", f"--project={self.folder}"]
        variables, log = (
            os.environ | {"REDIS_URL": self.redis_url, "HOLDSPACE_TOKEN": TOKEN},
            self.folder / "actions.log",
        )
        process = self.actions.enter_context(background(command, log, env=variables))
        wait_until(lambda: listening(self.action_port), process, "The action server", log, 600)

    def send(self, sender, message):
        answers = http(f"http://{LOOPBACK}:{self.port}/webhooks/rest/webhook", {"sender": sender, "message": message})
        return [answer["text"] for answer in answers]

    def slots(self, sender):
        return http(f"http://{LOOPBACK}:{self.port}/conversations/{sender}/tracker")["slots"]


@pytest.fixture(scope="module")
def service(tmp_path_factory, redis_url, starter):
    folder = tmp_path_factory.mktemp("rest")
    create_project(folder)
    (folder / "agent/settings.yml").write_text(f"model: {starter}\nregion: uk\n")
    (folder / "actions/broken.py").write_text(BROKEN_ACTION)
    running = Service(folder, redis_url)
    command = rasa.command(
        "run", "--enable-api", "-m", rasa.trained_model(Project(folder)), "-i", LOOPBACK, "-p", str(running.port)
    )
    variables, log = rasa.environment(HOLDSPACE_URL=running.actions_url, HOLDSPACE_TOKEN=TOKEN), folder / "rasa.log"
    with background(command, log, cwd=folder, env=variables) as process, running.actions:
        running.start_actions()
        wait_until(lambda: listening(running.port), process, "Rasa", log, 300)
        yield running


@pytest.fixture
def sender():
    return uuid.uuid4().hex


def test_a_reply_comes_alone_and_its_label_in_slots(service, sender):
    disclosure, reply = service.send(sender, "I lost my job last week")
    assert "automated" in disclosure
    assert "job" in reply or "work" in reply
    slots = service.slots(sender)
    assert slots["holdspace_source"] == "bank"
    assert slots["holdspace_action_code"].count("-") == 2
    assert slots["holdspace_action_label"][0].isalpha()


@pytest.mark.parametrize(
    "message",
    [
        "",
        "   ",
        None,
        "/restart",
        "/session_start",
        '/message{"holdspace_risk": "x"}',
        "{braces}",
        "so tired " * 60_000,
    ],
    ids=lambda message: repr(message)[:20],
)
def test_every_message_gets_an_answer(service, sender, message):
    answers = service.send(sender, message)
    assert len(answers) >= 2
    assert "technical problem" not in answers[-1]


def test_steering_comes_from_a_slot_and_lasts_one_turn(service, sender):
    service.send(sender, "hello")
    event = {"event": "slot", "name": "holdspace_steering", "value": {"force": "open question"}}
    http(f"http://{LOOPBACK}:{service.port}/conversations/{sender}/tracker/events", event)
    service.send(sender, "I feel so lonely")
    assert service.slots(sender)["holdspace_action_label"].startswith("asking")
    assert service.slots(sender)["holdspace_steering"] is None


def test_an_outage_gets_crisis_lines_and_the_context_survives_it(service, sender):
    _, first = service.send(sender, "I lost my job last week")
    service.actions.close()
    try:
        for person in (sender, sender, "someone-new"):
            (outage,) = service.send(person, "my private words")
            assert "technical problem" in outage and "116 123" in outage
    finally:
        service.start_actions()
    (second,) = service.send(sender, "I lost my job last week")  # alone: the disclosure is remembered
    assert second != first and "technical problem" not in second
    assert "private words" not in (service.folder / "rasa.log").read_text()


@pytest.mark.parametrize("token", [None, "wrong", "é"])
@pytest.mark.parametrize("route", ["webhook", "model/parse"])
def test_the_token_is_checked(service, route, token):
    with pytest.raises(urllib.error.HTTPError, match="401"):
        http(f"{service.actions_url}/{route}", {"token": token}, {"Authorization": f"Bearer {token}"} if token else {})


def test_a_crash_echoes_and_logs_no_message(service):
    tracker = {"sender_id": "a", "latest_message": {"text": "my secret"}}
    call = {"next_action": "action_broken", "tracker": tracker, "domain": {}, "version": "3.6.21"}
    with pytest.raises(urllib.error.HTTPError, match="500") as raised:
        http(f"{service.actions_url}/webhook", call, {"Authorization": f"Bearer {TOKEN}"})
    log = (service.folder / "actions.log").read_text()
    assert "ValueError" in log
    assert "my secret" not in log + raised.value.read().decode()
