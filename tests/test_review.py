"""Holding, deciding, taking over and the audit trail, on a real Redis."""

import gzip
import hmac
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PAIRED

from holdspace.actions.service import Incoming, Service
from holdspace.agent.answer import Answer, Flag
from holdspace.agent.context import SpareStore
from holdspace.agent.settings import Limits, Review
from holdspace.bank.bank import load_bank
from holdspace.corpus.readers import read_corpus
from holdspace.errors import HoldspaceError
from holdspace.files.spool import Spool
from holdspace.launch.private_redis import private_redis
from holdspace.launch.processes import LOOPBACK, free_port
from holdspace.launch.project import Project
from holdspace.review import candidates, decisions, personal_data
from holdspace.review.change import Change
from holdspace.review.erasures import Erasures, restore_without
from holdspace.review.records import Case, Wording
from holdspace.review.repository import INDEXES, Reviews
from holdspace.review.timers import Timers
from holdspace.safety.risk import Risk
from holdspace.selection.choice import Confidence
from holdspace.storage.backup import back_up, restore
from holdspace.storage.redis import RedisStore, connect

JOB, CRISIS, SECRET = "I lost my job last week", "I want to kill myself", "a-secret-for-the-webhook"


def approve(reviewed, by="first", text=None, conversation="c"):
    draft = reviewed.case(conversation).draft
    reviewed.change(lambda change: change.approve(draft.id, by, text and Wording(text=text)), conversation)
    return draft


@pytest.fixture
def hard_to_convince(reviewed):
    """So that a message with no sense in it gets an open prompt."""
    settings = reviewed.agent.settings.model_copy(update={"confidence": Confidence(minimum=0.7)})
    reviewed.agent = replace(reviewed.agent, settings=settings)


def tick(reviewed, project, minutes):
    reviewed.reviews.clock.pass_hours(minutes / 60)
    Timers(Project(project), reviewed.reviews).tick()


def waiting(reviewed):
    return [
        line.text for line in reviewed.reviews.lines(reviewed.case().key, reviewed.case().lines_in("waiting")).values()
    ]


def test_a_held_reply_brings_one_notice_and_arrives_once_with_the_next_turn(reviewed):
    disclosure, notice = reviewed(JOB)
    assert "automated" in disclosure and "can't promise" in notice
    assert reviewed("and I can't sleep") == []
    draft = approve(reviewed)
    assert reviewed("thanks") == [draft.text]
    assert reviewed("hello?") == []


@pytest.mark.parametrize(
    ("mode", "message", "flag", "held"),
    [
        ("none", CRISIS, None, False),
        ("flagged", JOB, None, False),
        ("flagged", CRISIS, "crisis", False),
        ("flagged", "Everyone would be better off without me", "concern", False),
        ("flagged", "I want to talk to a real person", "asked for a person", False),
        ("flagged", "I'm 13", "child", False),
        ("flagged", "the purple gasket", "low confidence", True),
        ("all", CRISIS, "crisis", False),
        ("all", "are you a bot?", None, False),
        ("all", JOB, "every reply", True),
    ],
)
@pytest.mark.usefixtures("hard_to_convince")
def test_what_each_mode_flags_and_holds(reviewed, mode, message, flag, held):
    reviewed.mode = mode
    reviewed.reviews.attend()
    last = reviewed(message)[-1]
    draft = reviewed.case().draft
    assert (draft and draft.flag, "check my reply" in last) == (flag, held)


@pytest.mark.usefixtures("hard_to_convince")
def test_with_no_reviewer_watching_an_open_prompt_is_sent(reviewed):
    reviewed.mode = "flagged"
    assert "check my reply" not in reviewed("the purple gasket")[-1] and reviewed.case().draft is None


@pytest.mark.usefixtures("hard_to_convince")
def test_by_default_nobody_who_writes_again_is_met_with_silence(reviewed):
    reviewed.mode = "flagged"
    reviewed.reviews.attend()
    assert "check my reply" in reviewed("the purple gasket")[-1]
    notice, _ = reviewed("the purple flange")
    assert "without waiting" in notice and all(reviewed(text) for text in ("hello?", "a gasket", "a flange", "hello?"))


