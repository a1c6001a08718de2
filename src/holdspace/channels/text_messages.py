"""Text messages and WhatsApp, through Twilio."""

import os
from typing import Any
from urllib.parse import parse_qsl, urlencode
from xml.sax.saxutils import escape

import aiohttp
from sanic import Blueprint, response
from sanic.request import Request
from twilio.request_validator import RequestValidator

from holdspace.channels.base import UNSIGNED, Channel, refuse
from holdspace.channels.calls import Undelivered, call_actions, explained, post
from holdspace.storage.channels import Delivery

WHATSAPP = "whatsapp:"
RETRIES = "#rc=3&rp=all"  # without such a fragment, Twilio calls an address only once
_OUTCOMES = {
    **dict.fromkeys(("delivered", "read"), Delivery.DELIVERED),
    **dict.fromkeys(("failed", "undelivered"), Delivery.FAILED),
}


class Twilio(Channel):
    """Twilio signs the address that it called, less its fragment. Behind a proxy, only `webhook_url` can tell it."""

    limit, required = 1600, ("account_sid", "auth_token", "twilio_number", "webhook_url")
    taken = Delivery.ACCEPTED

    @classmethod
    def name(cls) -> str:
        return "twilio"

    def routes(self, blueprint: Blueprint) -> None:
        validator = RequestValidator(str(self.credentials["auth_token"]))

        @blueprint.post("/webhook")
        async def webhook(request: Request) -> response.HTTPResponse:
            # Sanic's own form drops empty values, which the signature covers.
            form = dict(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True))
            receipt, reply = request.args.get("receipt"), ""
            if not validator.validate(self._address(receipt), form, request.headers.get("X-Twilio-Signature", "")):
                return refuse(401, UNSIGNED)
            if receipt:
                return await self._report(receipt, form)
            if "Body" in form and not self._number(form["From"]):
                reply = f"<Message>{escape(os.environ['HOLDSPACE_WRONG_CHANNEL'])}</Message>"
            elif "Body" in form:
                media = [f"file: {kind}" for name, kind in form.items() if name.startswith("MediaContentType")]
                media += [f"location: {form['Latitude']}, {form.get('Longitude')}"] if "Latitude" in form else []
                await self.receive_once(form["MessageSid"], form["From"], form["Body"], attachment=", ".join(media))
            return response.text(f"<Response>{reply}</Response>", content_type="text/xml")

    async def send(self, address: str, text: str, marks: dict[str, Any]) -> None:
        account, api = self.credentials["account_sid"], self.credentials.get("api_url", "https://api.twilio.com")
        report = {"StatusCallback": self._address(marks["id"]) + RETRIES} if marks["id"] else {}
        await post(
            f"{api}/2010-04-01/Accounts/{account}/Messages.json",
            data={"To": address, "From": self._number(address), "Body": text, **report},
            auth=aiohttp.BasicAuth(account, str(self.credentials["auth_token"])),
        )

    async def _report(self, receipt: str, form: dict[str, str]) -> response.HTTPResponse:
        if state := _OUTCOMES.get(form.get("MessageStatus", "")):
            code = form.get("ErrorCode", "")[:10]
            cause = explained(code) or f"Twilio could not deliver it (error {code or 'unknown'})."
            told = {"conversation": self.conversation(form["To"]), "id": receipt, "state": state.value, "cause": cause}
            try:
                await call_actions("report", told)
            except Undelivered:
                return refuse(503, "The action server does not answer. Send it again.")
        return response.empty()

    def _address(self, receipt: str | None) -> str:
        url = self.credentials["webhook_url"].partition("#")[0]
        return f"{url}{'&' if '?' in url else '?'}{urlencode({'receipt': receipt})}" if receipt else url

    def _number(self, address: str) -> str:
        """Ours, of the same kind as theirs. YAML reads an unquoted +15550100 as a number."""
        prefix = WHATSAPP * address.startswith(WHATSAPP)
        number = self.credentials.get("whatsapp_number" if prefix else "twilio_number")
        return prefix + (f"+{number}" if isinstance(number, int) else number.removeprefix(WHATSAPP)) if number else ""
