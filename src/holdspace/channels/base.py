"""What every channel does: take a message in once, send each reply once, and say truly what became of it."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from sanic import Blueprint, Sanic, response
from sanic.exceptions import ServiceUnavailable
from sanic.request import Request

from holdspace.channels import outage, shared
from holdspace.channels.calls import Undelivered, call_actions
from holdspace.storage.channels import Attempt, Delivery

MAX_REQUEST_BYTES = 2**20
UNSIGNED = "The signature is missing or wrong."
OUTAGE_RESPONSE = "utter_holdspace_outage"  # which Rasa says when the action has failed
# A conversation of these channels is named after it, as in `slack:U123`, and no other channel may use such a name.
OWNERS = ("callback", "socketio", "slack", "telegram", "twilio")


class Channel(InputChannel):
    limit = 100_000  # of one message, in UTF-16 units
    pushes = True
    taken = Delivery.DELIVERED  # what the provider's acceptance of a message shows
    required: tuple[str, ...] = ()

    def __init__(self, credentials: dict[str, Any]) -> None:
        if missing := [key for key in self.required if not credentials.get(key)]:
            raise SystemExit(f"credentials.yml: {self.name()} needs {' and '.join(missing)}.")
        self.credentials, self._not_before = credentials, 0.0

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

        @blueprint.listener("after_server_start")
        async def watch_outages(app: Sanic, loop: Any) -> None:
            if not hasattr(app.ctx, "outages"):  # one for all channels
                app.ctx.outages = loop.create_task(outage.keep_trying())

        @blueprint.get("/")
        async def health(request: Request) -> response.HTTPResponse:
            return response.json({"status": "ok"})

        @blueprint.post("/push")
        async def push(request: Request) -> response.HTTPResponse:
            if not shared.same(bearer(request), shared.TOKEN):
                return refuse(401, "The token is missing or wrong.")
            body = request.json
            try:
                await self.deliver(body["conversation"], body, pushed=True)
            except Undelivered as outcome:
                return response.json({"state": outcome.state.value, "cause": outcome.cause})
            return response.json({"state": self.taken.value})

        self.routes(blueprint)
        return blueprint

    def conversation(self, address: object) -> str:
        return f"{self.name()}:{address}" if self.name() in OWNERS else str(address)

    async def receive(
        self, address: object, text: str, output: Any = None, metadata: Any = None, **arrival: Any
    ) -> None:
        """`arrival` has the fields of `nlp.message.Arrival`, for what is not new text."""
        output, conversation = output or Replies(self), self.conversation(address)
        delivery = "push" if self.pushes else "collect"
        marks = {"holdspace_delivery": delivery, "holdspace_arrival": arrival}
        # Where the NLU is Holdspace's own, every text has this intent, and Rasa need not ask.
        parsed = {"text": text, "intent": {"name": "message", "confidence": 1.0}, "entities": []}
        message = UserMessage(
            text,
            output,
            conversation,
            parsed if os.environ.get("HOLDSPACE_ONE_INTENT") else None,
            self.name(),
            metadata=(metadata if isinstance(metadata, dict) else {}) | marks,
        )

        def keep() -> None:
            outage.keep(conversation, text=text, channel=self.name(), delivery=delivery, arrival=arrival)

        async def answer() -> None:
            await outage.hand_over(conversation)  # so that their messages are read in order
            try:
                await self._answer(message)
            except Exception:
                keep()
                raise

        output.on_outage = keep
        # A caller who hangs up cancels the request, and must not leave the turn half done.
        await asyncio.shield(answer())

    async def receive_once(self, event: object, address: object, text: str, **details: Any) -> None:
        """A provider sends an event again when it thinks that the first was lost."""

        async def answer() -> None:
            await self.receive(address, text, **details)
            shared.store.end_event(self.name(), event)

        if (attempt := shared.store.begin_event(self.name(), event)) is Attempt.BUSY:  # on a server that may have died
            raise ServiceUnavailable("This event is being answered. Send it again later.")
        if attempt is not Attempt.DONE:
            await asyncio.shield(answer())

    async def deliver(self, conversation: str, message: dict[str, Any], pushed: bool = False) -> None:
        """`message` has the fields of `review.records.Outbound`."""
        address = conversation.removeprefix(self.conversation(""))
        if self.conversation(address) != conversation:
            raise Undelivered(Delivery.FAILED, "The conversation belongs to another channel.")
        parts, message_id = list(split(message["text"], self.limit)), message["id"]
        for left, part in zip(reversed(range(len(parts))), parts, strict=True):
            marks = {
                "id": message_id and (f"{message_id}.{left}" if left else message_id),
                "by_person": message["by_person"],
                **({"waiting": True} if message.get("waiting") else {}),
            }
            await asyncio.shield(self._send_once(address, part, marks | ({} if left else offered(message)), pushed))

    async def _send_once(self, address: str, text: str, marks: dict[str, Any], pushed: bool) -> None:
        if not marks["id"]:
            return await self.send(address, text, marks)
        if time.monotonic() < self._not_before:
            raise Undelivered(Delivery.BUSY)
        attempt, delivered = shared.store.begin_sending(marks["id"]), False
        # A turn's own reply goes out even with no receipt, since it may be crisis help.
        if attempt is Attempt.BUSY or (attempt is Attempt.UNKNOWN and pushed):
            raise Undelivered(Delivery.BUSY)
        try:
            if attempt is not Attempt.DONE:
                await self.send(address, text, marks)
            delivered = True
        except Undelivered as outcome:
            self._not_before = max(self._not_before, time.monotonic() + outcome.wait)
            raise
        finally:
            shared.store.end_sending(marks["id"], self.taken if delivered else None)

    async def undelivered(self, conversation: str) -> list[dict[str, Any]]:
        return await call_actions("undelivered", {"conversation": conversation, "channel": self.name()})


class Output(OutputChannel):
    """What Rasa says in a turn."""

    on_outage: Callable[[], None]

    async def take(self, conversation: str, message: dict[str, Any]) -> None:
        raise NotImplementedError

    async def send_text_message(self, recipient_id: str, text: str, **marks: Any) -> None:
        if marks.get("utter_action") == OUTAGE_RESPONSE:
            self.on_outage()
        titles = [button["title"] for button in marks.get("buttons") or ()]
        message = {"text": text, "id": marks.get("holdspace_id"), "by_person": bool(marks.get("by_person"))}
        await self.take(recipient_id, message | {"buttons": titles, "waiting": marks.get("waiting")})

    async def send_text_with_buttons(self, recipient_id: str, text: str, buttons: list[dict], **marks: Any) -> None:
        if all(button.get("payload") == button["title"] for button in buttons):
            await self.send_text_message(recipient_id, text, buttons=buttons, **marks)
        else:  # of an action of the operator's, which Rasa writes out as text
            await super().send_text_with_buttons(recipient_id, text, buttons, **marks)


class Replies(Output):
    """What cannot go now stays in the outbox, and so does all after it."""

    def __init__(self, channel: Channel) -> None:
        self._channel, self._blocked = channel, False

    async def take(self, conversation: str, message: dict[str, Any]) -> None:
        try:
            if not (self._blocked and message["id"]):
                await self._channel.deliver(conversation, message)
        except Undelivered as outcome:
            self._blocked = outcome.state != Delivery.FAILED


def offered(message: dict[str, Any]) -> dict[str, Any]:
    """Its buttons, if it has any, in Rasa's form."""
    buttons = [{"title": title, "payload": title} for title in message.get("buttons") or ()]
    return {"buttons": buttons} if buttons else {}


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
