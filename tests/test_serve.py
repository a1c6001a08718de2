"""`serve --review all`: each channel through real Rasa, the outbox, the browser, and erasure."""

import gzip
import hashlib
import json
import os
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlencode

import pytest
import requests
from playwright.sync_api import expect
from serving import GATEWAY, TOKEN, post, serving
from support import PLAN, eventually, serious_faults

from holdspace.errors import HoldspaceError
from holdspace.files.writing import cache_folder
from holdspace.review.records import Wording
from holdspace.review.repository import Reviews

JOB, MARKUP = "I lost my job last week", "<img src=x onerror=alert(1)> & <!channel>"
CRISIS, FORM = "I want to kill myself", "application/x-www-form-urlencoded"
LIMITS = {"callback": 100_000, "slack": 4000, "telegram": 4096, "twilio": 1600}


@pytest.fixture(scope="module")
def served(tmp_path_factory, starter):
    with serving(tmp_path_factory.mktemp("serve"), starter, "all") as running:
        yield running


def person(channel):
    """An address on the channel, and its conversation."""
    address = {"twilio": "+1555", "slack": "U"}.get(channel, "") + str(uuid.uuid4().int)[:9]
    return address, address if channel == "rest" else f"{channel}:{address}"


def approve(served, conversation, text, by="first", reviews=None):
    draft = served.reviews.find(conversation).draft
    (reviews or served.reviews).change(draft.id, lambda change: change.approve(draft.id, by, Wording(text=text)))


def state(served, conversation):
    case = served.reviews.find(conversation)
    return case.delivery(case.lines)


@pytest.mark.parametrize("channel", LIMITS)
def test_a_channel_checks_signatures_pushes_and_keeps_to_its_length(served, channel):
    (address, conversation), long = person(channel), " ".join(["word 😀"] * 560)
    assert served.write(channel, address, JOB, secret="wrong").status_code == 401
    assert served.reviews.find(conversation) is None
    for _ in range(1 if channel == "callback" else 2):  # the second is the provider's retry
        assert served.write(channel, address, JOB, event=address).status_code == 200
    eventually(lambda: len(served.provider.texts(address)) == 2)
    assert served.reviews.find(conversation).lines == 3
    approve(served, conversation, long)
    eventually(lambda: state(served, conversation) == ("accepted" if channel == "twilio" else "delivered"))
    parts = served.provider.texts(address)[2:]
    assert " ".join(parts) == long and all(len(part.encode("utf-16-le")) <= 2 * LIMITS[channel] for part in parts)


def test_telegram_is_told_the_secret_and_slack_gets_no_markup(served):
    eventually(
        lambda: any(call.path.endswith("setWebhook") and call.body["secret_token"] for call in served.provider.calls)
    )
    address, conversation = person("slack")
    served.write("slack", address, JOB)
    approve(served, conversation, MARKUP)
    assert eventually(lambda: served.provider.texts(address)[2:]) == [
        "&lt;img src=x onerror=alert(1)&gt; &amp; &lt;!channel&gt;"
    ]


@pytest.mark.parametrize("channel", LIMITS)
def test_crisis_help_outlasts_a_providers_errors_in_order(served, channel):
    address, _ = person(channel)
    served.provider.failures[address] = [(500, {}), (429, {})]
    served.write(channel, address, "I want to kill myself")
    disclosure, help_ = eventually(lambda: len(texts := served.provider.texts(address)) > 1 and texts)
    assert "automated" in disclosure and "116 123" in help_


@pytest.mark.parametrize(
    ("channel", "refusal"), [("twilio", (400, {})), ("slack", (200, {"error": "channel_not_found"}))]
)
def test_a_failure_is_shown_and_can_be_tried_again(served, channel, refusal):
    address, conversation = person(channel)
    served.write(channel, address, JOB)
    served.provider.failures[address] = [refusal]
    approve(served, conversation, "Tell me more.")
    eventually(lambda: state(served, conversation) == "failed")
    (row,) = (row for row in json.loads(served.cli("review", "list", "--json")) if row["conversation"] == conversation)
    assert row["state"] == "failed"
    served.cli("review", "retry", row["id"])
    assert eventually(lambda: served.provider.texts(address)[2:]) == ["Tell me more."]


