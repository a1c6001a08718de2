"""What several test modules share."""

import json
import os
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from holdspace.actions.service import Incoming, Service
from holdspace.agent.settings import Review

ROOT = Path(__file__).resolve().parents[1]
HOLDSPACE = [sys.executable, "-m", "holdspace"]
PAIRED = "I am so frustrated with all of it"  # gets a reflection and a question
PLAN = (  # the change plan, up to the offer of a check-in
    *("help me make a plan", "drink only at weekends", "8", "my mornings with the kids"),
    *("leave wine off the shopping list", "on Saturday", "6 or 7", "a stressful day", "go for a walk first"),
)


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now

    def pass_hours(self, hours):
        self.now += 3600 * hours


class Talk:
    """One conversation. Calling it with several messages returns the answer to the last."""

    def __init__(self, agent, conversation="c"):
        self.agent, self.conversation = agent, conversation

    def __call__(self, *messages, steering=None):
        return [self.agent.reply(self.conversation, message, steering) for message in messages][-1]


def holdspace(*arguments, stdin="", status=0, **options):
    done = subprocess.run([*HOLDSPACE, *map(str, arguments)], input=stdin, capture_output=True, text=True, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def replies(project, *texts, **options):
    lines = "".join(json.dumps({"conversation": "c", "text": text}) + "\n" for text in texts)
    done = holdspace("reply", "--json", "--project", project, stdin=lines, **options)
    return [json.loads(line) for line in done.stdout.splitlines()]


def http(url, body=None, headers=None):
    """To a server of the tests' own, on loopback."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json", **(headers or {})})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=90) as response:
        return json.load(response)


def eventually(check, seconds=60):
    """What `check` returns, once that is true. The limit only ends a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Reviewed:
    """Conversations under review, as the action sees them from a channel that keeps no receipts."""

    def __init__(self, agent, reviews):
        self.agent, self.reviews, self.mode = agent, reviews, "all"

    def __call__(self, text, conversation="c", **incoming):
        _, outbound = Service(self.agent, self.reviews, self.mode).turn(
            Incoming(conversation, text, "rest", **incoming)
        )
        return [message.text for message in outbound]

    def case(self, conversation="c"):
        return self.reviews.find(conversation)

    def change(self, apply, conversation="c"):
        return self.reviews.change(self.case(conversation).key, apply)

    def configure(self, **review):
        self.reviews.settings = self.reviews.settings.model_copy(update={"review": Review(**review)})


def serious_faults(page):
    """Of accessibility, by axe-core. With HOLDSPACE_SHOTS, it also saves the page there, wide and narrow."""
    found, size = [], page.viewport_size
    for width, height in ((1400, 850), (380, 760)):
        page.set_viewport_size({"width": width, "height": height})
        found += [
            (fault["id"], fault["nodes"][0]["html"][:200])
            for fault in Axe().run(page).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        if folder := os.environ.get("HOLDSPACE_SHOTS"):
            page.screenshot(path=Path(folder, f"{page.title().split(' ·')[0]}-{width}.png"))
    page.set_viewport_size(size)
    return found
