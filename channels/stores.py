"""Rasa's tracker and lock stores, in Holdspace's Redis. With Redis down, a turn still gets its crisis check."""

import asyncio
import contextlib
import functools
import secrets
import weakref
from collections.abc import AsyncIterator
from typing import Any

import jsonschema
from rasa.core.actions import action
from rasa.core.lock_store import LockStore
from rasa.core.tracker_store import SerializedTrackerAsText, TrackerStore
from rasa.shared.core.events import SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from channels import shared
from channels.connection import FAILURES, conversation_key

KEPT_TURNS = 4
ACTION_SECONDS = 20
LOCK_SECONDS = 5  # and renewed while its turn runs, so that a server which dies keeps nobody waiting long
_RENEW = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('EXPIRE', KEYS[1], ARGV[2]) end"
_RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


@functools.cache
def _validator() -> Any:
    schema = action.RemoteAction.action_response_format_spec()
    return jsonschema.validators.validator_for(schema)(schema)


# Rasa 3.6.21 builds this validator anew for each action, which is most of its time, and waits five minutes for one.
action.RemoteAction._validate_action_result = lambda _, result: _validator().validate(result)
action.DEFAULT_REQUEST_TIMEOUT = ACTION_SECONDS


class ShortTrackerStore(TrackerStore, SerializedTrackerAsText):
    """Keeps the slots and the last few turns. Rasa copies and sends the whole tracker several times a turn."""

    async def save(self, tracker: DialogueStateTracker) -> None:
        await self.stream_events(tracker)
        events = list(tracker.events)
        turns = [at for at, event in enumerate(events) if isinstance(event, UserUttered)]
        if len(turns) > KEPT_TURNS and not tracker.active_loop:
            start = turns[-KEPT_TURNS] - 1  # the `action_listen` before it
            slots = {event.key: event for event in events[:start] if isinstance(event, SlotSet)}
            tracker = tracker.init_copy()
            tracker.events.extend([*slots.values(), *events[start:]])
        try:
            shared.redis.set(_key(tracker.sender_id), self.serialise_tracker(tracker), ex=shared.RETENTION_SECONDS)
        except FAILURES as error:
            shared.log("A tracker was not saved", error)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        with contextlib.suppress(*FAILURES):
            if saved := shared.redis.get(_key(sender_id)):
                return self.deserialise_tracker(sender_id, saved.decode())
        return None

    async def create_tracker(self, sender_id: str, append_action_listen: bool = True) -> DialogueStateTracker:
        """Saved only when its turn ends. Rasa's own saves it at once as well."""
        return self.init_tracker(sender_id)


def _key(sender_id: str) -> str:
    return conversation_key(shared.PREFIX, sender_id, "tracker")


class SharedLockStore(LockStore):
    """One turn of a conversation at a time, on all servers. The stock Redis store reads and writes in two steps."""

    def __init__(self, endpoint_config: Any = None) -> None:
        self._local: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def lock(self, conversation_id: str, *_: Any, **__: Any) -> AsyncIterator[None]:
        key, mine = conversation_key(shared.PREFIX, conversation_id, "lock"), secrets.token_hex(8)
        async with self._local.setdefault(conversation_id, asyncio.Lock()):
            with contextlib.suppress(*FAILURES):
                while not shared.redis.set(key, mine, nx=True, ex=LOCK_SECONDS):
                    await asyncio.sleep(0.02)
            renewing = asyncio.create_task(_renew(key, mine))
            try:
                yield
            finally:
                renewing.cancel()
                with contextlib.suppress(*FAILURES):
                    shared.redis.eval(_RELEASE, 1, key, mine)


async def _renew(key: str, mine: str) -> None:
    while True:
        await asyncio.sleep(1)
        with contextlib.suppress(*FAILURES):
            shared.redis.eval(_RENEW, 1, key, mine, LOCK_SECONDS)
