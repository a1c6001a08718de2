"""socket.io, with Rasa's own events, and a chat page at /webhooks/socketio/chat.

A session's id is its secret. The conversation is named after a hash of it, so what reviewers see lets nobody in.
"""

import contextlib
import hashlib
import html
import os
import re
import secrets
from pathlib import Path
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
_FILES = {"chat": "text/html", "chat.js": "text/javascript", "chat.css": "text/css"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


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
        self._sockets: dict[str, tuple[str, bool]] = {}  # by address: the socket, and whether it acknowledges
        addresses: dict[str, str] = {}
        acknowledging: set[str] = set()

        @blueprint.get("/<name>")
        async def page(request: Request, name: str) -> response.HTTPResponse:
            if name not in _FILES:
                return refuse(404, "There is no such page.")
            return response.text(
                _with_look(name), headers=dict(_HEADERS), content_type=f"{_FILES[name]}; charset=utf-8"
            )

        @server.on("session_request")
        async def join(sid: str, data: Any = None) -> None:
            data = data if isinstance(data, dict) else {}
            secret = data.get("session_id")
            if not isinstance(secret, str) or len(secret) < LEAST_SECRET:
                secret = secrets.token_hex(LEAST_SECRET // 2)
            await leave(sid)
            addresses[sid] = hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:24]
            acknowledging.update([sid] if data.get("acknowledges") else [])
            self._sockets[addresses[sid]] = sid, sid in acknowledging
            await server.emit("session_confirm", secret, to=sid)
            await catch_up(sid)

        @server.on("catch_up")
        async def catch_up(sid: str) -> None:
            """Also for a reply that was pushed to another Rasa server than the one which holds this socket."""
            with contextlib.suppress(Undelivered, KeyError):
                conversation = self.conversation(addresses[sid])
                self._sockets.setdefault(addresses[sid], (sid, sid in acknowledging))
                for message in await self.undelivered(conversation):
                    await self.deliver(conversation, message)

        @server.on("alive")
        async def alive(sid: str) -> bool:
            return True

        @server.on(self.credentials.get("user_message_evt", "user_uttered"))
        async def hear(sid: str, data: Any) -> bool:
            if not (isinstance(data, dict) and isinstance(data.get("message"), str)):
                return False
            if sid not in addresses:
                await join(sid, {"session_id": data.get("session_id")})
            self._sockets[addresses[sid]] = sid, sid in acknowledging  # of two tabs, the one in use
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
            acknowledging.discard(sid)
            address = addresses.pop(sid, "")
            if self._sockets.get(address, ("",))[0] == sid:
                del self._sockets[address]

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        if address not in self._sockets:
            raise Undelivered(Delivery.WAITING)
        (sid, acknowledges), event = self._sockets[address], self.credentials.get("bot_message_evt", "bot_uttered")
        marks = {
            "quick_replies" if name == "buttons" else name: mark for name, mark in marks.items()
        }  # as Rasa's has it
        try:
            if acknowledges:
                await self._server.call(event, {"text": text, **marks}, to=sid, timeout=ACK_SECONDS)
            else:
                await self._server.emit(event, {"text": text, **marks}, to=sid)
        except socketio.exceptions.TimeoutError:
            raise Undelivered(Delivery.WAITING) from None


def _with_look(name: str) -> str:
    """A file of the page, with the project's own title, header and styles. The script is always the package's."""
    name = name if "." in name else f"{name}.html"
    text, own = (Path(__file__).parent / "web" / name).read_text("utf-8"), Path(os.environ["HOLDSPACE_LOOK"], name)
    theirs = own.read_text("utf-8", "replace") if own.exists() and name != "chat.js" else ""
    for element in re.finditer(r"(?s)<(title|header)\b.*?</\1>", theirs):
        text = re.sub(rf"(?s)<{element[1]}>.*?</{element[1]}>", element[0].replace("\\", r"\\"), text)
    offline = '<p id="offline" role="alert" hidden>'
    return text.replace(offline, offline + html.escape(os.environ["HOLDSPACE_OFFLINE"])) + theirs * (name == "chat.css")
