"""Rasa's tracker and lock stores, in Holdspace's Redis. With Redis down, a turn still gets its crisis check."""

import asyncio
import contextlib
import functools
import weakref
from collections.abc import AsyncIterator
from typing import Any

import jsonschema
from rasa.core.actions import action
from rasa.core.lock_store import LockStore
from rasa.core.tracker_store import SerializedTrackerAsText, TrackerStore
from rasa.shared.core.events import SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from holdspace.channels import shared

KEPT_TURNS = 4
ACTION_SECONDS = 20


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
        shared.store.save_tracker(tracker.sender_id, self.serialise_tracker(tracker))

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        saved = shared.store.tracker(sender_id)
        return self.deserialise_tracker(sender_id, saved.decode()) if saved else None

    async def create_tracker(self, sender_id: str, append_action_listen: bool = True) -> DialogueStateTracker:
        """Saved only when its turn ends. Rasa's own saves it at once as well."""
        return self.init_tracker(sender_id)


class SharedLockStore(LockStore):
    """One turn of a conversation at a time, on all servers. The stock Redis store reads and writes in two steps."""

    def __init__(self, endpoint_config: Any = None) -> None:
        self._local: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def lock(self, conversation_id: str, *_: Any, **__: Any) -> AsyncIterator[None]:
        async with self._local.setdefault(conversation_id, asyncio.Lock()), shared.store.lock(conversation_id):
            yield