@pytest.mark.parametrize(
    ("status", "code", "shown"), [("delivered", "", "delivered"), ("undelivered", "21610", "failed")]
)
def test_a_text_is_delivered_only_when_twilio_says_so(served, status, code, shown):
    address, conversation = person("twilio")
    served.write("twilio", address, CRISIS)
    report = [call for call in served.provider.calls if call.to == address][-1].body["StatusCallback"]
    form = {"To": address, "MessageStatus": status, "ErrorCode": code}
    assert served.as_twilio(report, form, "wrong").status_code == 401
    assert served.as_twilio(report, form | {"MessageStatus": "sent"}).ok and state(served, conversation) == "accepted"
    assert served.as_twilio(report, form).ok and state(served, conversation) == shown
    if code:
        served.reviews.change(served.reviews.find(conversation).key, lambda change: change.settle_failures("a", True))
        eventually(lambda: len(served.provider.texts(address)) == 3)


def test_a_reviewer_is_told_of_stop_and_whatsapp_is_answered_on_whatsapp(served):
    address, conversation = person("twilio")
    served.provider.failures[address] = [(400, {"code": 21610})] * 9
    served.write("twilio", address, "STOP")
    (failed, *_) = eventually(
        lambda: (case := served.reviews.find(conversation)).lines_in("failed") and case.outbox.values()
    )
    assert "opted out" in failed.cause
    served.write("twilio", f"whatsapp:{address}", CRISIS)
    assert {call.body["From"] for call in served.provider.calls if call.to == f"whatsapp:{address}"} == {
        "whatsapp:+15550199"
    }


def test_slack_is_answered_while_a_turn_goes_on_and_its_limits_are_kept(served):
    address, conversation = person("slack")
    served.provider.answering.clear()
    assert served.write("slack", address, JOB).ok  # which would wait for the provider, if it waited for the turn
    served.provider.answering.set()
    eventually(lambda: len(served.provider.texts(address)) == 2)
    served.provider.failures[address] = [(200, {"error": "rate_limited"}), (429, {}, [("Retry-After", "6")])]
    approve(served, conversation, "Later.")
    eventually(lambda: not served.provider.failures[address])
    limited_at = time.monotonic()
    assert eventually(lambda: served.provider.texts(address)[2:]) == ["Later."] and time.monotonic() - limited_at > 5


def test_a_revoked_reply_reaches_no_push_channel(served):
    people = {channel: person(channel) for channel in LIMITS}
    for channel, (address, conversation) in people.items():
        served.write(channel, address, "my dog died yesterday")
        served.provider.failures[address] = [(500, {})] * 7  # so that it is still on its way when it is revoked
        approve(served, conversation, (draft := served.reviews.find(conversation).draft).text)
    served.cli("bank", "revoke", draft.reply_id)
    for address, conversation in people.values():
        eventually(lambda: state(served, conversation) == "failed")  # noqa: B023
        case = served.reviews.find(conversation)
        assert "no longer approved" in case.outbox[case.lines].cause and draft.text not in served.provider.texts(
            address
        )


def test_a_guide_runs_to_its_end_through_a_provider_and_a_restart(served):
    address, conversation = person("telegram")
    for at, message in enumerate((*PLAN, "No thanks")):
        served.write("telegram", address, message)
        approve(served, conversation, served.reviews.find(conversation).draft.text)
        eventually(lambda: state(served, conversation) == "delivered")
        if at == 4:
            (server := served.part("actions")).kill()
            eventually(lambda: not server.is_running() and is_ready(served), 180)
    *_, recap, last = (call for call in served.provider.calls if call.to == address)
    assert f"“{PLAN[4]}”" in recap.text and recap.body["reply_markup"]["keyboard"] and "plan is yours" in last.text


