"""socket.io, with Rasa's own events, and a chat page at /webhooks/socketio/chat.

A session's id is its secret. The conversation is named after a hash of it, so what reviewers see lets nobody in.
"""

import asyncio
import contextlib
import hashlib
import html
import os
import re
import secrets
from functools import partial
from pathlib import Path
from string import Template
from typing import Any

import socketio
from rasa.core.channels.socketio import SocketBlueprint
from sanic import Blueprint, response
from sanic.exceptions import ServiceUnavailable
from sanic.request import Request

from holdspace.channels.base import MAX_REQUEST_BYTES, Channel, refuse
from holdspace.channels.calls import Undelivered
from holdspace.storage.channels import Delivery

LEAST_SECRET = 32
ACK_SECONDS = 5
MOST_TABS = 10
EXIT_URL = "https://www.wikipedia.org/"
_FILES = {
    "chat": "text/html",
    "chat.css": "text/css",
    **dict.fromkeys(("chat.js", "socket.io.min.js"), "text/javascript"),
}
_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'self'"
_HEADERS = {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
_SITE = re.compile(r"https?://(\*\.)?[\w.-]+(:\d+)?")


class WebChat(Channel):
    @classmethod
    def name(cls) -> str:
        return "socketio"

    def new_blueprint(self) -> Blueprint:
        # Any origin may connect, since no cookie is trusted here.
        self._server = socketio.AsyncServer(
            async_mode="sanic", cors_allowed_origins=[], max_http_buffer_size=MAX_REQUEST_BYTES
        )
        return SocketBlueprint(self._server, self.credentials.get("socketio_path", "/socket.io"), "holdspace_socketio")

    def routes(self, blueprint: Blueprint) -> None:
        server = self._server
        self._sockets: dict[str, dict[str, bool]] = {}  # by address: each tab's socket, and whether it acknowledges
        addresses: dict[str, str] = {}
        headers = _HEADERS | {"Content-Security-Policy": " ".join([_POLICY, *self._allowed_sites()])}
        values = {
            "offline": os.environ["HOLDSPACE_OFFLINE"],
            "exit": self.credentials.get("exit_url", EXIT_URL),
            "socket": self.credentials.get("socketio_path", "/socket.io").strip("/"),
            "heard": self.credentials.get("bot_message_evt", "bot_uttered"),
            "said": self.credentials.get("user_message_evt", "user_uttered"),
        }

        @blueprint.get("/<name>")
        async def page(request: Request, name: str) -> response.HTTPResponse:
            if name not in _FILES:
                return refuse(404, "There is no such page.")
            kind = f"{_FILES[name]}; charset=utf-8"
            return response.text(_with_look(name, values), headers=dict(headers), content_type=kind)

        @server.on("session_request")
        async def join(sid: str, data: Any = None) -> None:
            data = data if isinstance(data, dict) else {}
            secret = data.get("session_id")
            if not isinstance(secret, str) or len(secret) < LEAST_SECRET:
                secret = secrets.token_hex(LEAST_SECRET // 2)
            await leave(sid)
            addresses[sid] = hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:24]
            tabs = self._sockets.get(addresses[sid], {}) | {sid: bool(data.get("acknowledges"))}
            self._sockets[addresses[sid]] = dict([*tabs.items()][-MOST_TABS:])
            await server.emit("session_confirm", secret, to=sid)
            await catch_up(sid)

        @server.on("catch_up")
        async def catch_up(sid: str) -> None:
            """Also for a reply that was pushed to another Rasa server than the one which holds this socket."""
            with contextlib.suppress(Undelivered, KeyError):
                conversation = self.conversation(addresses[sid])
                for message in await self.undelivered(conversation):
                    await self.deliver(conversation, message)

        @server.on("alive")
        async def alive(sid: str) -> bool:
            return True

        @server.on(values["said"])
        async def hear(sid: str, data: Any) -> bool:
            if not (isinstance(data, dict) and isinstance(data.get("message"), str)):
                return False
            if sid not in addresses:
                await join(sid, {"session_id": data.get("session_id")})
            address, metadata = addresses[sid], data.get("metadata")
            try:
                if data.get("id"):
                    await self.receive_once((address, data["id"]), address, data["message"], metadata=metadata)
                else:
                    await self.receive(address, data["message"], metadata=metadata)
            except ServiceUnavailable:  # its first copy is being answered
                return False
            return True

        @server.on("disconnect")
        async def leave(sid: str, reason: str = "") -> None:
            address = addresses.pop(sid, "")
            self._sockets.get(address, {}).pop(sid, None)
            if not self._sockets.get(address):
                self._sockets.pop(address, None)

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        """To every tab. It is delivered as soon as one has it."""
        event = self.credentials.get("bot_message_evt", "bot_uttered")
        message = {"text": text} | {"quick_replies" if name == "buttons" else name: marks[name] for name in marks}

        async def reaches(sid: str, acknowledges: bool) -> bool:
            with contextlib.suppress(socketio.exceptions.TimeoutError):
                call = partial(self._server.call, timeout=ACK_SECONDS) if acknowledges else self._server.emit
                await call(event, message, to=sid)
                return True
            return False

        for outcome in asyncio.as_completed([reaches(*tab) for tab in self._sockets.get(address, {}).items()]):
            if await outcome:
                return
        raise Undelivered(Delivery.WAITING)

    def _allowed_sites(self) -> list[str]:
        given = self.credentials.get("allowed_sites") or []
        sites = [
            str(site).rstrip("/") for site in (given.replace(",", " ").split() if isinstance(given, str) else given)
        ]
        if wrong := [site for site in sites if not _SITE.fullmatch(site)]:
            raise SystemExit(f"credentials.yml: '{wrong[0]}' in allowed_sites should be like https://example.org.")
        return sites


def _with_look(name: str, values: dict[str, str]) -> str:
    """A file of the page, with the project's own title, header and styles. The scripts are always the package's."""
    name = name if "." in name else f"{name}.html"
    text, own = (Path(__file__).parent / "web" / name).read_text("utf-8"), Path(os.environ["HOLDSPACE_LOOK"], name)
    if name.endswith(".js"):
        return text
    theirs = own.read_text("utf-8", "replace") if own.exists() else ""
    if name.endswith(".css"):
        return text + theirs
    text = Template(text).substitute({key: html.escape(value) for key, value in values.items()})
    for element in re.finditer(r"(?s)<(title|header)\b.*?</\1>", theirs):
        text = re.sub(rf"(?s)<{element[1]}>.*?</{element[1]}>", element[0].replace("\\", r"\\"), text)
    return text