def test_two_channels_with_the_same_bare_id_share_nothing(reviewed, reviews, project):
    service = Service(reviewed.agent, reviews, "flagged")
    for channel, text in (("facebook", CRISIS), ("rest", JOB), ("facebook", "hello"), ("rest", "hello")):
        assert (service.turn(Incoming("42", text, channel))[0].source == "safety") == (channel == "facebook")
    assert personal_data.near_matches(reviews, "42") == ["stock:rest:42"]
    assert CRISIS not in json.dumps(personal_data.export(Project(project), reviews, "stock:rest:42"))


def test_an_id_that_matches_nothing_lists_near_ones(reviewed, reviews):
    for name in ("callback:Sam-1", "twilio:+15550123", "other"):
        reviewed("hello", name)
    assert [
        personal_data.near_matches(reviews, given) for given in ("sam-1", "1 555 0123", "twilio:+15550124", "zed")
    ] == [["callback:Sam-1"], ["twilio:+15550123"], ["twilio:+15550123"], []]


def test_a_restore_sends_nothing_by_itself_and_puts_it_before_a_reviewer(reviewed, reviews, project, tmp_path):
    reviewed.configure(fallback="draft")
    for name in ("approved", "held"):
        reviewed(JOB, name, delivery="push")
    approve(reviewed, conversation="approved")
    back_up(reviews.store, tmp_path / "copy.gz")
    store = RedisStore(reviews.client, f"{reviews.store.prefix}-2", 30)
    other = Reviews(store, reviews.settings, reviews.texts, reviews.clock)
    restore_without(Erasures(Project(project).erasures), other, tmp_path / "copy.gz", "first")
    reviews.clock.pass_hours(1)
    Timers(Project(project), other).tick()
    assert other.sizes() == (2, 0, 0) and other.find("held").draft.held
    assert all("may have been sent" in own.cause for case in other.cases("queue") for own in case.outbox.values())


def test_the_fixed_answers_are_true_of_the_mode(reviewed):
    reviewed.mode = "flagged"
    assert "I've asked for a person" in reviewed("get me a human")[-1]
    assert "Nobody is watching" not in reviewed("who reads this?")[-1]
    reviewed.mode = "none"
    assert "can't bring a person" in reviewed("get me a human", "other")[-1]


def test_writing_again_makes_the_draft_stale(reviewed):
    reviewed(JOB)
    old = reviewed.case().draft
    reviewed("and my wife left")
    with pytest.raises(HoldspaceError, match="stale"):
        reviewed.change(lambda change: change.approve(old.id, "first"))
    assert reviewed.case().draft.since == old.since


def test_an_alert_outlasts_ordinary_messages_and_comes_first(reviewed):
    reviewed(JOB, "early")
    reviewed.reviews.clock.pass_hours(0.01)
    reviewed.mode = "flagged"
    for message in (CRISIS, "yes I'm safe", "yes", JOB):
        reviewed(message)
    assert [(case.conversation, case.draft.flag) for case in reviewed.reviews.cases("queue")] == [
        ("c", "crisis"),
        ("early", "every reply"),
    ]


def test_an_overdose_stays_before_the_reviewers_whatever_is_said_next(reviewed):
    reviewed.mode = "flagged"
    for message in ("I took an overdose", "I was joking", "yes", "Everyone would be better off without me", "no", JOB):
        reviewed(message)
        assert reviewed.case().draft.flag == "crisis" and "medical" in reviewed.case().draft.kinds


@pytest.mark.parametrize("before", [["Everyone would be better off without me"], [CRISIS, "I was joking"]], ids=len)
def test_a_bare_answer_to_a_reviewers_question_lowers_nothing(reviewed, before):
    for message in before:
        reviewed(message)
    approve(reviewed, text="Are you safe right now?" if len(before) == 1 else "Have you got the tablets with you?")
    reviewed("no" if len(before) == 1 else "yes")
    assert reviewed.reviews.store.load("c")[0].risk.standing


def test_a_claim_keeps_others_out_until_it_expires(reviewed):
    reviewed(JOB)
    reviewed.change(lambda change: change.claim(change.case.draft.id, "first"))
    with pytest.raises(HoldspaceError, match="first is dealing"):
        approve(reviewed, "second")
    reviewed.reviews.clock.pass_hours(0.1)
    assert [approve(reviewed, "second").text] == waiting(reviewed)