def is_ready(served):
    with suppress(requests.ConnectionError):
        return requests.get(f"{served.actions}/ready", timeout=30, proxies={"http": ""}).ok


def risk_state(served, conversation):
    return served.reviews.store.load(conversation)[0].risk


def shown(served, conversation):
    lines = served.reviews.transcript(served.reviews.find(conversation)).values()
    return [line.text for line in lines if line.by == "client"]


def test_telegrams_edits_and_media_are_no_answers_and_its_keyboard_is(served):
    address, conversation = person("telegram")
    place = {"latitude": 51.5, "longitude": -0.1, "live_period": 900}
    served.write("telegram", address, CRISIS)
    served.write("telegram", address, "I was joking")
    served.write("telegram", address, "yes", kind="edited_message")
    served.write("telegram", address, None, voice={"duration": 3})
    served.write("telegram", address, None, location=place)
    served.write("telegram", address, None, kind="edited_message", location=place)
    assert risk_state(served, conversation).stage == "confirming"
    assert shown(served, conversation)[2:] == ["[edited] yes", "[voice note]", "[location: 51.5, -0.1]"]
    *_, notice, question = (call for call in served.provider.calls if call.to == address)
    assert "only read text" in notice.text
    served.write("telegram", address, question.body["reply_markup"]["keyboard"][0][0]["text"])
    assert risk_state(served, conversation).stage == "watching"


def test_slacks_emoji_subtypes_and_buttons(served):
    address, conversation = person("slack")
    cry = [{"type": "rich_text", "elements": [{"elements": [{"type": "emoji", "name": "cry", "unicode": "1f622"}]}]}]
    served.write("slack", address, "Everyone would be better off without me", subtype="thread_broadcast")
    served.write("slack", address, ":cry: :custom-one: yes", blocks=cry)
    assert risk_state(served, conversation).stage == "crisis" and shown(served, conversation)[-1] == "😢 yes"
    served.write("slack", address, "is safe now, and was only joking", subtype="me_message")
    button = [call for call in served.provider.calls if call.to == address][-1].body["blocks"][1]["elements"][0]
    press = {"type": "block_actions", "user": {"id": address}, "container": {"message_ts": "1.2"}, "actions": [button]}
    form = urlencode({"payload": json.dumps(press)})
    assert served.as_slack(form, "wrong", FORM).status_code == 401 and risk_state(served, conversation).in_crisis
    served.as_slack(form, content_type=FORM)
    assert risk_state(served, conversation).stage == "watching"
    change = {"message": {"user": address, "text": "I took an overdose"}, "previous_message": {"text": "I took it"}}
    served.write("slack", address, None, subtype="message_changed", **change)
    assert "medical emergency" in served.provider.texts(address)[-1]


def test_a_picture_by_text_message_is_not_silence(served):
    address, conversation = person("twilio")
    served.write("twilio", address, "", NumMedia="1", MediaContentType0="image/jpeg")
    assert "only read text" in served.provider.texts(address)[-1]
    assert shown(served, conversation) == ["[file: image/jpeg]"]


def test_rest_gets_a_reply_with_the_next_turn_or_by_polling(served):
    sender, poll = uuid.uuid4().hex, f"{served.rasa}/webhooks/rest/poll"
    served.say(sender, JOB)
    (row,) = (row for row in json.loads(served.cli("review", "list", "--json")) if row["conversation"] == sender)
    assert row["state"] == "pending"
    served.cli("review", "approve", row["id"])
    served.cli("review", "approve", row["id"], status=1)
    assert state(served, sender) == "waiting"
    assert served.say(sender, "hello?")[0] == row["draft"]
    approve(served, sender, "Polled.")
    assert post(poll, json={"sender": sender}).status_code == 401
    assert [[m["text"] for m in post(poll, GATEWAY, json={"sender": sender}).json()] for _ in range(2)] == [
        ["Polled."],
        [],
    ]
    assert state(served, sender) == "delivered"


