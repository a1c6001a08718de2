"""Prometheus metrics. No label holds anything of a client's."""

from prometheus_client import Counter, Gauge, Histogram, generate_latest

from holdspace.agent.answer import Answer
from holdspace.review.desk import Desk
from holdspace.review.records import RANK
from holdspace.stores.redis import reaching_redis

_TURNS = Counter("holdspace_turns", "Turns answered", ["source", "risk", "held"])
_REFUSALS = Counter("holdspace_refusals", "Turns that got the outage text or met a limit", ["cause"])
_SECONDS = Histogram("holdspace_turn_seconds", "Time in the action")
_QUEUE = Gauge("holdspace_review_queue", "Conversations that wait for a reviewer")
_CRISES = Gauge("holdspace_review_crises", "Those of them that are in crisis")
_OUTBOX = Gauge("holdspace_outbox", "Entries that the delivery worker has not finished")


def count_turn(answer: Answer, seconds: float) -> None:
    _TURNS.labels(answer.source, answer.risk.level, str(answer.held).lower()).inc()
    _SECONDS.observe(seconds)
    if (cause := answer.reply_id.removeprefix("text:")) in ("outage", "busy", "too_fast"):
        _REFUSALS.labels(cause).inc()


@reaching_redis()
def measure_desk(desk: Desk) -> None:
    _QUEUE.set(desk.client.zcard(desk.key("queue")))
    _CRISES.set(desk.client.zcount(desk.key("queue"), 0, RANK))
    _OUTBOX.set(desk.client.xlen(desk.key("outbox")))


def exposition() -> bytes:
    return generate_latest()
