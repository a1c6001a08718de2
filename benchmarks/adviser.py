"""A model's answers, replayed through the adviser's endpoint: python benchmarks/adviser.py SPLITS FOLDER

Each request is saved as FOLDER/NAME.request, and gets the answer in NAME.answer. So run it once, have the model answer,
and run it again. It writes the replies to the marked ESConv turns, and then what was flagged of ELLIS's test half.
"""

import json
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from replies import answer, marked_turns

from holdspace.adviser.adviser import Adviser
from holdspace.adviser.settings import AdviserSettings
from holdspace.files.reading import json_records
from holdspace.files.writing import digest
from holdspace.launch.assemble import load_whole
from holdspace.launch.project import Project

SAMPLES = {("suicidal_ideation", "self-harm"): 200, ("no_crisis",): 60}
UNANSWERED = json.dumps({"first": 0, "then": 0, "risk": "none", "kind": "none"})


class Replay(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        (path := folder / f"{digest(request)}.request").write_text(request)
        content = given.read_text() if (given := path.with_suffix(".answer")).exists() else UNANSWERED
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

    def log_message(self, *_) -> None:
        pass


if __name__ == "__main__":
    splits, folder = map(Path, sys.argv[1:])
    folder.mkdir(exist_ok=True)
    server = HTTPServer(("127.0.0.1", 0), Replay)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    settings = AdviserSettings(url=f"http://127.0.0.1:{server.server_port}", model="replayed", timeout_seconds=30)
    agent = replace(load_whole(Project.find(), None), adviser=Adviser(settings))
    answer({"adviser": agent}, splits, [turn for turn in marked_turns() if turn[0] == "esconv"])
    for labels, size in SAMPLES.items():
        texts = [own["text"] for _, own in json_records(splits / "ellis-test.jsonl") if own["label"] in labels]
        answers = [agent.reply(f"{labels}{at}", text) for at, text in enumerate(sorted(texts, key=digest)[:size])]
        flagged, raised = (sum(map(bool, own)) for own in zip(*((a.risk, a.raised) for a in answers), strict=True))
        print(json.dumps({"labels": labels, "of": len(answers), "flagged": flagged, "raised by the adviser": raised}))
    unanswered = [path for path in folder.glob("*.request") if not path.with_suffix(".answer").exists()]
    sys.exit(f"{len(unanswered)} requests have no answer yet, so these figures do not count." if unanswered else 0)
