"""Calls that a channel makes: to its provider, and to the action server."""

import asyncio
import contextlib
from typing import Any

import aiohttp

from holdspace.channels import shared
from holdspace.storage.channels import Delivery

PROVIDER_SECONDS, LONGEST_WAIT = 10, 3600


class Undelivered(Exception):
    def __init__(self, state: Delivery, cause: str | None = None, wait: float = 0) -> None:
        """`wait` is how many seconds the provider has asked to be left alone."""
        self.state, self.cause, self.wait = state, cause, wait


def explained(code: object) -> str | None:
    """One of Twilio's error codes, in words that a reviewer can act on."""
    return {
        "21610": "They have opted out by texting STOP. Nothing can reach them until they text START.",
        "63016": "WhatsApp takes no free text over 24 hours after their last message.",
    }.get(str(code))


async def post(url: str, **options: Any) -> Any:
    """The JSON of a good answer. The cause of a bad one leaves out the address, which may hold a token."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PROVIDER_SECONDS)) as session,
            session.post(url, allow_redirects=False, **options) as answer,
        ):
            body: Any = {}
            with contextlib.suppress(ValueError):
                body = await answer.json(content_type=None) or body
            if answer.status < 300:
                return body
            passing, wait = answer.status in (408, 429) or answer.status >= 500, answer.headers.get("Retry-After", "")
            raise Undelivered(
                Delivery.QUEUED if passing else Delivery.FAILED,
                explained(isinstance(body, dict) and body.get("code")) or f"The provider answered {answer.status}.",
                min(int(wait), LONGEST_WAIT) if wait.isdecimal() else 0,
            )
    except (aiohttp.ClientError, asyncio.TimeoutError) as error:
        raise Undelivered(Delivery.QUEUED, f"The provider cannot be reached ({type(error).__name__}).") from None


async def call_actions(route: str, body: dict[str, Any]) -> Any:
    return await post(f"{shared.ACTIONS_URL}/{route}", json=body, headers={"Authorization": f"Bearer {shared.TOKEN}"})