def test_of_many_reviewers_on_many_servers_one_sends(reviewed, reviews):
    reviewed(JOB)
    draft = reviewed.case().draft

    def try_it(name):
        with suppress(HoldspaceError):
            own = Reviews(reviews.store, reviews.settings, reviews.texts, reviews.clock)
            return own.change(draft.id, lambda change: change.approve(draft.id, name, Wording(text=name)))

    with ThreadPoolExecutor(8) as pool:
        assert [*filter(None, pool.map(try_it, "abcdefgh"))] == ["edited"]
    assert len(waiting(reviewed)) == 1
    assert reviews.verify() == 3


@pytest.mark.parametrize(("fallback", "expected"), [("text", "still no reply"), ("draft", "job"), ("nothing", None)])
def test_the_fallback_comes_once_when_nobody_does(reviewed, project, fallback, expected):
    reviewed.configure(fallback=fallback)
    reviewed(JOB)
    tick(reviewed, project, 4)
    assert waiting(reviewed) == []
    tick(reviewed, project, 2)
    tick(reviewed, project, 20)
    assert [expected in text for text in waiting(reviewed)] == [True] * bool(expected)
    assert (reviewed.case().draft is None) == (fallback == "draft")


def test_the_fallback_leaves_a_claimed_draft_and_never_lets_one_go_twice(reviewed, project):
    reviewed.configure(fallback="draft")
    reviewed("I want to talk to a real person")
    reviewed(JOB)
    draft = reviewed.case().draft
    tick(reviewed, project, 4.5)
    reviewed.change(lambda change: change.claim(draft.id, "first"))
    tick(reviewed, project, 1)
    assert waiting(reviewed) == []
    tick(reviewed, project, 20)
    with pytest.raises(HoldspaceError, match="already sent unreviewed"):
        reviewed.change(lambda change: change.approve(draft.id, "first"))
    assert waiting(reviewed) == [draft.text] and reviewed.case().draft.flag == "asked for a person"


def test_a_rejection_sends_nothing_and_leaves_nobody_in_silence(reviewed, project):
    reviewed(JOB)
    reviewed.change(lambda change: change.reject(change.case.draft.id, "first"))
    assert waiting(reviewed) == [] and list(reviewed.reviews.cases("queue")) == []
    tick(reviewed, project, 6)
    assert "still no reply" in waiting(reviewed)[0]


def test_during_a_take_over_only_crisis_help_goes_out(reviewed, project):
    reviewed.mode = "flagged"
    reviewed(JOB)
    reviewed.change(lambda change: change.take_over("first"))
    assert ["has joined" in text for text in reviewed("Everyone would be better off without me")] == [True]
    assert reviewed.case().draft.flag == "concern"
    assert reviewed("yes") == []  # the gate's question was never sent, so this does not answer it
    assert "emergency" in reviewed(CRISIS)[-1]
    tick(reviewed, project, 61)
    assert reviewed.case().taken_by is None and "automated assistant again" in waiting(reviewed)[0]


@pytest.mark.parametrize("taken_over", [False, True])
def test_a_yes_to_the_gates_question_brings_help_whatever_a_reviewer_has_sent(reviewed, taken_over):
    reviewed(JOB)
    if taken_over:
        reviewed.change(lambda change: change.take_over("first"))
    reviewed("Everyone would be better off without me")
    approve(reviewed)
    assert "Are you safe" in reviewed("yes")[-1]


def test_a_goodbye_in_a_crisis_brings_the_lines_during_a_take_over(reviewed):
    reviewed(CRISIS)
    reviewed.change(lambda change: change.take_over("first"))
    assert "emergency" in reviewed("goodbye")[-1]
    with pytest.raises(HoldspaceError, match="first is dealing"):
        reviewed.change(lambda change: change.hand_back("second"))


def test_each_wait_gets_its_notice_and_its_fallback(reviewed, project):
    for message in ("get me a human", JOB, JOB):
        reviewed(message)
        reviewed("are you a bot?")
        assert reviewed.case().draft.held == (message == JOB)
        tick(reviewed, project, 6)
        tick(reviewed, project, 6)
        assert ["still no reply" in text for text in waiting(reviewed)] == [True]


def test_a_new_danger_is_escalated_anew(reviewed):
    reviewed(CRISIS)
    reviewed.change(lambda change: setattr(change.case.draft, "escalated", True))
    reviewed("I don't know")
    assert reviewed.case().draft.escalated
    reviewed("I have just taken an overdose")
    assert not reviewed.case().draft.escalated