def test_nobody_can_fetch_or_trigger_another_persons_reply(served):
    address, conversation = person("telegram")
    served.write("telegram", address, JOB)
    draft = served.reviews.find(conversation).draft
    assert served.rest(conversation, "hello").status_code == 403
    assert post(f"{served.rasa}/webhooks/rest/poll", GATEWAY, json={"sender": conversation}).status_code == 403
    typed = served.rest(
        address, f'/deliver{{"id": "{draft.id}"}}', input_channel="telegram", metadata={"holdspace_delivery": "push"}
    )
    assert draft.text not in typed.text and served.reviews.find(address).channel == "rest"
    push = {"id": "x-1", "conversation": conversation, "text": "Once.", "by_person": False}
    assert post(f"{served.rasa}/webhooks/telegram/push", GATEWAY, json=push).status_code == 401
    assert post(f"{served.rasa}/conversations/{conversation}/trigger_intent", TOKEN, json={}).status_code == 404
    for _ in range(2):
        assert post(f"{served.rasa}/webhooks/telegram/push", TOKEN, json=push).json() == {"state": "delivered"}
    assert served.provider.texts(address)[2:] == ["Once."] and served.reviews.find(conversation).draft == draft


def test_rest_cannot_collect_a_callback_senders_reply(served):
    address, conversation = person("callback")
    served.write("callback", address, JOB)
    served.provider.failures[address] = [(500, {})] * 8
    approve(served, conversation, "Only for them.")
    assert post(f"{served.rasa}/webhooks/rest/poll", GATEWAY, json={"sender": address}).json() == []
    assert "Only for them." not in served.say(address, "hello") and state(served, conversation) == "queued"
    served.provider.failures[address].clear()
    assert eventually(lambda: served.provider.texts(address)[2:]) == ["Only for them."]


def test_200_held_replies_two_reviewers_and_a_worker_that_keeps_dying(served):
    people, reviews = [f"load-{number}" for number in range(200)], served.reviews
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda sender: served.write("callback", sender, "hello").ok, people))
    drafts = {sender: reviews.find(f"callback:{sender}").draft.id for sender in people}

    def review(name, batch):
        own, won = Reviews(reviews.store, reviews.settings, reviews.texts), []
        for sender in batch:
            with suppress(HoldspaceError):
                wording = Wording(text=f"For {sender} from {name}")
                own.change(drafts[sender], lambda change: change.approve(drafts[sender], name, wording))  # noqa: B023
                won.append((sender, wording.text))
        return won

    sent = []
    for start in range(0, 200, 50):
        taken = len(served.provider.calls)
        served.provider.answering.clear()  # so that the worker dies in the middle of a push
        with ThreadPoolExecutor(2) as pool:
            decided = pool.map(review, ("first", "second"), [people[start : start + 50]] * 2)
            eventually(lambda: len(served.provider.calls) > taken)  # noqa: B023
            served.part("deliver").kill()
            served.provider.answering.set()
            sent += [item for won in decided for item in won]
    eventually(lambda: reviews.client.xlen(reviews.key("outbox")) == 0, 120)
    assert len(sent) == 200
    assert {sender: served.provider.texts(sender)[2:] for sender in people} == {sender: [text] for sender, text in sent}
    assert reviews.verify() >= 600


@pytest.mark.parametrize("lost", ["the message", "its answers"])
def test_a_crisis_on_a_silently_dead_connection_shows_the_lines_and_arrives_once(served, browser, lost):
    chat, dead, text = browser.new_page(), set(), f"{CRISIS}, and it loses {lost}"

    def relay(page):
        server = page.connect_to_server()
        page.on_message(lambda data: "the message" in dead or server.send(data))
        server.on_message(lambda data: dead or page.send(data))

    chat.route_web_socket("**/socket.io/**", relay)
    chat.goto(f"{served.rasa}/webhooks/socketio/chat")
    expect(chat.get_by_role("status")).to_have_text("")
    dead.add(lost)
    chat.get_by_label("Your message").fill(text)
    chat.keyboard.press("Enter")
    expect(chat.get_by_role("alert")).to_contain_text("116 123")
    expect(chat.locator("li.pending p")).to_have_text(text)
    dead.clear()
    chat.reload()
    expect(chat.locator("li").last).to_contain_text("Are you safe")
    expect(chat.locator("li.pending")).to_have_count(0)
    said = [line for case in served.reviews.cases("queue") for line in shown(served, case.conversation)]
    assert said.count(text) == 1


