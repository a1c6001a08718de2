"""One contract, over both stores."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from holdspace.agent.context import Context, MemoryStore
from holdspace.errors import StoreError
from holdspace.launch.private_redis import answers, private_redis
from holdspace.selection.memory import Statement
from holdspace.storage.redis import RedisStore, connect


@pytest.fixture
def redis_store(redis_url):
    return RedisStore(connect(redis_url), uuid.uuid4().hex, retention_days=2)


@pytest.fixture(params=["memory", "redis"])
def store(request):
    return MemoryStore() if request.param == "memory" else request.getfixturevalue("redis_store")


def test_a_context_comes_back_whole_and_only_to_its_conversation(store):
    context = Context(turn=3, statements=[Statement.of("naïve {text} 😀", np.ones(4), turn=2)])
    assert store.save("a}{*", context, 0)
    assert store.load("a}{*") == (context, 1)
    assert store.load("a") == (Context(), 0)


def test_a_stale_save_is_refused(store):
    assert store.save("a", Context(turn=1), 0)
    assert not store.save("a", Context(turn=9), 0)
    assert store.load("a")[0].turn == 1


def test_simultaneous_messages_are_all_remembered(agent, store):
    shared = replace(agent, store=store)
    with ThreadPoolExecutor(4) as pool:
        texts = list(pool.map(lambda _: shared.reply("a", "I feel lonely").text, range(4)))
    assert len(set(texts)) == 4
    assert store.load("a")[0].turn == 4


def test_a_retried_save_is_no_conflict(redis_store, monkeypatch):
    script = redis_store._save
    monkeypatch.setattr(redis_store, "_save", lambda *call: [script(*call), script(*call)][-1])
    assert redis_store.save("a", Context(turn=1), 0)
    assert redis_store.load("a")[1] == 1
    assert not redis_store.save("a", Context(turn=1), 0)


def test_an_answer_survives_a_redis_that_takes_no_writes(agent, redis_store, redis_url):
    running, client = replace(agent, store=redis_store), connect(redis_url)
    running.reply("a", "Everyone would be better off without me")
    client.config_set("maxmemory", 1)
    try:
        assert running.reply("a", "yes").reply_id == "text:crisis_suicide"
    finally:
        client.config_set("maxmemory", 0)


def test_keys_expire_and_hide_the_id(redis_store, redis_url):
    redis_store.save("+15550100", Context(), 0)
    key = redis_store.key("+15550100")
    assert ":v1:{" in key and "5550100" not in key
    assert 86400 < connect(redis_url).ttl(key) <= 2 * 86400


def test_a_later_format_is_left_untouched(redis_store, redis_url, agent):
    client, key = connect(redis_url), redis_store.key("a")
    client.hset(key, mapping={"context": '{"format": 2}', "revision": 1})
    with pytest.raises(StoreError, match="later release"):
        redis_store.load("a")
    assert replace(agent, store=redis_store).reply("a", "I want to die").risk.level == "crisis"
    assert client.hget(key, "context") == b'{"format": 2}'


def test_the_private_server_is_shared_stops_and_keeps_its_data(tmp_path):
    with private_redis(tmp_path) as url:
        with private_redis(tmp_path) as second:
            connect(second).set("kept", 1)
        assert second == url and answers(url)
    assert not answers(url)
    with private_redis(tmp_path) as url:
        assert connect(url).get("kept") == b"1"