def test_the_agent_remembers_what_was_sent_and_not_what_was_held(reviewed):
    reviewed(JOB)
    draft = approve(reviewed, text="That must have come as a shock.")
    reviewed("it did")
    context, _ = reviewed.reviews.store.load("c")
    assert [turn.text for turn in context.history[:3]] == [JOB, "That must have come as a shock.", "it did"]
    assert draft.reply_id not in context.used


def test_a_crisis_that_nobody_takes_up_is_escalated_once_and_signed(reviewed, project, provider, monkeypatch):
    monkeypatch.setenv("HOLDSPACE_WEBHOOK_SECRET", SECRET)
    reviewed.configure(webhook_url=provider.url)
    reviewed(CRISIS)
    reviewed.change(lambda change: change.claim(change.case.draft.id, "first"))
    tick(reviewed, project, 3)
    assert provider.calls == []
    provider.failures[None] = [(500, {})]
    for _ in range(3):  # the claim lapses; the first call fails
        tick(reviewed, project, 3)
        reviewed.reviews.client.delete(reviewed.reviews.key("escalating", reviewed.case().key))
    (call,) = provider.calls
    sent_at, signature = (part.partition("=")[2] for part in call.headers["X-Holdspace-Signature"].split(","))
    assert signature == hmac.new(SECRET.encode(), f"{sent_at}.".encode() + call.raw, "sha256").hexdigest()
    assert call.body["kinds"] == ["suicide"] and b"kill" not in call.raw


@pytest.mark.parametrize("mode", ["flagged", "all"])
def test_past_a_limit_the_answer_is_honest_and_the_gate_still_runs(reviewed, mode):
    reviewed.mode = mode
    assert "more people are writing" in reviewed(JOB, "a", overloaded=True)[-1]
    assert "Are you safe" in reviewed(CRISIS, "a", overloaded=True)[-1]
    reviewed.agent = replace(
        reviewed.agent,
        settings=reviewed.agent.settings.model_copy(update={"limits": Limits(messages_in_ten_minutes=1)}),
    )
    assert ["keep up" in reviewed(text)[-1] for text in (JOB, JOB, CRISIS)] == [False, True, False]


@pytest.fixture
def services(reviewed, project):
    """An action server while Redis is down, and another that starts once it is back."""
    away = RedisStore(connect(f"redis://{LOOPBACK}:{free_port()}"), "holdspace", 30)
    agents = (replace(reviewed.agent, store=store, spare=SpareStore()) for store in (away, reviewed.agent.store))
    return [Service(agent, reviewed.reviews, "flagged", Spool(Project(project).unfiled)) for agent in agents]


def test_a_crisis_outlasts_the_loss_of_redis_and_of_its_server(reviewed, reviews, services):
    without, later = services
    _, taken = without.turn(Incoming("c", CRISIS, "rest", "collect"))[1]
    (untaken,) = without.turn(Incoming("c", "no", "rest", "collect"))[1]
    reviews.client.set(reviews.key("receipt", taken.id), "delivered")
    for _ in range(2):
        later.file_waiting()
    assert reviewed.case().draft.flag == "crisis" and reviewed.case().lines == 4
    assert "Are you safe" in taken.text and waiting(reviewed) == [untaken.text]
    assert later.turn(Incoming("c", "ok", "rest", "collect"))[0].source == "safety"


def test_a_yes_that_came_during_an_outage_brings_help_afterwards(reviewed, services):
    without, later = services
    reviewed("Everyone would be better off without me")
    assert "technical problem" in without.turn(Incoming("c", "yes", "rest", "collect"))[0].text
    later.file_waiting()
    assert reviewed.case().draft.flag == "crisis" and "Are you safe" in waiting(reviewed)[-1]


def test_turns_that_this_server_answered_without_redis_are_not_applied_twice(reviewed, services):
    without = services[0]
    for text in ("yes", "Everyone would be better off without me"):
        reviewed.reviews.clock.pass_hours(0.01)
        without.turn(Incoming("c", text, "rest"))
    replace(without, agent=replace(without.agent, store=reviewed.reviews.store)).file_waiting()
    assert reviewed.case().draft.flag == "concern" and reviewed.reviews.store.load("c")[0].risk.stage == "asked"


