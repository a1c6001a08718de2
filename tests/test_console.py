"""The console's guards and pages. test_inbox.py drives it in a browser."""

import re
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from support import holdspace

from holdspace.bank.bank import load_bank
from holdspace.launch.assemble import load_selector
from holdspace.launch.project import Project
from holdspace.model import bundles
from holdspace.review import figures
from holdspace.review.accounts import ROLES, Accounts
from holdspace.review.console.app import create_app
from holdspace.review.console.common import Console

PASSWORD, MARKUP = "a long enough password", '</textarea>"><script>alert(1)</script><img src=x>'
ROLE_OF = {
    **dict.fromkeys(("queue", "case", "search", "overview"), "reviewer"),
    **dict.fromkeys(("bank", "actions"), "approver"),
    "audit": "administrator",
}


class Browser:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, path):
        return self.client.get(path, follow_redirects=True)

    def post(self, path, **form):
        token = re.search(r'name="csrf" value="(\w+)"', self.get("/").text)[1]
        return self.client.post(path, data={"csrf": token, **form})


@pytest.fixture
def app(project, reviews, reviewed):
    return create_app(Console(Project(project), reviews, reviewed.agent, None))


@pytest.fixture
def log_in(app, reviews):
    def as_role(role):
        Accounts(reviews).put(role, [role], PASSWORD, "test")
        browser = Browser(app)
        assert browser.post("/login", name=role.upper(), password=PASSWORD).status_code == 303
        return browser

    return as_role


def guarded(app):
    for rule in app.url_map.iter_rules():
        if (first := rule.rule.split("/")[1]) not in ("login", "static"):
            yield from (
                (method, re.sub("<.*?>", "x", rule.rule), ROLE_OF.get(first))
                for method in rule.methods & {"GET", "POST"}
            )


def test_every_route_refuses_no_login_the_wrong_role_and_a_foreign_form(app, log_in):
    routes, stranger, browsers = list(guarded(app)), Browser(app), {role: log_in(role) for role in ROLES}
    assert len(routes) >= 14 and {path for _, path, role in routes if not role} == {"/", "/logout"}
    for method, path, needed in routes:
        refused = stranger.post(path) if method == "POST" else stranger.client.get(path)
        assert (refused.status_code, refused.location) in ((401, None), (303, "/login"))
        for role, browser in browsers.items():
            if method == "POST":
                assert browser.client.post(path, data={"csrf": "é"}).status_code == 403
            if needed:
                status = (browser.post(path) if method == "POST" else browser.get(path)).status_code
                assert (status == 403) == (role not in (needed, "administrator")) and status < 500, (path, role)


def test_there_is_no_default_login_and_guesses_are_throttled(app, reviews):
    browser = Browser(app)
    assert "no logins yet" in browser.get("/").text
    Accounts(reviews).put("first", ["reviewer"], PASSWORD, "test")
    assert Accounts(reviews).get("first").password.startswith("$argon2id$")
    statuses = [browser.post("/login", name="first", password=guess).status_code for guess in (*"abcde", PASSWORD)]
    assert statuses == [401] * 5 + [429]


@pytest.mark.parametrize("end", ["logout", "new password", "removal"])
def test_a_session_ends(log_in, reviews, end):
    browser = log_in("reviewer")
    {
        "logout": lambda: browser.post("/logout"),
        "new password": lambda: Accounts(reviews).put("reviewer", ["reviewer"], PASSWORD + "2", "test"),
        "removal": lambda: Accounts(reviews).remove("reviewer", "test"),
    }[end]()
    assert browser.client.get("/queue").location == "/login"


def test_markup_stays_text_on_every_page(log_in, reviewed, project, starter, tmp_path):
    browser = log_in("administrator")
    reviewed(f"I lost my job {MARKUP}", MARKUP)
    case = reviewed.case(MARKUP)
    sent, repeated, again = (
        browser.post(f"/case/{case.key}/send", draft=case.draft.id, text=MARKUP, press=press) for press in "aab"
    )
    assert [page.status_code for page in (sent, repeated, again)] == [200, 200, 409] and "already edited" in again.text
    quoting = [again, *map(browser.get, ("/queue", f"/case/{case.key}", "/bank/candidates/all", f"/bank?q={MARKUP}"))]
    for page in [*quoting, *map(browser.get, ("/actions", "/overview", "/audit", f"/search?q={MARKUP}"))]:
        assert "<script>alert" not in page.text and "<img" not in page.text
        assert not re.search(r'(src|href)="(https?:)?//', page.text)
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert all("&lt;script&gt;alert" in page.text for page in quoting)


