"""The outbox's worker.

An entry of the stream says only that a case has something to send, and stays pending until it has nothing. So a worker
that dies loses nothing, and the next one takes its entries over. The channel keeps a receipt for each message, which
makes a second push of it harmless.
"""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import requests

from holdspace.errors import HoldspaceError, log_fault
from holdspace.launch.project import Project
from holdspace.review.change import Change
from holdspace.review.decisions import REVOKED, is_revoked
from holdspace.review.records import Case, Outgoing
from holdspace.review.repository import Reviews
from holdspace.storage.channels import Delivery

THREADS = 8
PUSH_SECONDS = 25
MOST_TRIES = 8  # over about two minutes, of a provider that answers with errors


class Courier:
    def __init__(self, project: Project, reviews: Reviews, rasa_url: str, token: str) -> None:
        self._project = project
        self._reviews, self._url, self._token = reviews, rasa_url.rstrip("/"), token
        self._name = secrets.token_hex(4)
        self._busy: set[str] = set()

    def run(self, stop: threading.Event) -> None:
        with ThreadPoolExecutor(THREADS) as pool:
            while not stop.is_set():
                try:
                    for entry, key in self._reviews.take_outgoing(self._name):
                        if key not in self._busy:
                            self._busy.add(key)
                            pool.submit(self._work, entry, key)
                except HoldspaceError as error:
                    log_fault("The outbox cannot be read", error)
                    stop.wait(1)
            pool.shutdown(cancel_futures=True)

    def _work(self, entry: bytes, key: str) -> None:
        try:
            if self.deliver(key):
                self._reviews.finish_outgoing(entry)
        except Exception as error:
            log_fault("A delivery will be tried again", error)
        finally:
            self._busy.discard(key)

    def deliver(self, key: str) -> bool:
        """Push a case's queued lines, in order. True when none is left."""
        while (case := self._reviews.case(key)) and (queued := case.lines_in(Delivery.QUEUED)):
            if case.outbox[queued[0]].due > self._reviews.clock():
                return False
            state, cause = self._push(case, queued[0])
            if state is Delivery.BUSY:
                return False
            self._reviews.change(key, lambda change: _settle(change, queued[0], state, cause))  # noqa: B023
        return True

    def _push(self, case: Case, line: int) -> tuple[Delivery, str | None]:
        said = self._reviews.lines(case.key, [line])[line]
        if is_revoked(self._project, said):
            return Delivery.FAILED, REVOKED
        body = {"conversation": case.conversation, **asdict(case.outbound(line, said))}
        try:
            response = requests.post(
                f"{self._url}/webhooks/{case.channel}/push",
                json=body,
                headers={"Authorization": f"Bearer {self._token}"},
                timeout=PUSH_SECONDS,
                proxies={"http": "", "https": ""},
            )
            return Delivery(response.json()["state"]), response.json().get("cause")
        except (requests.ConnectionError, requests.Timeout):
            return Delivery.BUSY, None  # Rasa is down, which says nothing about this message
        except (requests.RequestException, KeyError, ValueError):
            return (
                Delivery.QUEUED,
                "Rasa refused the push. Check HOLDSPACE_TOKEN, and that the channel is still configured.",
            )


def _settle(change: Change, line: int, state: Delivery, cause: str | None) -> None:
    outbox = change.case.outbox
    if line not in outbox or outbox[line].state is Delivery.FAILED:  # its provider has reported already
        return
    tries = outbox[line].tries + 1
    if state in (Delivery.DELIVERED, Delivery.ACCEPTED):
        change.case.handed_over(line, state)
    elif state == Delivery.WAITING:  # the later lines wait with it, so that they arrive in order
        outbox |= {number: Outgoing(state=Delivery.WAITING) for number in change.case.lines_in(Delivery.QUEUED)}
    elif state == Delivery.QUEUED and tries < MOST_TRIES:
        outbox[line] = Outgoing(state=Delivery.QUEUED, tries=tries, due=change.now + 2 ** (tries - 1), cause=cause)
    else:
        change.fail(line, cause, tries)


def take_report(reviews: Reviews, conversation: str, receipt: str, state: Delivery, cause: str | None) -> None:
    """What a provider has learnt of a message that it accepted. A long one is delivered when its last part is."""
    whole, _, part = receipt.partition(".")

    def settle(change: Change) -> None:
        case = change.case
        for line in [own for own in (*case.accepted, *case.outbox) if case.receipt(own) == whole]:
            if state is Delivery.FAILED:
                change.fail(line, cause)
            elif not part and case.delivery(line) is not Delivery.FAILED:
                case.handed_over(line, state)

    if case := reviews.find(conversation):
        reviews.change(case.key, settle)