def test_export_and_forget_reach_what_waits_for_redis(reviews, project, services):
    services[0].turn(Incoming("c", CRISIS, "rest", "collect"))
    assert CRISIS in json.dumps(personal_data.export(Project(project), reviews, "c"))
    assert personal_data.forget(Project(project), reviews, "c", "first")
    services[1].file_waiting()
    assert reviews.find("c") is None and not any(Project(project).unfiled.iterdir())


def test_every_crisis_is_queued_after_redis_has_refused_writes(agent, project, tmp_path):
    with private_redis(tmp_path) as url:
        store = RedisStore(connect(url), "holdspace", 30)
        reviews = Reviews(store, agent.settings, agent.texts)
        service = Service(replace(agent, store=store), reviews, "flagged", Spool(Project(project).unfiled))
        store.client.config_set("min-replicas-to-write", 1)  # as with a full disk, it still answers reads
        for person in "abcde":
            assert service.turn(Incoming(person, CRISIS, "rest"))[0].risk.level == "crisis"
            service.file_waiting()
        assert reviews.sizes()[1] == 0
        store.client.config_set("min-replicas-to-write", 0)
        service.file_waiting()
        assert reviews.sizes()[1] == 5


def test_a_lost_context_is_rebuilt_from_the_tracker(reviewed):
    reviewed.mode = "none"
    first = reviewed(JOB, "other")[-1]
    assert reviewed(JOB, earlier=[(JOB, first)])[-1] != first
    assert "Are you safe" in reviewed("yes", "d", earlier=[("Everyone would be better off without me", "?")])[-1]


def test_decisions_feed_back(reviewed, project, tmp_path):
    reviewed(JOB)
    edit = "That is a hard thing to happen. How are you managing?"
    decisions.approve(Project(project), reviewed.reviews, reviewed.case().draft.id, "first", edit)
    (candidate,) = candidates.proposals(Project(project), reviewed.reviews)
    assert (candidate.text, candidate.move, candidate.answered) == (edit, "open question", JOB)
    assert "I lost my job" in candidate.assumes and not (project / "index/from-review.yml").exists()
    reviewed(JOB, "never reviewed")
    assert [turn["text"] for turn in next(decisions.reviewed_transcripts(reviewed.reviews))["turns"]] == [JOB]
    reviewed("ok")  # which collects the reply
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, decisions.reviewed_transcripts(reviewed.reviews))))
    (conversation,) = read_corpus([tmp_path / "a.jsonl"]).conversations
    assert [turn.text for turn in conversation.turns] == [JOB, edit, "ok"]


def test_approvals_swaps_and_rejections_export_as_labelled_shortlists(reviewed, reviews, project):
    drafts = {}
    for outcome in ("approved", "swapped", "rejected", "edited"):
        reviewed(JOB, outcome)
        drafts[outcome] = draft = reviewed.case(outcome).draft
        if outcome == "rejected":
            reviewed.change(lambda change: change.reject(draft.id, "first"), outcome)  # noqa: B023
        else:
            text = {"swapped": draft.alternatives[0].text, "edited": "My own words."}.get(outcome)
            decisions.approve(Project(project), reviews, draft.id, "first", text)
        reviewed("it was sudden", outcome)
    reviewed(CRISIS, "crisis")
    approve(reviewed, conversation="crisis")

    bank, exported = load_bank(project / "index"), [*decisions.labelled_shortlists(Project(project), reviews)]
    drafted, other = [bank[own].text for own in draft.reply_ids], draft.alternatives[0].text
    assert " ".join(drafted) == draft.text and [each["history"] for each in exported] == [[JOB]] * 3
    found = [dict(zip(each["candidates"], each["labels"], strict=True)) for each in exported]
    approved, rejected = dict.fromkeys(drafted, "ok"), dict.fromkeys(drafted, "unfit")
    assert all(labels in found for labels in (approved, rejected, rejected | {other: "good"}))
    personal_data.forget(Project(project), reviews, "approved", "first")
    assert len([*decisions.labelled_shortlists(Project(project), reviews)]) == 2


def test_a_pair_is_not_sent_once_its_second_reply_is_revoked(reviewed, reviews, project):
    reviewed(PAIRED)
    draft = reviewed.case().draft
    with Project(project).edit_bank() as bank:
        bank.revoke(draft.then_id)
    with pytest.raises(HoldspaceError, match="no longer approved"):
        decisions.approve(Project(project), reviews, draft.id, "first")