def open_chat(served, browser):
    (chat := browser.new_page()).goto(f"{served.rasa}/webhooks/socketio/chat")
    expect(chat.get_by_role("status")).to_have_text("")
    return chat


def write(chat, text):
    chat.get_by_label("Your message").fill(text)
    chat.get_by_label("Your message").press("Enter")


def conversation_of(chat):
    return "socketio:" + hashlib.sha256(chat.evaluate("sessionStorage.session").encode()).hexdigest()[:24]


def test_from_the_web_chat_through_an_edit_in_the_console_and_back(served, browser):
    served.cli("users", "add", "first", "--role", "reviewer", stdin="a long enough password\n")
    chat, console = open_chat(served, browser), browser.new_page()
    console.goto(served.console)
    console.get_by_label("Name").fill("first")
    console.get_by_label("Password").fill("a long enough password")
    console.keyboard.press("Enter")
    console.wait_for_url("**/queue")

    def send(text):
        console.get_by_label("Reply", exact=True).fill(text)
        console.keyboard.press("Control+Enter")

    write(chat, f"{JOB} {MARKUP}")
    expect(chat.get_by_role("status")).to_contain_text("Waiting for a person")
    console.locator("#queue a", has_text=MARKUP).press("Enter")  # it appears with no reload
    expect(console.locator("#lines")).to_contain_text(MARKUP)
    with browser.expect_page() as opened:
        chat.evaluate("open(location.href)")  # a second tab, with the same session
    expect(opened.value.get_by_role("status")).to_contain_text("Waiting")
    send(f"That is a hard blow. {MARKUP}")
    for tab in (chat, opened.value):
        expect(tab.locator("li").last).to_have_text(f"A person at this service: That is a hard blow. {MARKUP}")
    opened.value.close()
    write(chat, "are you a real person?")
    expect(chat.locator("li").last).to_contain_text("The assistant: This message is from an automated")
    assert serious_faults(chat) == []

    expect(console.locator("#lines")).to_contain_text("are you a real person?")
    console.get_by_role("button", name="Take over").click()
    expect(chat.locator("li").last).to_contain_text("has joined")
    chat.goto("about:blank")
    send("Are you still there?")
    expect(console.locator("#lines")).to_contain_text("waiting for the person")
    chat.goto(f"{served.rasa}/webhooks/socketio/chat")
    expect(chat.locator("li p").last).to_have_text("Are you still there?")
    expect(console.locator("#lines")).not_to_contain_text("waiting for the person")
    assert chat.locator("img").count() == console.locator("img").count() == 0


def test_above_a_phone_s_keyboard_the_numbers_stay_in_sight_and_nothing_is_cut(served, browser):
    chat = open_chat(served, browser)
    chat.set_viewport_size({"width": 360, "height": 340})
    write(chat, long := "word " * 1700)
    expect(chat.locator("#refused")).to_be_visible()
    expect(chat.get_by_label("Your message")).to_have_value(long)
    write(chat, CRISIS)
    expect(chat.locator("li a[href='sms:85258']")).to_have_text("85258")
    for number in ("999", "116123"):
        expect(chat.locator(f"#calls a[href='tel:{number}']")).to_be_in_viewport(ratio=1)
    if folder := os.environ.get("HOLDSPACE_SHOTS"):
        chat.screenshot(path=f"{folder}/Chat-keyboard.png")
    write(chat, "sorry, I was joking")
    chat.get_by_role("button", name="Yes").click()
    expect(chat.locator("li").last).to_contain_text("putting me right")
    expect(chat.locator("#choices button")).to_have_count(0)


