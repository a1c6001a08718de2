"""Our action inside a separate assistant, which has its own NLU and actions, under the stock launcher."""

import os
import sys

from support import http

from holdspace.launch import rasa
from holdspace.launch.processes import LOOPBACK, background, free_port, listening, run_step, wait_until

ASSISTANT = {
    "config.yml": """
recipe: default.v1
assistant_id: library
language: en
pipeline: [{name: KeywordIntentClassifier}]
policies: [{name: RulePolicy}]
""",
    "domain.yml": """
version: "3.1"
intents: [ask_hours, share_feelings]
actions: [action_hours, action_holdspace]
responses:
  utter_holdspace_outage: [{text: Call a helpline.}]
""",
    "data/data.yml": """
version: "3.1"
nlu:
- intent: ask_hours
  examples: |
    - opening hours
    - when do you open
- intent: share_feelings
  examples: |
    - lonely
    - sad
rules:
- rule: Hours
  steps: [{intent: ask_hours}, {action: action_hours}]
- rule: Listen
  steps: [{intent: share_feelings}, {action: action_holdspace}, {action: utter_holdspace_outage}]
- rule: Say so when the action fails
  steps: [{action: action_holdspace}, {action: utter_holdspace_outage}]
""",
    "credentials.yml": "rest:\n",
    "actions/__init__.py": "",
    "actions/actions.py": """
from rasa_sdk import Action

from holdspace.actions import ActionHoldspace

class Hours(Action):
    def name(self):
        return "action_hours"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Nine to five.")
        return []
""",
}


def test_one_import_and_two_rules(tmp_path, project, loaded_agent, redis_url):
    folder, action_port, port = tmp_path / "assistant", free_port(), free_port()
    endpoints = {"endpoints.yml": f"action_endpoint: {{url: 'http://{LOOPBACK}:{action_port}/webhook'}}\n"}
    for name, content in (ASSISTANT | endpoints).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    run_step("Training", rasa.command("train"), tmp_path / "train.log", cwd=folder, env=rasa.environment())

    stock = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(action_port)]
    variables = os.environ | {"SANIC_HOST": LOOPBACK, "HOLDSPACE_PROJECT": str(project), "REDIS_URL": redis_url}
    run = rasa.command("run", "-i", LOOPBACK, "-p", str(port))
    with (
        background(stock, tmp_path / "actions.log", cwd=folder, env=variables) as actions,
        background(run, tmp_path / "rasa.log", cwd=folder, env=rasa.environment()) as server,
    ):
        wait_until(lambda: listening(action_port), actions, "The stock launcher", tmp_path / "actions.log")
        wait_until(lambda: listening(port), server, "Rasa", tmp_path / "rasa.log")

        def send(message):
            answers = http(f"http://{LOOPBACK}:{port}/webhooks/rest/webhook", {"sender": "plugin", "message": message})
            return [answer["text"] for answer in answers]

        assert send("what are your opening hours") == ["Nine to five."]
        disclosure, first = send("I feel so lonely")
        (second,) = send("I feel so lonely")
        assert "automated assistant" in disclosure
        assert first != second
        assert all(map(loaded_agent.selector.index.current().split, (first, second)))
        actions.terminate()
        actions.wait()
        assert send("I feel so lonely") == ["Call a helpline."]
