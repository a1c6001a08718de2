"""REST and callback, for a gateway of the service's own, which vouches for each sender."""

import hmac
import json
import time
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel
from sanic import Blueprint, response
from sanic.request import Request

from holdspace.channels import shared
from holdspace.channels.base import OWNERS, Channel, Output, bearer, offered, refuse
from holdspace.channels.calls import Undelivered, post
from holdspace.storage.channels import Attempt, Delivery

MAX_SENDER = 256


class _Gateway(Channel):
    def refusal(self, request: Request, needs_token: bool = False) -> response.HTTPResponse | None:
        token = self.credentials.get("gateway_token")
        # A proxy makes the whole internet look like this machine.
        proxied = any(name in request.headers for name in ("X-Forwarded-For", "X-Real-IP", "Forwarded"))
        if (token or needs_token or proxied) and not shared.same(bearer(request), token):
            return refuse(401, f"This needs the bearer token that is {self.name()}'s gateway_token in credentials.yml.")
        body = request.json if isinstance(request.json, dict) else {}
        sender = body.get("sender")
        if not isinstance(sender, str | int) or not 0 < len(str(sender)) <= MAX_SENDER or not str(sender).isprintable():
            return refuse(400, f'The body needs a "sender" of up to {MAX_SENDER} printable characters.')
        if str(sender).partition(":")[0] in (*OWNERS, "stock") and ":" in str(sender):
            return refuse(403, "That sender belongs to another channel.")
        if not isinstance(body.get("message"), str | int | float | None):
            return refuse(400, '"message" must be a string.')
        return None

    async def take(self, request: Request, output: Any = None) -> None:
        body = request.json
        text = "" if body.get("message") is None else str(body["message"])
        attachment = str(body.get("attachment") or "")
        await self.receive(
            body["sender"], text, output, body.get("metadata"), edited=body.get("edited") is True, attachment=attachment
        )


class _Collected(Output, CollectingOutputChannel):
    """Images and the like, from an action of the operator's, are collected as Rasa does it."""

    async def take(self, conversation: str, message: dict[str, Any]) -> None:
        self.messages.append(_as_rest(conversation, message))

    async def send_text_with_buttons(self, recipient_id: str, text: str, buttons: list[dict], **marks: Any) -> None:
        await self.send_text_message(recipient_id, text, **marks)
        self.messages[-1]["buttons"] = buttons


def _as_rest(sender: str, message: dict[str, Any]) -> dict[str, Any]:
    return {"recipient_id": sender, "text": message["text"], "id": message["id"], **offered(message)}


def _hand_over(messages: list[dict[str, Any]]) -> response.HTTPResponse:
    """Receipts are written only here, so what a caller hung up on comes again with the next turn."""

    def is_first_time(message_id: str | None) -> bool:
        if message_id and shared.store.begin_sending(message_id) in (Attempt.BUSY, Attempt.DONE):
            return False
        if message_id:
            shared.store.end_sending(message_id, Delivery.DELIVERED)
        return True

    return response.json([message for message in messages if is_first_time(message.pop("id", None))])


class Rest(_Gateway):
    pushes = False

    @classmethod
    def name(cls) -> str:
        return "rest"

    def routes(self, blueprint: Blueprint) -> None:
        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            if refusal := self.refusal(request):
                return refusal
            await self.take(request, collected := _Collected())
            return _hand_over(collected.messages)

        @blueprint.post("/poll")
        async def poll(request: Request) -> response.HTTPResponse:
            if refusal := self.refusal(request, needs_token=True):
                return refusal
            sender = str(request.json["sender"])
            try:
                waiting = await self.undelivered(sender)
            except Undelivered:
                return refuse(503, "The action server does not answer. Ask again.")
            return _hand_over([_as_rest(sender, message) for message in waiting])

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        raise Undelivered(Delivery.WAITING)


class Callback(_Gateway):
    required = ("url",)

    @classmethod
    def name(cls) -> str:
        return "callback"

    def routes(self, blueprint: Blueprint) -> None:
        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            if refusal := self.refusal(request):
                return refusal
            await self.take(request)
            return response.text("success")

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        body, now = json.dumps({"recipient_id": address, "text": text, **marks}).encode(), round(time.time())
        headers = {"Content-Type": "application/json", **self.credentials.get("headers", {})}
        if secret := self.credentials.get("signing_secret"):
            signature = hmac.new(str(secret).encode(), b"%d.%s" % (now, body), "sha256").hexdigest()
            headers["X-Holdspace-Signature"] = f"t={now},v1={signature}"
        token = {"token": self.credentials["token"]} if "token" in self.credentials else None
        await post(self.credentials["url"], data=body, headers=headers, params=token)