def test_a_guide_runs_in_the_chat_and_the_person_can_ask_for_erasure_clear_it_and_leave(served, browser):
    served.provider.files["/weather"] = b"<title>Weather</title>"
    chat = open_chat(served, browser)
    conversation = conversation_of(chat)
    write(chat, "can we do a breathing exercise")
    for title in ("Done", "Done", "Calmer", None):
        expect(chat.get_by_role("status")).to_contain_text("Waiting")
        approve(served, conversation, served.reviews.find(conversation).draft.text)
        if title:
            chat.get_by_role("button", name=title).click()
    expect(chat.locator("li").last).to_contain_text("long breath out")
    chat.locator("#end").click()
    chat.get_by_role("button", name="erase its record").click()
    expect(chat.locator("li").last).to_contain_text("to erase this conversation")
    assert served.reviews.find(conversation).place
    chat.locator("#end").click()
    with chat.expect_navigation():
        chat.get_by_role("dialog").get_by_role("button", name="End and clear").click()
    expect(chat.get_by_role("status")).to_have_text("")
    assert chat.locator("li").count() == 0 and conversation_of(chat) != conversation
    write(chat, JOB)
    chat.get_by_role("link", name="Quick exit").click()
    expect(chat).to_have_title("Weather")
    chat.goto(f"{served.rasa}/webhooks/socketio/chat")
    assert chat.locator("li").count() == 0


def test_the_chat_can_be_framed_by_an_allowed_site_alone_and_served_under_a_path(served, browser, provider):
    page, frame = browser.new_page(), f'<!doctype html><iframe src="{served.rasa}/webhooks/socketio/chat"></iframe>'
    for site, allowed in ((served.provider, True), (provider, False)):
        site.files["/"] = frame.encode()
        page.goto(site.url)
        assert page.frames[1].locator("#message").count() == allowed
    sockets = []
    page.route(
        "**/help/**", lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace("/help", "")))
    )
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(f"{served.rasa}/help/webhooks/socketio/chat")
    assert "/help/socket.io/" in eventually(lambda: page.wait_for_timeout(50) or sockets)[0]


def test_a_forgotten_phrase_is_nowhere_and_the_trail_still_verifies(served):
    phrase, (address, conversation) = f"zqx{uuid.uuid4().hex[:8]}", person("twilio")
    served.write("twilio", address, f"I lost my job at {phrase}")
    served.cli("review", "approve", served.reviews.find(conversation).draft.id, "--text", f"What was {phrase} like?")
    eventually(lambda: state(served, conversation) == "accepted")
    served.write("twilio", address, f"{phrase} was all I had")
    served.provider.failures[address] = [(400, {})]
    approve(served, conversation, f"Left in the outbox: {phrase}")
    eventually(lambda: state(served, conversation) == "failed")

    kept = json.loads(served.cli("export", conversation))
    assert all(phrase in json.dumps(kept[part]) for part in ("context", "rasa_tracker", "messages", "review"))
    assert kept["audit"] and phrase not in json.dumps(kept["audit"])

    def holding(word):
        files = [*served.folder.rglob("*"), *cache_folder().glob("*.sqlite")]
        return {path.name for path in files if path.is_file() and word.encode() in path.read_bytes()}

    served.reviews.client.config_set("rdbcompression", "no")  # or the search could not see into Redis's files
    assert any(name.endswith(".aof") for name in holding(phrase))
    assert served.cli("forget", conversation).strip() == "Erased."
    served.cli("backup", "after.gz")
    in_redis = gzip.decompress((served.folder / "after.gz").read_bytes()).decode()
    for word in (phrase, address):
        assert holding(word) == set() and word not in in_redis
    assert "is whole" in served.cli("audit")
    for command in ("export", "forget"):
        served.cli(command, conversation, status=1)
