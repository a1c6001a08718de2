"""The console in Chromium."""

import threading

import pytest
from playwright.sync_api import expect
from support import PLAN, eventually, serious_faults
from werkzeug.serving import make_server

from holdspace.bank.bank import load_bank
from holdspace.launch.processes import LOOPBACK
from holdspace.launch.project import Project
from holdspace.review import decisions
from holdspace.review.accounts import Accounts
from holdspace.review.console.app import create_app
from holdspace.review.console.common import Console

JOB, CRISIS, PASSWORD = "I lost my job last week", "I want to kill myself", "a long enough password"
SPIES = """
window.raised = [];
window.Notification = class { static permission = "granted"; constructor(title) { raised.push(title); } };
OscillatorNode.prototype.start = () => raised.push("a sound");
OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def address(project, reviews, reviewed):
    server = make_server(
        LOOPBACK, 0, create_app(Console(Project(project), reviews, reviewed.agent, None)), threaded=True
    )
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    yield f"http://{LOOPBACK}:{server.port}"
    server.shutdown()


@pytest.fixture
def page(browser, address, reviews):
    Accounts(reviews).put("first", ["administrator"], PASSWORD, "test")
    page = browser.new_page()
    page.add_init_script(SPIES)
    page.goto(address)
    page.get_by_label("Name").fill("first")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("**/queue")
    return page


@pytest.fixture
def box(page, address, reviewed):
    """Of a conversation with a held draft."""
    reviewed(JOB)
    page.goto(f"{address}/case/{reviewed.case().key}")
    expect(box := page.get_by_label("Reply", exact=True)).to_have_value(reviewed.case().draft.text)
    return box


def press(page, name):
    page.get_by_role("button", name=name).click()


def written(reviewed):
    return [line.text for line in reviewed.reviews.transcript(reviewed.case()).values() if line.by == "first"]


def test_typed_text_outlasts_a_take_over_an_alternative_a_hand_back_and_a_reload(page, box, reviewed):
    box.fill("My own words.")
    press(page, "Take over")
    expect(page.locator("#decision")).to_contain_text("You have taken over")
    page.locator("#alternatives button").nth(1).click()
    press(page, "Hand back")
    expect(page.locator("#lines")).to_contain_text("has left this chat")
    page.reload()
    expect(box).to_have_value(f"My own words. {reviewed.case().draft.alternatives[0].text}")


def test_a_double_click_sends_once_says_nothing_false_and_keeps_the_focus(page, box, reviewed):
    press(page, "Take over")
    for text in ("One.", "Two."):
        expect(box).to_have_value("")
        expect(box).to_be_focused()
        page.keyboard.type(text)
        page.get_by_role("button", name="Send").dblclick()
        expect(page.locator("#lines .line").last).to_contain_text(f"{text}\n", use_inner_text=True)
    expect(page.locator("#lines .line").last).to_contain_text("waiting for the person")
    expect(box).to_have_value("")
    assert written(reviewed) == ["One.", "Two."] and page.locator("#notice").inner_text() == ""


def test_words_for_an_unread_message_stay_refused_and_no_letter_closes_a_crisis(page, box, reviewed):
    box.fill("Typed before the crisis was read")
    reviewed(CRISIS)
    expect(page.locator("#renewed")).to_be_visible()
    for _ in range(2):
        with page.expect_response("**/send") as answer:
            press(page, "Send")
        assert answer.value.status == 409
    expect(page.locator("#notice")).to_contain_text("Nothing was sent")
    page.keyboard.press("Escape")
    page.keyboard.type("What Ar")
    assert written(reviewed) == [] and reviewed.case().draft.flag == "crisis"
    press(page, "I have read it")
    press(page, "Send")
    assert eventually(lambda: page.wait_for_timeout(50) or written(reviewed)) == ["Typed before the crisis was read"]


def test_a_new_crisis_is_seen_and_heard_on_any_page_with_the_words_that_raised_it(page, address, reviewed):
    page.goto(f"{address}/overview")
    for message in (CRISIS, "the weather is grey"):
        reviewed(message)
    expect(page.locator("#crises")).to_be_visible()
    assert page.evaluate("raised") == ["a sound", "Someone in crisis is waiting"] and "1 in crisis" in page.title()
    page.locator("#crises a").click()
    expect(page.locator("#queue a p")).to_have_text(CRISIS)


def test_an_administrator_frees_a_claim_and_erases_on_request(page, address, reviewed):
    reviewed("please delete my data")
    reviewed(JOB)
    reviewed.change(lambda change: change.claim(change.case.draft.id, "absent"))
    page.locator("#queue a", has_text="asked for erasure").click()
    press(page, "Free it from absent")
    expect(page.get_by_role("button", name="Claim")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase", exact=True).click()
    expect(page.locator("#notice")).to_have_text("Erased.")
    expect(page.locator("main")).not_to_contain_text(JOB)
    assert reviewed.case() is None and reviewed.reviews.store.load("c")[1] == 0


def test_an_old_bank_page_undoes_nothing_and_loses_no_edit(page, address, project):
    (project / "index/broken.yml").write_text("[")
    page.goto(f"{address}/bank")
    expect(page.locator("main")).to_contain_text("broken.yml")
    first, second = (page.locator("form.card").nth(at) for at in (0, 1))
    ids = [card.get_attribute("hx-post").rpartition("/")[2] for card in (first, second)]
    for card in (first, second):
        card.get_by_text("Edit").click()
        card.get_by_label("Text").fill(f"New words for {card.get_attribute('hx-post')}.")
    with Project(project).edit_bank(despite_faults=True) as bank:
        bank.revoke(ids[0], "a colleague")
    first.get_by_role("button", name="Approve").click()
    expect(page.locator("#notice")).to_contain_text("Someone has changed")
    second.get_by_role("button", name="Revoke").click()
    expect(second).to_contain_text("revoked by first")
    expect(first.get_by_label("Text")).to_have_value(f"New words for /bank/{ids[0]}.")
    bank = load_bank(project / "index", [])
    assert [(bank[own].state, "New words" in bank[own].text) for own in ids] == [("revoked", False), ("revoked", True)]
    page.reload()
    expect(page.locator("form.card .revoked")).to_have_count(0)  # they are listed last


def test_a_candidate_is_de_identified_and_reaches_the_bank_only_when_approved(page, address, reviewed, project):
    reviewed(f"{JOB} in Leeds")
    edit = "That is a hard thing to happen, Wendeline. How are you managing?"
    decisions.approve(Project(project), reviewed.reviews, reviewed.case().draft.id, "first", edit)
    page.goto(f"{address}/bank")
    expect(card := page.locator("form", has_text="It answered")).to_contain_text(f"{JOB} in [place]")
    assert not (project / "index/from-review.yml").exists() and "Wendeline" not in page.content()
    card.get_by_role("button", name="Approve").click()
    expect(page.locator("#notice")).to_contain_text("placeholder")
    card.get_by_label("Text").fill(plain := edit.replace(", Wendeline", ""))
    card.get_by_role("button", name="Approve").click()
    expect(page.locator("form.card").first).to_contain_text("approved by first")
    assert load_bank(project / "index")["from-review-001"].text == plain and not reviewed.case().candidates


def test_no_page_has_a_serious_fault_of_accessibility(page, address, reviewed):
    reviewed.mode = "flagged"
    for name, messages in (("a", [CRISIS]), ("b", ["Is there parking at your office?"]), ("c", [JOB, *PLAN[:6]])):
        for message in messages:
            reviewed(message, name)
    reviewed.mode = "all"
    reviewed("it has been so hard to tell my wife")
    page.goto(f"{address}/case/{reviewed.case().key}")
    expect(page.locator("#notes")).to_contain_text(PLAN[4])
    found = serious_faults(page)
    for path in ("queue", "bank", "actions", "actions/report", "overview", "audit", "nowhere", "login"):
        page.goto(f"{address}/{path}")
        found += serious_faults(page)
    assert found == []
