"""Everything that is kept about one person: handing it over, erasing it, and letting it expire."""

import json
import time
from typing import Any

import redis

from holdspace.agent.memory import LISTENING
from holdspace.errors import HoldspaceError
from holdspace.files import read_bytes, yaml_files
from holdspace.index.bank import load_bank
from holdspace.review.decisions import ORIGIN, case_of, remove_candidates
from holdspace.review.desk import Command, Desk, to_link
from holdspace.review.records import AGENT
from holdspace.runtime.project import Project
from holdspace.stores.connection import tag
from holdspace.stores.redis import reaching_redis

INDEXES = ("queue", "due", "cases")
REWRITE_SECONDS = 60
_DAY = 86400


@reaching_redis()
def export(project: Project, desk: Desk, conversation: str) -> dict[str, Any] | None:
    (context, revision), case = desk.store.load(conversation), desk.find(conversation)
    tracker = desk.client.get(desk.store.key(conversation, "tracker"))
    if not (revision or case or tracker):
        return None
    context.history = [turn for at, turn in enumerate(context.history) if (at % 2, turn.text) != (1, LISTENING)]
    vectors = {name: {"__all__": {"embedding"}} for name in ("history", "statements", "denied")}
    found: dict[str, Any] = {
        "format": 1,
        "conversation": conversation,
        "context": context.model_dump(mode="json", exclude=vectors) if revision else None,
        "rasa_tracker": json.loads(tracker) if tracker else None,
    }
    if case:
        found["messages"] = [
            line.model_dump(exclude={"salt", "format"}) | {"delivery": case.delivery(number)}
            for number, line in desk.transcript(case).items()
        ]
        found["review"] = case.model_dump(mode="json")
        found["audit"] = [link.fields for link in desk.trail() if case.key in link.entry]
        found["bank_candidates"] = [r.model_dump() for r in load_bank(project.bank, []) if case_of(r) == case.key]
    return found


@reaching_redis()
def forget(project: Project, desk: Desk, conversation: str, by: str) -> bool:
    """Whether there was anything. The case goes last, with its pointer, so that an interrupted run can be repeated."""
    pointer = desk.key("key", tag(conversation))
    key = (desk.client.get(pointer) or b"").decode()
    if key:
        remove_candidates(project, lambda _, own: own == key)
        if left := [path for path in yaml_files(project.bank) if (ORIGIN + key).encode() in read_bytes(path)]:
            raise HoldspaceError(
                f"{left[0]} has a reply from this conversation and cannot be read. Mend it, and try again."
            )
    erased = desk.client.delete(*(desk.store.key(conversation, name) for name in ("context", "tracker", "rate")))
    if key:
        receipts = range(1, desk.client.hlen(desk.key("lines", key)) + 1)
        commands: list[Command] = [("ZREM", desk.key(index), key) for index in INDEXES]
        commands += [("DEL", name) for name in (desk.key("case", key), desk.key("lines", key), pointer)]
        desk.record(by, "erased", commands, case=key)
        for line in receipts:
            desk.client.delete(desk.key("receipt", f"{key}-{line}"))
    return bool(key or erased)


@reaching_redis()
def rewrite_files(desk: Desk) -> bool:
    """Have Redis write its append-only file anew, without what was erased. False if it cannot be confirmed."""
    client = desk.client
    clustered = isinstance(client, redis.RedisCluster)
    servers = [client.get_redis_connection(node) for node in client.get_nodes()] if clustered else [client]
    deadline = time.monotonic() + REWRITE_SECONDS

    def finished(server: Any) -> bool:
        while (state := server.info("persistence"))["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
        return state["aof_last_bgrewrite_status"] == "ok"

    try:
        # A rewrite that is already running began before the erasure.
        logged = (server for server in servers if server.info("persistence")["aof_enabled"])
        return all((finished(server), server.bgrewriteaof(), finished(server))[-1] for server in logged)
    except redis.ResponseError:  # a managed Redis forbids these commands
        return False


@reaching_redis()
def expire(project: Project, desk: Desk) -> None:
    """Redis expires a conversation's own keys. This removes what refers to them, and old audit entries."""
    client, now = desk.client, desk.clock()
    for key in client.zrangebyscore(desk.key("cases"), "-inf", now - desk.store.seconds):
        if case := desk.case(key.decode()):  # retention has been shortened since its last message
            forget(project, desk, case.conversation, AGENT)
        for index in INDEXES:
            client.zrem(desk.key(index), key)
    oldest = round(1000 * (now - _DAY * desk.settings.audit_days))
    for link in map(to_link, client.xrevrange(desk.key("audit"), oldest - 1, "-", 1)):
        desk.record(AGENT, "expired entries", [("XTRIM", desk.key("audit"), "MINID", oldest)], through=link.hash)
    if client.set(desk.key("rewritten"), 1, nx=True, ex=_DAY):
        rewrite_files(desk)
    remove_candidates(project, lambda reply, key: not reply.approved and desk.case(key) is None)
