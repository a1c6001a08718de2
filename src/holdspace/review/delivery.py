"""The outbox's worker.

An entry of the stream says only that a case has something to send, and stays pending until it has nothing. So a worker
that dies loses nothing, and the next one takes its entries over. The channel keeps a receipt for each message, which
makes a second push of it harmless.
"""

import contextlib
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor

import redis
import requests

from holdspace.errors import HoldspaceError, log_fault
from holdspace.review.change import Change
from holdspace.review.desk import Desk
from holdspace.review.records import AGENT, Case, Outgoing
from holdspace.stores.redis import reaching_redis

GROUP = "workers"
THREADS = 8
PUSH_SECONDS = 25
RECLAIM_MILLISECONDS = 1000
MOST_TRIES = 8  # over about two minutes, of a provider that answers with errors


class Courier:
    def __init__(self, desk: Desk, rasa_url: str, token: str) -> None:
        self._desk, self._url, self._token = desk, rasa_url.rstrip("/"), token
        self._stream, self._name = desk.key("outbox"), secrets.token_hex(4)
        self._busy: set[str] = set()
        self._cursor = "0"

    def run(self, stop: threading.Event) -> None:
        with ThreadPoolExecutor(THREADS) as pool:
            while not stop.is_set():
                try:
                    for entry, fields in self._take():
                        if (key := fields[b"case"].decode()) not in self._busy:
                            self._busy.add(key)
                            pool.submit(self._work, entry, key)
                except HoldspaceError as error:
                    log_fault("The outbox cannot be read", error)
                    stop.wait(1)
            pool.shutdown(cancel_futures=True)

    @reaching_redis()
    def _take(self) -> list[tuple[bytes, dict[bytes, bytes]]]:
        client = self._desk.client
        try:
            self._cursor, left, *_ = client.xautoclaim(
                self._stream, GROUP, self._name, RECLAIM_MILLISECONDS, self._cursor, 200
            )
            fresh = client.xreadgroup(GROUP, self._name, {self._stream: ">"}, 200, block=250)
        except redis.ResponseError:
            with contextlib.suppress(redis.ResponseError):  # another worker has just made it
                client.xgroup_create(self._stream, GROUP, "0", mkstream=True)
                return []
            raise
        return [entry for entry in [*left, *(fresh[0][1] if fresh else [])] if entry[1]]

    def _work(self, entry: bytes, key: str) -> None:
        try:
            if self.deliver(key):
                self._desk.client.xdel(self._stream, entry)
                self._desk.client.xack(self._stream, GROUP, entry)
        except Exception as error:
            log_fault("A delivery will be tried again", error)
        finally:
            self._busy.discard(key)

    def deliver(self, key: str) -> bool:
        """Push a case's queued lines, in order. True when none is left."""
        while (case := self._desk.case(key)) and (queued := case.lines_in("queued")):
            if case.outbox[queued[0]].due > self._desk.clock():
                return False
            state, cause = self._push(case, queued[0])
            if state in ("busy", "unreachable"):
                return False
            self._desk.change(key, lambda change: _settle(change, queued[0], state, cause))  # noqa: B023
        return True

    def _push(self, case: Case, line: int) -> tuple[str, str | None]:
        said = self._desk.lines(case.key, [line])[line]
        body = {
            "id": f"{case.key}-{line}",
            "conversation": case.conversation,
            "text": said.text,
            "by_person": said.by != AGENT,
        }
        try:
            response = requests.post(
                f"{self._url}/webhooks/{case.channel}/push",
                json=body,
                headers={"Authorization": f"Bearer {self._token}"},
                timeout=PUSH_SECONDS,
                proxies={"http": "", "https": ""},
            )
            return response.json()["state"], response.json().get("cause")
        except (requests.ConnectionError, requests.Timeout):
            return "unreachable", None  # Rasa is down, which says nothing about this message
        except (requests.RequestException, KeyError):
            return "retry", "Rasa refused the push. Check HOLDSPACE_TOKEN, and that the channel is still configured."


def _settle(change: Change, line: int, state: str, cause: str | None) -> None:
    outbox = change.case.outbox
    if line not in outbox:
        return
    tries = outbox[line].tries + 1
    if state == "delivered":
        del outbox[line]
    elif state == "waiting":  # the later lines wait with it, so that they arrive in order
        outbox |= {number: Outgoing(state="waiting") for number in change.case.lines_in("queued")}
    elif state == "retry" and tries < MOST_TRIES:
        outbox[line] = Outgoing(state="queued", tries=tries, due=change.now + 2 ** (tries - 1), cause=cause)
    else:
        outbox[line] = Outgoing(state="failed", tries=tries, cause=cause)
        change.log(AGENT, "failed", line=line)
        change.counts["failed"] += 1
