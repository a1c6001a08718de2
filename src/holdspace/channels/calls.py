"""Calls that a channel makes: to its provider, and to the action server."""

import asyncio
import contextlib
from typing import Any

import aiohttp

from holdspace.channels import shared
from holdspace.storage.channels import Delivery

PROVIDER_SECONDS = 10


class Undelivered(Exception):
    def __init__(self, state: Delivery, cause: str | None = None) -> None:
        self.state, self.cause = state, cause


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


async def call_actions(route: str, body: dict[str, Any]) -> Any:
    return await post(f"{shared.ACTIONS_URL}/{route}", json=body, headers={"Authorization": f"Bearer {shared.TOKEN}"})
