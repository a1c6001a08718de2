"""Slack, Telegram and Twilio. Each answers only private messages, and only what its provider has signed."""

import hashlib
import html
from typing import Any
from urllib.parse import parse_qsl

import aiohttp
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from slack_sdk.signature import SignatureVerifier
from twilio.request_validator import RequestValidator

from holdspace.channels import shared
from holdspace.channels.base import Channel, Undelivered, post, refuse
from holdspace.storage.channels import Delivery

_UNSIGNED = "The signature is missing or wrong."
_SLACK_PASSING = ("ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout")


class Slack(Channel):
    limit, required = 4000, ("slack_token", "slack_signing_secret")

    @classmethod
    def name(cls) -> str:
        return "slack"

    def routes(self, blueprint: Blueprint) -> None:
        verifier = SignatureVerifier(str(self.credentials["slack_signing_secret"]))

        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            try:
                signed = verifier.is_valid_request(request.body, dict(request.headers))
            except (ValueError, TypeError):
                signed = False
            if not signed:
                return refuse(401, _UNSIGNED)
            body, event = request.json, request.json.get("event", {})
            if body.get("type") == "url_verification":
                return response.json({"challenge": body.get("challenge")})
            from_a_person = event.get("subtype") in (None, "file_share") and "user" in event and "bot_id" not in event
            if event.get("type") == "message" and event.get("channel_type") == "im" and from_a_person:
                await self.receive_once(body["event_id"], event["user"], html.unescape(event.get("text", "")))
            return response.text("")

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        answer = await post(
            f"{self.credentials.get('api_url', 'https://slack.com')}/api/chat.postMessage",
            json={"channel": address, "text": html.escape(text, quote=False), "mrkdwn": False, "unfurl_links": False},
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
                return refuse(401, _UNSIGNED)
            message = request.json.get("message") or request.json.get("edited_message") or {}
            if message.get("chat", {}).get("type") == "private":
                text = message.get("text") or message.get("caption") or ""
                text = "Hello" if text.partition(" ")[0] == "/start" else text  # what the Start button sends
                await self.receive_once(request.json["update_id"], message["chat"]["id"], text)
            return response.text("success")

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        await self._call("sendMessage", chat_id=address, text=text, disable_web_page_preview=True)

    async def _call(self, method: str, **body: Any) -> None:
        api = self.credentials.get("api_url", "https://api.telegram.org")
        await post(f"{api}/bot{self.credentials['access_token']}/{method}", json=body)


class Twilio(Channel):
    """Twilio signs the address that it called, which behind a proxy only `webhook_url` can tell."""

    limit, required = 1600, ("account_sid", "auth_token", "twilio_number", "webhook_url")

    @classmethod
    def name(cls) -> str:
        return "twilio"

    def routes(self, blueprint: Blueprint) -> None:
        validator = RequestValidator(str(self.credentials["auth_token"]))

        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            # Sanic's own form drops empty values, which the signature covers.
            form = dict(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True))
            if not validator.validate(
                self.credentials["webhook_url"], form, request.headers.get("X-Twilio-Signature", "")
            ):
                return refuse(401, _UNSIGNED)
            if "Body" in form and form.get("OptOutType") != "STOP":  # after which Twilio refuses our replies
                await self.receive_once(form["MessageSid"], form["From"], form["Body"])
            return response.text("<Response/>", content_type="text/xml")

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        account, api = self.credentials["account_sid"], self.credentials.get("api_url", "https://api.twilio.com")
        number = self.credentials["twilio_number"]
        await post(
            f"{api}/2010-04-01/Accounts/{account}/Messages.json",
            # YAML reads an unquoted +15550100 as a number.
            data={"To": address, "From": f"+{number}" if isinstance(number, int) else number, "Body": text},
            auth=aiohttp.BasicAuth(account, str(self.credentials["auth_token"])),
        )
