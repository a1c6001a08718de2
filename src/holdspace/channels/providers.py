"""Slack and Telegram. Each answers only private messages, and only what its provider has signed."""

import asyncio
import hashlib
import html
import json
from collections.abc import Coroutine
from typing import Any
from urllib.parse import parse_qsl

from sanic import Blueprint, Sanic, response
from sanic.request import Request
from slack_sdk.signature import SignatureVerifier

from holdspace.channels import shared
from holdspace.channels.base import UNSIGNED, Channel, refuse
from holdspace.channels.calls import Undelivered, post
from holdspace.channels.slack_text import as_written
from holdspace.storage.channels import Delivery

SLACK_SECONDS = 2  # it sends an event again after three, and in the end turns the app off
_SLACK_PASSING = (
    "ratelimited",
    "rate_limited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
)
_SLACK_SPEECH = (None, "file_share", "thread_broadcast", "me_message")
_TELEGRAM_MEDIA = (
    *("voice", "video_note", "photo", "sticker", "animation", "video", "audio", "document"),
    *("contact", "location", "poll", "dice", "story"),
)


class Slack(Channel):
    limit, required = 4000, ("slack_token", "slack_signing_secret")

    @classmethod
    def name(cls) -> str:
        return "slack"

    def routes(self, blueprint: Blueprint) -> None:
        self._turns: set[asyncio.Future] = set()
        verifier = SignatureVerifier(str(self.credentials["slack_signing_secret"]))

        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            try:
                signed = verifier.is_valid_request(request.body, dict(request.headers))
            except (ValueError, TypeError):
                signed = False
            if not signed:
                return refuse(401, UNSIGNED)
            if request.content_type.startswith("application/x-www-form-urlencoded"):
                await self._soon(self._press(json.loads(dict(parse_qsl(request.body.decode())).get("payload", "{}"))))
            elif request.json.get("type") == "url_verification":
                return response.json({"challenge": request.json.get("challenge")})
            elif (event := request.json.get("event", {})).get("type") == "message" and event.get(
                "channel_type"
            ) == "im":
                await self._soon(self._hear(request.json["event_id"], event))
            return response.text("")

    async def _soon(self, turn: Coroutine[Any, Any, None]) -> None:
        """Returns in time for Slack. A slower turn goes on by itself."""
        self._turns.add(task := asyncio.ensure_future(turn))
        task.add_done_callback(self._turns.discard)
        if (await asyncio.wait([task], timeout=SLACK_SECONDS))[0]:
            task.result()

    async def _hear(self, event_id: str, event: dict[str, Any]) -> None:
        edited = event.get("subtype") == "message_changed"
        message = event.get("message", {}) if edited else event
        if message.get("subtype") not in _SLACK_SPEECH or "user" not in message or "bot_id" in message:
            return
        if edited and message.get("text") == event.get("previous_message", {}).get("text"):  # a link's preview
            return
        files = ", ".join(f"file: {file.get('mimetype') or 'unknown'}" for file in message.get("files") or ())
        await self.receive_once(event_id, message["user"], as_written(message), edited=edited, attachment=files)

    async def _press(self, payload: dict[str, Any]) -> None:
        """A button of the same message counts once, however often it is pressed."""
        if payload.get("type") == "block_actions":
            user, value = payload["user"]["id"], payload["actions"][0]["value"]
            await self.receive_once((user, payload["container"]["message_ts"], value), user, value)

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        body = {"channel": address, "text": html.escape(text, quote=False), "mrkdwn": False, "unfurl_links": False}
        if "buttons" in marks:
            buttons = [
                {"type": "button", "text": {"type": "plain_text", "text": button["title"]}, "value": button["payload"]}
                for button in marks["buttons"]
            ]
            words = {"type": "section", "text": {"type": "plain_text", "text": body["text"]}}
            body["blocks"] = [words, {"type": "actions", "elements": buttons}]
        answer = await post(
            f"{self.credentials.get('api_url', 'https://slack.com')}/api/chat.postMessage",
            json=body,
            headers={"Authorization": f"Bearer {self.credentials['slack_token']}"},
        )
        if not answer.get("ok"):  # Slack refuses with a 200
            error = str(answer.get("error"))[:60]
            raise Undelivered(
                Delivery.QUEUED if error in _SLACK_PASSING else Delivery.FAILED, f"Slack answered {error}."
            )


class Telegram(Channel):
    limit, required = 4096, ("access_token", "webhook_url")

    @classmethod
    def name(cls) -> str:
        return "telegram"

    def routes(self, blueprint: Blueprint) -> None:
        derived = hashlib.sha256(f"webhook {self.credentials['access_token']}".encode()).hexdigest()
        secret = str(self.credentials.get("secret_token") or derived)

        @blueprint.listener("after_server_start")
        async def register(app: Sanic, loop: Any) -> None:
            try:
                await self._call("setWebhook", url=self.credentials["webhook_url"], secret_token=secret)
            except Undelivered as error:
                shared.log(f"Telegram's webhook was not set. {error.cause}", error)

        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            if not shared.same(request.headers.get("X-Telegram-Bot-Api-Secret-Token"), secret):
                return refuse(401, UNSIGNED)
            edited = "edited_message" in request.json
            message = request.json.get("edited_message" if edited else "message") or {}
            text, attachment = message.get("text") or message.get("caption") or "", _telegram_attachment(message)
            text = "Hello" if text.partition(" ")[0] == "/start" else text  # what the Start button sends
            # A live location comes as an edit each time it moves, and a pinned message has nothing to read.
            if message.get("chat", {}).get("type") == "private" and (text or (attachment and not edited)):
                update, chat = request.json["update_id"], message["chat"]["id"]
                await self.receive_once(update, chat, text, edited=edited, attachment=attachment)
            return response.text("success")

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        keys = [{"text": button["title"]} for button in marks.get("buttons", ())]
        # The keyboard of an earlier question is taken away, so that it cannot answer this message.
        markup = (
            {"keyboard": [keys], "one_time_keyboard": True, "resize_keyboard": True}
            if keys
            else {"remove_keyboard": True}
        )
        await self._call("sendMessage", chat_id=address, text=text, disable_web_page_preview=True, reply_markup=markup)

    async def _call(self, method: str, **body: Any) -> None:
        api = self.credentials.get("api_url", "https://api.telegram.org")
        await post(f"{api}/bot{self.credentials['access_token']}/{method}", json=body)


def _telegram_attachment(message: dict[str, Any]) -> str:
    kind = next((kind for kind in _TELEGRAM_MEDIA if kind in message), "")
    if kind == "location":
        return f"location: {message[kind].get('latitude')}, {message[kind].get('longitude')}"
    if kind == "sticker":
        return f"sticker {message[kind].get('emoji', '')}".strip()
    return "voice note" if kind == "voice" else kind.replace("_", " ")
