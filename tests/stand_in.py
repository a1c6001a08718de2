"""Slack, Telegram, Twilio, a callback receiver, a webhook and an adviser, as one server on loopback."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from holdspace.launch.processes import LOOPBACK


@dataclass
class Call:
    path: str
    headers: dict
    raw: bytes
    body: dict

    @property
    def to(self):
        return next(
            (str(self.body[key]) for key in ("recipient_id", "channel", "chat_id", "To") if key in self.body), None
        )

    @property
    def text(self):
        return self.body.get("text") or self.body.get("Body")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        call = Call(
            self.path, dict(self.headers), raw, json.loads(raw) if raw[:1] == b"{" else dict(parse_qsl(raw.decode()))
        )
        failures = self.server.failures.get(call.to)
        status, body, *headers = failures.pop(0) if failures else (200, {"ok": True})
        if body.get("ok"):
            self.server.calls.append(call)
        if self.server.responder:
            status, body = self.server.responder(call)
        self.server.answering.wait()
        self.answer(status, json.dumps(body).encode(), *headers)

    def do_GET(self):
        self.answer(*((200, self.server.files[self.path]) if self.path in self.server.files else (404, b"")))

    def answer(self, status, body, headers=()):
        self.send_response(status)
        for header in headers:
            self.send_header(*header)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__((LOOPBACK, 0), Handler)
        self.url, self.calls, self.failures, self.files = f"http://{LOOPBACK}:{self.server_port}", [], {}, {}
        self.responder = None  # from a call to its status and body
        self.answering = threading.Event()  # clear it, and calls are taken and left unanswered
        self.answering.set()

    def texts(self, address):
        return [call.text for call in self.calls if call.to == str(address)]


@contextmanager
def stand_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()
