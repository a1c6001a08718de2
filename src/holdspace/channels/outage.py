"""Messages that the action server never saw. They are kept on disk, and handed to it when it is back."""

import asyncio
import os
import secrets
import time
from pathlib import Path
from typing import Any

from holdspace.channels import shared
from holdspace.channels.calls import Undelivered, call_actions
from holdspace.files.spool import Spool
from holdspace.storage.channels import Delivery
from holdspace.storage.connection import tag

RETRY_SECONDS = 2
_spool = Spool(Path(os.environ["HOLDSPACE_UNSEEN"]))


def keep(conversation: str, **message: Any) -> None:
    record = {"id": secrets.token_hex(8), "conversation": conversation, "at": time.time(), **message}
    if not _spool.add(tag(conversation), record):
        shared.log("A message was not kept, because too many wait for the action server", OverflowError())


async def hand_over(conversation: str | None = None) -> None:
    _spool.flush()
    for name, record in _spool.records(tag(conversation) if conversation else ""):
        try:
            await call_actions("late", record)
        except Undelivered as outcome:
            if outcome.state is not Delivery.FAILED:  # which concerns this record alone
                return
        else:
            _spool.remove(name)


async def keep_trying() -> None:
    while True:
        try:
            shared.store.write_receipts()
            await hand_over()
        except Exception as error:
            shared.log("Kept messages will be handed over later", error)
        await asyncio.sleep(RETRY_SECONDS)
