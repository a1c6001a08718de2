"""What every channel does: take a message in once, send each reply once, and say truly what became of it."""

import asyncio
import contextlib
import os
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import aiohttp
from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from sanic import Blueprint, Sanic, response
from sanic.exceptions import ServiceUnavailable
from sanic.request import Request

from holdspace.channels import shared
from holdspace.storage.channels import Attempt, Delivery

MAX_REQUEST_BYTES = 2**20
PROVIDER_SECONDS = 10
# A conversation of these channels is named after it, as in `slack:U123`, and no other channel may use such a name.
OWNERS = ("callback", "socketio", "slack", "telegram", "twilio")


class Undelivered(Exception):
    def __init__(self, state: Delivery, cause: str | None = None) -> None:
        self.state, self.cause = state, cause


class Channel(InputChannel):
    limit = 100_000  # of one message, in UTF-16 units
    pushes = True
    required: tuple[str, ...] = ()

    def __init__(self, credentials: dict[str, Any]) -> None:
        if missing := [key for key in self.required if not credentials.get(key)]:
            raise SystemExit(f"credentials.yml: {self.name()} needs {' and '.join(missing)}.")
        self.credentials = credentials

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "Channel":
        return cls(credentials or {})

    def new_blueprint(self) -> Blueprint:
        return Blueprint(f"holdspace_{self.name()}")

    def routes(self, blueprint: Blueprint) -> None:
        raise NotImplementedError

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        """Hand one message to the provider, or raise `Undelivered`."""
        raise NotImplementedError

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        self._answer, blueprint = on_new_message, self.new_blueprint()

        @blueprint.listener("before_server_start")
        async def limit_size(app: Sanic, loop: Any) -> None:
            app.config.REQUEST_MAX_SIZE = MAX_REQUEST_BYTES

        @blueprint.get("/")
        async def health(request: Request) -> response.HTTPResponse:
            return response.json({"status": "ok"})

        @blueprint.post("/push")
        async def push(request: Request) -> response.HTTPResponse:
            if not shared.same(bearer(request), shared.TOKEN):
                return refuse(401, "The token is missing or wrong.")
            body = request.json
            try:
                await self.deliver(body["conversation"], body["text"], body["id"], body["by_person"], pushed=True)
            except Undelivered as outcome:
                return response.json({"state": outcome.state.value, "cause": outcome.cause})
            return response.json({"state": Delivery.DELIVERED.value})

        self.routes(blueprint)
        return blueprint

    def conversation(self, address: object) -> str:
        return f"{self.name()}:{address}" if self.name() in OWNERS else str(address)

    async def receive(self, address: object, text: str, output: Any = None, metadata: Any = None) -> None:
        marks = (metadata if isinstance(metadata, dict) else {}) | {
            "holdspace_delivery": "push" if self.pushes else "collect"
        }
        # Where the NLU is Holdspace's own, every text has this intent, and Rasa need not ask.
        parsed = {"text": text, "intent": {"name": "message", "confidence": 1.0}, "entities": []}
        message = UserMessage(
            text,
            output or Replies(self),
            self.conversation(address),
            parsed if os.environ.get("HOLDSPACE_ONE_INTENT") else None,
            self.name(),
            metadata=marks,
        )
        # A caller who hangs up cancels the request, and must not leave the turn half done.
        await asyncio.shield(self._answer(message))

    async def receive_once(self, event: object, address: object, text: str) -> None:
        """A provider sends an event again when it thinks that the first was lost."""

        async def answer() -> None:
            await self.receive(address, text)
            shared.store.end_event(self.name(), event)

        if (attempt := shared.store.begin_event(self.name(), event)) is Attempt.BUSY:  # on a server that may have died
            raise ServiceUnavailable("This event is being answered. Send it again later.")
        if attempt is not Attempt.DONE:
            await asyncio.shield(answer())

    async def deliver(
        self, conversation: str, text: str, message_id: str | None, by_person: bool = False, pushed: bool = False
    ) -> None:
        address = conversation.removeprefix(self.conversation(""))
        if self.conversation(address) != conversation:
            raise Undelivered(Delivery.FAILED, "The conversation belongs to another channel.")
        parts = list(split(text, self.limit))
        for left, part in zip(reversed(range(len(parts))), parts, strict=True):
            part_id = message_id and (f"{message_id}.{left}" if left else message_id)
            await asyncio.shield(self._send_once(address, part, {"id": part_id, "by_person": by_person}, pushed))

    async def _send_once(self, address: str, text: str, marks: dict[str, Any], pushed: bool) -> None:
        if not marks["id"]:
            return await self.send(address, text, marks)
        attempt, delivered = shared.store.begin_sending(marks["id"]), False
        # A turn's own reply goes out even with no receipt, since it may be crisis help.
        if attempt is Attempt.BUSY or (attempt is Attempt.UNKNOWN and pushed):
            raise Undelivered(Delivery.BUSY)
        try:
            if attempt is not Attempt.DONE:
                await self.send(address, text, marks)
            delivered = True
        finally:
            shared.store.end_sending(marks["id"], delivered)

    async def undelivered(self, conversation: str) -> list[dict[str, Any]]:
        headers = {"Authorization": f"Bearer {shared.TOKEN}"}
        return await post(f"{shared.ACTIONS_URL}/undelivered", json={"conversation": conversation}, headers=headers)


class Replies(OutputChannel):
    """A turn's own replies. What cannot go now stays in the outbox, and so does all after it."""

    def __init__(self, channel: Channel) -> None:
        self._channel, self._blocked = channel, False

    async def send_text_message(self, recipient_id: str, text: str, **marks: Any) -> None:
        try:
            if not (self._blocked and marks.get("holdspace_id")):
                await self._channel.deliver(recipient_id, text, marks.get("holdspace_id"), bool(marks.get("by_person")))
        except Undelivered as outcome:
            self._blocked = outcome.state != Delivery.FAILED


async def post(url: str, **options: Any) -> Any:
    """The JSON of a good answer. The cause of a bad one leaves out the address, which may hold a token."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PROVIDER_SECONDS)) as session,
            session.post(url, allow_redirects=False, **options) as answer,
        ):
            if answer.status >= 300:
                passing = answer.status in (408, 429) or answer.status >= 500
                raise Undelivered(
                    Delivery.QUEUED if passing else Delivery.FAILED, f"The provider answered {answer.status}."
                )
            with contextlib.suppress(ValueError):
                return await answer.json(content_type=None) or {}
            return {}
    except (aiohttp.ClientError, asyncio.TimeoutError) as error:
        raise Undelivered(Delivery.QUEUED, f"The provider cannot be reached ({type(error).__name__}).") from None


def split(text: str, limit: int) -> Iterator[str]:
    """At a space where there is one. An emoji counts twice, as providers count it."""
    while len(units := text.encode("utf-16-le")) > 2 * limit:
        head = units[: 2 * limit].decode("utf-16-le", errors="ignore")
        cut = head.rfind(" ") + 1 or len(head)
        yield text[:cut].rstrip()
        text = text[cut:]
    yield text


def bearer(request: Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def refuse(status: int, cause: str) -> response.HTTPResponse:
    return response.json({"error": cause}, status=status)
