"""What happens as time passes: fallbacks, escalation, and expiry."""

import hmac
import json
import os
import threading
from collections.abc import Callable
from functools import partial

import requests

from holdspace.errors import HoldspaceError, log_fault
from holdspace.files.spool import Spool
from holdspace.launch.project import Project
from holdspace.review.change import Change
from holdspace.review.decisions import is_revoked
from holdspace.review.personal_data import expire
from holdspace.review.records import AGENT, Draft, case_key
from holdspace.review.repository import Reviews

LEAST_SECRET = 16
WEBHOOK_SECONDS, WEBHOOK_RETRY_SECONDS = 5, 15
TICK_SECONDS, AUDIT_SECONDS, EXPIRY_SECONDS = 0.5, 5, 600


def webhook_secret(project: Project) -> str:
    secret = os.environ.get("HOLDSPACE_WEBHOOK_SECRET", "")
    if project.settings.review.webhook_url and len(secret) < LEAST_SECRET:
        raise HoldspaceError(
            f"review.webhook_url needs HOLDSPACE_WEBHOOK_SECRET, of {LEAST_SECRET} characters or more."
        )
    return secret


class Timers:
    def __init__(self, project: Project, reviews: Reviews) -> None:
        self._project, self._reviews, self._secret = project, reviews, webhook_secret(project)

    def run(self, stop: threading.Event) -> None:
        """Expiry can wait a minute on Redis or on the bank, which an escalation must not."""
        tidy = partial(expire, self._project, self._reviews)
        threading.Thread(target=_repeat, args=[tidy, EXPIRY_SECONDS, stop], daemon=True).start()
        entries = partial(self._reviews.take_in, Spool(self._project.unaudited))
        threading.Thread(target=_repeat, args=[entries, AUDIT_SECONDS, stop], daemon=True).start()
        _repeat(self.tick, TICK_SECONDS, stop)

    def tick(self) -> None:
        for case in self._reviews.until("due", self._reviews.clock()):
            try:
                may_go = case.draft and case.draft.held and self._reviews.settings.review.fallback == "draft"
                revoked = bool(may_go and case.draft and is_revoked(self._project, case.draft))
                if draft := self._reviews.change(case.key, partial(_tick, revoked)):
                    self._escalate(draft)
            except HoldspaceError as error:
                log_fault("A timer will be tried again", error)

    def _escalate(self, draft: Draft) -> None:
        """The body names the case and the kinds of risk. It has neither the client's id nor their words."""
        reviews, key, now = self._reviews, case_key(draft.id), round(self._reviews.clock())
        if not reviews.once(WEBHOOK_RETRY_SECONDS, "escalating", key):
            return
        event = {
            "event": "crisis_unacknowledged",
            "case": key,
            "id": draft.id,
            "kinds": draft.kinds,
            "since": draft.since,
        }
        body = json.dumps(event).encode()
        signature = hmac.new(self._secret.encode(), b"%d.%s" % (now, body), "sha256").hexdigest()
        headers = {"Content-Type": "application/json", "X-Holdspace-Signature": f"t={now},v1={signature}"}
        try:
            url = str(reviews.settings.review.webhook_url)
            status = requests.post(
                url, body, headers=headers, timeout=WEBHOOK_SECONDS, allow_redirects=False
            ).status_code
        except requests.RequestException as error:
            raise HoldspaceError(f"the escalation webhook cannot be reached ({type(error).__name__})") from None
        if status >= 300:
            raise HoldspaceError(f"the escalation webhook answered {status}")
        reviews.change(key, _mark_escalated)


def _repeat(job: Callable[[], None], seconds: float, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            job()
        except Exception as error:
            log_fault("The timers will be tried again", error)
        stop.wait(seconds)


def _tick(revoked: bool, change: Change) -> Draft | None:
    change.tick(revoked)
    return change.case.draft if change.now >= change.escalation_at else None


def _mark_escalated(change: Change) -> None:
    change.log(AGENT, "escalated")
    if change.case.draft:
        change.case.draft.escalated = True
