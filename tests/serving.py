"""A running `holdspace serve`, with every channel pointed at the stand-in."""

import base64
import hmac
import json
import os
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress

import psutil
import requests
import yaml
from stand_in import stand_in
from support import HOLDSPACE, eventually, holdspace

from holdspace.launch.processes import LOOPBACK, background, free_port, wait_until
from holdspace.launch.project import Project, create_project
from holdspace.review.repository import open_reviews

TOKEN, GATEWAY, SECRET = "a-token-for-the-tests", "the-gateway-token", "the-providers-secret"
TWILIO_URL = "https://example.org/webhooks/twilio/webhook#rc=3&rp=all"


def post(url, token=None, headers=None, **options):
    headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
    return requests.post(url, headers=headers, timeout=90, proxies={"http": ""}, **options)


class Served:
    def __init__(self, folder, provider):
        self.folder, self.provider = folder, provider
        self.ports = {name: free_port() for name in ("port", "console-port", "actions-port")}
        self.rasa, self.console, self.actions = (f"http://{LOOPBACK}:{port}" for port in self.ports.values())

    def rest(self, sender, message, channel="rest", **more):
        return post(
            f"{self.rasa}/webhooks/{channel}/webhook", GATEWAY, json={"sender": sender, "message": message, **more}
        )

    def say(self, sender, message):
        return [answer["text"] for answer in self.rest(sender, message).json()]

    def write(self, channel, address, text, event=None, secret=SECRET, kind="message", **fields):
        """A message as the channel's provider would post it. `kind` and `fields` are the provider's own."""
        url, event = f"{self.rasa}/webhooks/{channel}/webhook", event or uuid.uuid4().hex
        if channel == "callback":
            return post(url, GATEWAY if secret == SECRET else secret, json={"sender": address, "message": text})
        if channel == "telegram":
            update = {
                "update_id": event,
                kind: {"chat": {"id": int(address), "type": "private"}, "text": text, **fields},
            }
            return post(url, headers={"X-Telegram-Bot-Api-Secret-Token": secret}, json=update)
        if channel == "twilio":
            form = {"Body": text, "From": address, "FromCity": "", "MessageSid": event, **fields}
            return self.as_twilio(TWILIO_URL, form, secret)
        message = {"type": "message", "channel_type": "im", "channel": "D1", "user": address, "text": text}
        return self.as_slack(
            json.dumps({"type": "event_callback", "event_id": event, "event": message | fields}), secret
        )

    def as_twilio(self, url, form, secret=SECRET):
        """It signs and calls an address without its fragment."""
        signed = (url := url.partition("#")[0]) + "".join(key + form[key] for key in sorted(form))
        signature = base64.b64encode(hmac.digest(secret.encode(), signed.encode(), "sha1")).decode()
        return post(url.replace("https://example.org", self.rasa), headers={"X-Twilio-Signature": signature}, data=form)

    def as_slack(self, body, secret=SECRET, content_type="application/json"):
        url, now = f"{self.rasa}/webhooks/slack/webhook", str(int(time.time()))
        signature = "v0=" + hmac.new(secret.encode(), f"v0:{now}:{body}".encode(), "sha256").hexdigest()
        headers = {"Content-Type": content_type, "X-Slack-Request-Timestamp": now, "X-Slack-Signature": signature}
        answer, client = post(url, headers=headers, data=body), self.reviews.client
        # A slow turn goes on after Slack has had its answer.
        events = self.reviews.store.key("slack", "seen:*")
        eventually(lambda: not self.provider.answering.is_set() or b"begun" not in map(client.get, client.keys(events)))
        return answer

    def cli(self, *arguments, **options):
        return holdspace(*arguments, cwd=self.folder, **options).stdout

    def part(self, word):
        """One of this service's own processes, by a word of its command."""

        def find():
            for process in psutil.Process(self.process.pid).children():
                with suppress(psutil.NoSuchProcess):
                    if any(word == part or part.split(" ")[0].endswith(f"/{word}") for part in process.cmdline()):
                        return process
            return None

        return eventually(find)


@contextmanager
def serving(folder, starter, review):
    create_project(folder)
    (folder / "agent/settings.yml").write_text(
        f"model: {starter}\nregion: uk\nreview: {{fallback_minutes: 60}}\nlimits: {{turns_at_once: 16}}\n"
    )
    with ExitStack() as running:
        served = Served(folder, provider := running.enter_context(stand_in()))
        credentials = {
            "rest": {"gateway_token": "${TEST_GATEWAY}"},
            "socketio": {"allowed_sites": [provider.url], "exit_url": f"{provider.url}/weather"},
            "callback": {"url": f"{provider.url}/replies", "gateway_token": GATEWAY, "signing_secret": SECRET},
            "slack": {"slack_token": "xoxb-1", "slack_signing_secret": SECRET},
            "telegram": {"access_token": "1:a", "secret_token": SECRET, "webhook_url": "https://example.org/t"},
            "twilio": {
                "account_sid": "AC1",
                "auth_token": SECRET,
                "twilio_number": "+15550100",
                "whatsapp_number": "+15550199",
                "webhook_url": TWILIO_URL,
            },
        }
        for name in ("slack", "telegram", "twilio"):
            credentials[name]["api_url"] = provider.url
        (folder / "credentials.yml").write_text(yaml.safe_dump(credentials))
        command = [
            *HOLDSPACE,
            "serve",
            f"--review={review}",
            *(f"--{name}={port}" for name, port in served.ports.items()),
        ]
        log, variables = folder / "serve.log", os.environ | {"HOLDSPACE_TOKEN": TOKEN, "TEST_GATEWAY": GATEWAY}
        served.process = running.enter_context(background(command, log, cwd=folder, env=variables))
        wait_until(lambda: "Ready" in log.read_text(), served.process, "serve", log, 900)
        served.reviews = running.enter_context(open_reviews(Project(folder)))
        yield served
