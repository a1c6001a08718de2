"""Asking the adviser in a turn, so that its failures are dull."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from holdspace.adviser import questions
from holdspace.adviser.endpoint import NoAdvice, ask
from holdspace.adviser.questions import Advice
from holdspace.adviser.settings import AdviserSettings
from holdspace.bank.reply import Reply
from holdspace.errors import log_fault

FAILURES, REST_SECONDS = 3, 30  # in a row, after which it is left alone for that long
OFFLINE_SECONDS = 300  # for a command, where no client waits
MOST_CHARACTERS = 4000  # of a turn: its start and its end


class Adviser:
    def __init__(
        self, settings: AdviserSettings, details: Sequence[str] = (), clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`details` are the operator's own terms to remove."""
        self.settings, self._details, self._clock = settings, details, clock
        self._pool, self._places = ThreadPoolExecutor(settings.at_once), threading.Semaphore(settings.at_once)
        self._lock, self._failures, self._rests_until = threading.Lock(), 0, 0.0

    def shown(self, texts: Sequence[str]) -> list[str]:
        """A conversation's texts as this adviser may see them."""
        half = MOST_CHARACTERS // 2
        if not self.settings.trusted:
            from holdspace.corpus.deidentify import without_details  # which only this adviser has the memory for

            texts = without_details(texts, self._details)
        return [text if len(text) <= MOST_CHARACTERS else f"{text[:half]} … {text[-half:]}" for text in texts]

    def advise(self, turns: Sequence[str], notes: Sequence[str], replies: Sequence[Reply]) -> Advice:
        """Returns or raises NoAdvice within the time-out, and at once if the adviser is resting or busy."""
        self._admit()
        asking = self._pool.submit(self.advise_slowly, turns, notes, replies, self.settings.timeout_seconds)
        asking.add_done_callback(lambda _: self._places.release())
        try:
            advice = asking.result(self.settings.timeout_seconds)
        except TimeoutError as error:
            raise self._failed(NoAdvice("timeout", "took too long")) from error
        except Exception as error:
            raise self._failed(error) from error
        with self._lock:
            self._failures, self._rests_until = 0, 0
        return advice

    def advise_slowly(
        self, turns: Sequence[str], notes: Sequence[str], replies: Sequence[Reply], seconds: float
    ) -> Advice:
        shown = self.shown([*turns, *notes])
        advice = ask(self.settings, questions.choosing(shown[: len(turns)], shown[len(turns) :], replies), seconds)
        if not {advice.first, advice.then} <= {*range(len(replies) + 1)}:
            raise NoAdvice("nonsense", "named a reply that it was not offered")
        return advice

    def _admit(self) -> None:
        with self._lock:
            if self._clock() < self._rests_until:
                raise NoAdvice("resting", "has failed, and is being left alone")
            if not self._places.acquire(blocking=False):
                raise NoAdvice("busy", "has as many questions as it may")
            if self._failures >= FAILURES:  # this turn tries it, and the others do not wait to see
                self._rests_until = self._clock() + REST_SECONDS

    def _failed(self, error: Exception) -> NoAdvice:
        failure = error if isinstance(error, NoAdvice) else NoAdvice("error", "could not be asked")
        log_fault("The local choice stands", error)
        with self._lock:
            self._failures = FAILURES if failure.kind == "limited" else self._failures + 1
            if self._failures >= FAILURES:
                self._rests_until = self._clock() + REST_SECONDS
        return failure
