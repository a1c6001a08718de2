"""What the channels keep in Redis, from Rasa's own Python 3.10: receipts, providers' events, trackers and locks.

Each call goes on without Redis, since a turn must still get its crisis check.
"""

import asyncio
import contextlib
import hashlib
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from enum import Enum
from typing import Any

from holdspace.storage.connection import FAILURES, connect, conversation_key, review_key

SENDING_SECONDS, RECEIVING_SECONDS, REPEAT_SECONDS = 15, 30, 2 * 86400
LOCK_SECONDS = 5  # and renewed while its turn runs, so that a server which dies keeps nobody waiting long
REST_SECONDS = 15
MOST_UNRECORDED = 5000


class Delivery(str, Enum):
    QUEUED = "queued"  # not tried yet, or to be tried again
    WAITING = "waiting"  # for the person to write, poll or reconnect
    BUSY = "busy"  # another try is under way, or Rasa is down
    ACCEPTED = "accepted"  # by a provider that will report whether it arrived
    DELIVERED = "delivered"
    FAILED = "failed"

    __str__ = str.__str__


class Attempt(Enum):
    WON, BUSY, DONE, UNKNOWN = range(4)


class ChannelStore:
    def __init__(self, url: str, prefix: str, seconds: int) -> None:
        self._url, self._prefix, self._seconds, self._resting_until = url, prefix, seconds, 0.0
        self._client: Any = None
        self._unwritten: dict[str, Delivery] = {}  # receipts that Redis has not taken yet
        self._unrecorded: deque[str] = deque(maxlen=MOST_UNRECORDED)  # events that came while it was down

    def _try(self, call: Callable[[Any], Any], otherwise: Any = None) -> Any:
        """Calls run on Rasa's event loop. After one has hung, the next few seconds' give up at once."""
        if (started := time.monotonic()) < self._resting_until:
            return otherwise
        try:
            self._client = self._client or connect(self._url)
            return call(self._client)
        except FAILURES:
            self._resting_until = time.monotonic() + REST_SECONDS * (time.monotonic() - started > 1)
            return otherwise

    def _begin(self, key: str, seconds: int) -> Attempt:
        def begin(redis: Any) -> Attempt:
            if redis.set(key, "begun", nx=True, ex=seconds):
                return Attempt.WON
            return Attempt.DONE if redis.get(key) in (b"delivered", b"accepted", b"done") else Attempt.BUSY

        return self._try(begin, Attempt.UNKNOWN)

    def _event(self, channel: str, event: object) -> str:
        return conversation_key(self._prefix, channel, f"seen:{hashlib.sha256(str(event).encode()).hexdigest()[:16]}")

    def begin_event(self, channel: str, event: object) -> Attempt:
        key = self._event(channel, event)
        if (attempt := self._begin(key, RECEIVING_SECONDS)) is not Attempt.BUSY and key in self._unrecorded:
            return Attempt.DONE
        if attempt is Attempt.UNKNOWN:  # one "yes" that came twice would answer two questions
            self._unrecorded.append(key)
        return attempt

    def end_event(self, channel: str, event: object) -> None:
        self._try(lambda redis: redis.set(self._event(channel, event), "done", ex=REPEAT_SECONDS))

    def begin_sending(self, message: str) -> Attempt:
        key = review_key(self._prefix, "receipt", message)
        return Attempt.DONE if key in self._unwritten else self._begin(key, SENDING_SECONDS)

    def end_sending(self, message: str, outcome: Delivery | None) -> None:
        key = review_key(self._prefix, "receipt", message)
        if outcome:
            self._unwritten[key] = outcome
            self.write_receipts()
        else:
            self._try(lambda redis: redis.delete(key))

    def write_receipts(self) -> None:
        for key, outcome in list(self._unwritten.items()):
            if not self._try(lambda redis: redis.set(key, outcome.value, ex=self._seconds)):  # noqa: B023
                return
            del self._unwritten[key]

    def tracker(self, conversation: str) -> bytes | None:
        return self._try(lambda redis: redis.get(conversation_key(self._prefix, conversation, "tracker")))

    def save_tracker(self, conversation: str, text: str) -> None:
        self._try(
            lambda redis: redis.set(conversation_key(self._prefix, conversation, "tracker"), text, ex=self._seconds)
        )

    @contextlib.asynccontextmanager
    async def lock(self, conversation: str) -> AsyncIterator[None]:
        lock = self._try(lambda redis: redis.lock(conversation_key(self._prefix, conversation, "lock"), LOCK_SECONDS))

        async def renew() -> None:
            while True:
                await asyncio.sleep(1)
                self._try(lambda _: lock and lock.reacquire())

        while lock and not self._try(lambda _: lock.acquire(blocking=False), True):
            await asyncio.sleep(0.02)
        renewing = asyncio.create_task(renew())
        try:
            yield
        finally:
            renewing.cancel()
            self._try(lambda _: lock and lock.release())