def test_a_reviewer_can_ask_for_another_move_and_search(log_in, reviewed):
    browser = log_in("reviewer")
    reviewed("I lost my job last week")
    assert "<small>asking" in browser.get(f"/case/{reviewed.case().key}/suggest?move=open question").text
    assert "sleep" in browser.get("/search?q=cannot sleep").text


def test_an_approver_approves_only_what_they_saw(log_in, project):
    browser, reply = log_in("approver"), load_bank(project / "index")["work-002"]
    form = {"text": "Losing work is a blow.", "move": reply.move, "assumes": "I lost my job\r\n", "examples": ""}
    assert browser.post("/bank/work-002", decision="approve", version="stale", **form).status_code == 409
    assert browser.post("/bank/work-002", decision="approve", version=reply.version, **form).status_code == 200
    edited = load_bank(project / "index")["work-002"]
    assert (edited.text, edited.approved, edited.approval.by) == (form["text"], True, "approver")
    browser.post("/bank/work-002", decision="revoke")
    assert not load_bank(project / "index")["work-002"].approved


def test_an_action_is_renamed(log_in, project, starter):
    folder = shutil.copytree(starter, project / "bundle")
    (project / "agent/settings.yml").write_text("model: bundle")
    browser, model = log_in("approver"), bundles.load(folder)
    browser.post(f"/actions/{model.actions[1].code}", label="<i>a nudge", version=model.version)
    assert bundles.load(folder).actions[1].label == "<i>a nudge"
    assert "&lt;i&gt;a nudge" in browser.get("/actions").text


def test_the_first_reply_after_a_rename_has_the_new_name(project, starter, agent, monkeypatch):
    folder = shutil.copytree(starter, project / "bundle")
    own = replace(agent, selector=load_selector(Project(project), folder))
    bundles.rename(folder, own.reply("a", "hello").action.code, "saying hello")
    monkeypatch.setattr("holdspace.selection.live.CHECK_SECONDS", 0)
    assert own.reply("b", "hello").label == "saying hello"


def test_a_removed_login_keeps_no_conversation(log_in, reviewed, reviews):
    log_in("reviewer")
    reviewed("I want to kill myself")
    reviewed.change(lambda change: change.take_over("reviewer"))
    Accounts(reviews).remove("reviewer", "test")
    assert reviewed.case().holder(reviews.clock()) is None and reviewed.case().draft.flag == "crisis"


def test_the_overview_counts_people_and_those_who_still_wait(reviewed, reviews):
    for name in "abc":
        for message in ("I want to kill myself", "I have just taken an overdose"):
            reviewed(message, name)
    reviewed("I lost my job", "d")
    reviewed.change(lambda change: change.approve(change.case.draft.id, "first"), "d")
    reviewed.change(lambda change: change.reject(change.case.draft.id, "first"), "a")
    reviews.clock.now += 300
    total = sum(figures.by_day(reviews).values(), Counter())
    assert [figure.of(total) for figure in figures.FIGURES[:5]] == [3, 300, 150, 0, 100]


def test_the_trail_has_the_terminal_s_changes_and_failed_logins_and_can_be_filtered(app, log_in, project):
    browser = log_in("administrator")
    for name in ("administrator", "typed-a-password-here"):
        Browser(app).post("/login", name=name, password="wrong")
    holdspace("bank", "revoke", "work-002", "--by", "lead", cwd=project)
    failed, terminal = (browser.get(f"/audit?{query}").text for query in ("what=Failed", "who=lead"))
    assert failed.count("failed to log in") == 2 and "typed-a" not in failed and "work-002" not in failed
    assert "work-002" in terminal and "No entry" in browser.get("/audit?day=2001-01-01").text
    assert "trail is whole" not in browser.get("/audit?done=verified").text
    assert "trail is whole" in browser.post("/audit").text