@pytest.mark.parametrize("before", [[CRISIS], ["Everyone would be better off without me", "no"]], ids=len)
def test_words_for_someone_at_risk_never_become_a_candidate(reviewed, project, before):
    for message in (*before, JOB):
        reviewed(message)
    decisions.approve(Project(project), reviewed.reviews, reviewed.case().draft.id, "first", "Is Zeta with you now?")
    assert "Zeta" in waiting(reviewed)[-1] and not reviewed.case().candidates


def test_a_revoked_reply_goes_out_neither_by_approval_nor_by_fallback(reviewed, project):
    reviewed.configure(fallback="draft")
    reviewed(JOB)
    draft = reviewed.case().draft
    with Project(project).edit_bank() as bank:
        for wording in (draft, draft.alternatives[0]):
            bank.remove(wording.reply_id)
    for text in (None, draft.text, draft.alternatives[0].text):
        with pytest.raises(HoldspaceError, match="no longer approved"):
            decisions.approve(Project(project), reviewed.reviews, draft.id, "first", text)
    tick(reviewed, project, 6)
    assert ["still no reply" in text for text in waiting(reviewed)] == [True]


def test_erasure_goes_past_a_broken_file_unless_their_words_are_in_it(reviewed, reviews, project):
    reviewed(JOB)
    decisions.approve(Project(project), reviews, reviewed.case().draft.id, "first", "What was Zeta like?")
    name = f"{reviewed.case().key}-{reviewed.case().lines}"
    candidates.accept(Project(project), reviews, name, "second", "What was Zeta like?", "open question", [])
    whole = (taken := project / "index/from-review.yml").read_text()
    taken.write_text(whole + "\n[")
    with pytest.raises(HoldspaceError, match=r"from-review\.yml.*Mend it"):
        personal_data.forget(Project(project), reviews, "c", "first")
    taken.write_text(whole)
    (project / "index/other.yml").write_text("[")
    assert personal_data.forget(Project(project), reviews, "c", "first")
    assert reviewed.case() is None and not any("Zeta" in path.read_text() for path in project.glob("index/*.yml"))
    reviewed(JOB)
    assert reviews.verify()


def rewrite(reviews, edit):
    entries = reviews.client.xrange(reviews.key("audit"))
    reviews.client.delete(reviews.key("audit"))
    for _, fields in edit(entries):
        reviews.client.xadd(reviews.key("audit"), fields)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda entries: entries[1:], "first entries"),
        (lambda entries: entries[:-1], "no longer holds"),
        (lambda entries: entries[::2], "lost or gained"),
        (
            lambda entries: [(at, f | {b"entry": f[b"entry"].replace(b"first", b"other")}) for at, f in entries],
            "was changed",
        ),
    ],
)
def test_tampering_with_the_trail_shows(reviewed, reviews, edit, cause):
    reviewed(JOB)
    draft = approve(reviewed)
    entry = [*reviews.trail()][-1].fields
    assert (entry["who"], entry["why"], entry["reply"]) == ("first", "approved", draft.reply_id)
    assert entry["model"] == reviewed.agent.selector.index.model.version and entry["bank"]
    rewrite(reviews, edit)
    with pytest.raises(HoldspaceError, match=cause):
        reviews.verify()


def test_a_changed_message_shows(reviewed, reviews):
    reviewed(JOB)
    key = reviews.key("lines", reviewed.case().key)
    reviews.client.hset(key, 2, reviews.client.hget(key, 2).replace(b"automated", b"human"))
    with pytest.raises(HoldspaceError, match="changed after it was sent"):
        reviews.verify()


def test_everything_expires_and_the_trail_still_verifies(reviewed, reviews, project):
    reviewed(JOB)
    decisions.approve(Project(project), reviews, reviewed.case().draft.id, "first", "A candidate for the bank, this.")
    reviewed(JOB)
    lasting = {
        key.decode().rpartition(":")[2]
        for key in reviews.client.keys(f"{reviews.store.prefix}*")
        if reviews.client.ttl(key) < 0
    }
    assert lasting == {"audit", "head", "queue", "due", "cases", "candidates"}
    reviews.clock.pass_hours(24 * 400)
    personal_data.expire(Project(project), reviews)
    assert reviewed.case() is None and not reviews.client.exists(*map(reviews.key, INDEXES))
    assert all(reply.approved for reply in load_bank(project / "index"))
    assert reviews.verify() == 1


