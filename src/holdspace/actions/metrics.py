"""Prometheus metrics. No label holds anything of a client's."""

from prometheus_client import Counter, Gauge, Histogram, generate_latest

from holdspace.agent.answer import Answer
from holdspace.bank.fixed import REFUSALS
from holdspace.review.repository import Reviews

_TURNS = Counter("holdspace_turns", "Turns answered", ["source", "risk", "held"])
_REFUSALS = Counter("holdspace_refusals", "Turns that got the outage text or met a limit", ["cause"])
_ADVICE = Counter("holdspace_adviser", "Turns on which the adviser was to be asked", ["outcome"])
_SECONDS = Histogram("holdspace_turn_seconds", "Time in the action")
_QUEUE = Gauge("holdspace_review_queue", "Conversations that wait for a reviewer")
_CRISES = Gauge("holdspace_review_crises", "Those of them that are in crisis")
_OUTBOX = Gauge("holdspace_outbox", "Entries that the delivery worker has not finished")


def count_turn(answer: Answer, seconds: float) -> None:
    _TURNS.labels(answer.source, answer.risk.level, str(answer.held).lower()).inc()
    _SECONDS.observe(seconds)
    if answer.advice:
        _ADVICE.labels(answer.advice).inc()
    if answer.fixed in REFUSALS:
        _REFUSALS.labels(answer.fixed).inc()


def measure_queue(reviews: Reviews) -> None:
    for gauge, size in zip((_QUEUE, _CRISES, _OUTBOX), reviews.sizes(), strict=True):
        gauge.set(size)


def exposition() -> bytes:
    return generate_latest()