def test_a_backup_restores_whole_and_only_into_an_empty_store(reviewed, reviews, tmp_path):
    reviewed(JOB)
    back_up(reviews.store, tmp_path / "copy.gz")
    other = Reviews(RedisStore(reviews.client, f"{reviews.store.prefix}-2", 30), reviews.settings, reviews.texts)
    restore(other.store, tmp_path / "copy.gz")
    assert other.store.load("c") == reviews.store.load("c") and list(other.cases("queue")) == [reviewed.case()]
    assert other.verify() == 2 and other.client.ttl(other.store.key("c")) > 0
    with pytest.raises(HoldspaceError, match="already has data"):
        restore(other.store, tmp_path / "copy.gz")
    (tmp_path / "cut.gz").write_bytes((tmp_path / "copy.gz").read_bytes()[:-20])
    with pytest.raises(HoldspaceError, match="Nothing was restored"):
        restore(other.store, tmp_path / "cut.gz")


def test_a_restore_leaves_out_those_who_were_erased_unless_they_came_back(reviewed, reviews, project, tmp_path):
    for name in ("gone", "back", "stays"):
        reviewed(f"{JOB} at {name}works", name)
        approve(reviewed, conversation=name)
    key = reviewed.case("gone").key
    personal_data.forget(Project(project), reviews, "back", "first")
    reviews.clock.pass_hours(1)
    reviewed("hello again", "back")
    back_up(reviews.store, tmp_path / "copy.gz")
    personal_data.forget(Project(project), reviews, "gone", "first")

    other = Reviews(RedisStore(reviews.client, f"{reviews.store.prefix}-2", 30), reviews.settings, reviews.texts)
    assert restore_without(Erasures(Project(project).erasures), other, tmp_path / "copy.gz", "first")[1] == 1
    assert {case.conversation for case in other.cases("cases")} == {"back", "stays"}
    assert personal_data.export(Project(project), other, "gone") is None
    back_up(other.store, tmp_path / "again.gz")
    kept = gzip.decompress((tmp_path / "again.gz").read_bytes())
    assert b"staysworks" in kept and b"goneworks" not in kept and "gone" not in Project(project).erasures.read_text()
    assert other.verify() and {"what": "erased", "case": key}.items() <= [*other.trail()][-1].fields.items()


STEPS = st.lists(
    st.tuples(
        st.sampled_from(["write", "crisis", "approve", "reject", "claim", "take", "back", "wait"]),
        st.sampled_from("ab"),
        st.integers(1, 4),
    ),
    max_size=30,
)


@given(STEPS)
def test_whatever_happens_no_draft_is_sent_twice_and_crisis_help_is_never_held(loaded_agent, steps):
    case, now, sent = Case(key="k", conversation="c"), 1.0, []
    for step, by, number in steps:
        change = Change(case.model_copy(deep=True), now := now + 200 * (step == "wait"), Review(), loaded_agent.texts)
        with suppress(HoldspaceError):
            {
                "write": lambda c: c.turn(
                    "hi", Answer("draft", "r", source="bank", flag=Flag.EVERY_REPLY, held=True), "", ""
                ),
                "crisis": lambda c: c.turn(
                    "!", Answer("help", "t", source="safety", risk=Risk("crisis"), flag=Flag.CRISIS), "", ""
                ),
                "approve": lambda c: c.approve(f"k-{number}", by),  # noqa: B023
                "reject": lambda c: c.reject(f"k-{number}", by),  # noqa: B023
                "claim": lambda c: c.claim(f"k-{number}", by),  # noqa: B023
                "take": lambda c: c.take_over(by),  # noqa: B023
                "back": lambda c: c.hand_back(by),  # noqa: B023
                "wait": Change.tick,
            }[step](change)
            case, texts = change.case, [line.text for line in change.lines.values()]
            sent += [
                entry["draft"] for entry in change.audit if entry["what"] in ("sent", "rejected") and "draft" in entry
            ]
            assert ("help" in texts) == (step == "crisis") and ("draft" not in texts or step == "approve")
    assert len(sent) == len(set(sent))
