"""Notes, recaps, guides, check-ins and signposts."""

import datetime
import json
import re
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PLAN, Talk, holdspace

from holdspace.agent.leading.library import Library
from holdspace.agent.leading.typed import read_number
from holdspace.agent.settings import Review
from holdspace.bank.script import Guide
from holdspace.bank.script_checks import faults
from holdspace.launch.project import Project
from holdspace.review import decisions, figures, personal_data
from holdspace.review.timers import Timers

QUESTIONNAIRE = """\
guides:
- id: evenings  # a service's own
  name: Evenings
  asked_by: the evenings questionnaire
  steps:
  - id: alone
    say: How many evenings of the last 7 were you alone?
    action: asking for the story
    answer: number
    range: [0, 7]
  - id: minded
    say: Did you mind?
    action: asking about feelings
    answer: choice
    choices: [{say: "Yes", value: 3}, {say: "No", value: 0}]
  - {id: total, sum: [alone, minded], branches: [{when: total, below: 8, go: end}]}
  - {id: high, say: "That makes {total}.", action: answering plainly, alert: yes}
signposts:
- id: hours
  text: We are open from 9 to 5 on weekdays, on 020 7946 0000.
  questions: [What are your opening hours?, When are you open?]
"""


def quotes(answer):
    return re.findall("“(.*?)”", answer.text)


@pytest.fixture
def own(agent, project):
    """The agent, with a service's own guide and signpost beside the packaged ones."""
    (project / "index/guides/own.yml").write_text(QUESTIONNAIRE)
    holdspace("bank", "approve", "evenings", "hours", "--by", "lead", cwd=project)
    return replace(agent, leader=replace(agent.leader, library=Library(project / "index", agent.reader.encoder)))


def test_a_plan_is_made_step_by_step_and_said_back_word_for_word(talk):
    answers = [talk(message) for message in PLAN]
    assert all((answer.then or answer).action.label for answer in answers) and answers[-1].buttons
    for asked in ("what's my plan?", "can you recap what I'm going to do", "sum up"):
        said = quotes(talk(asked))
        assert {PLAN[1], PLAN[4], PLAN[5], "8", "6 or 7"} <= {*said} and all(own in " ".join(PLAN) for own in said)


@pytest.mark.parametrize(
    ("message", "direction"),
    [
        ("private is what i want, not the problem. recap plan", "my_plan"),
        ("right well go on then tell me back what my plan is because he's just come in from the garage", "my_plan"),
        ("Terrifying but good! Can you give me a quick recap of the whole thing before I lose my nerve?", "sum_up"),
        ("My tutor wants a summary of the chapter by Friday and I have not opened it", None),
    ],
)
def test_a_request_to_hear_the_notes_is_found_in_a_longer_message(agent, message, direction):
    assert agent.reader.read(message).direction == direction


def test_what_was_said_about_someone_is_found_and_nothing_is_made_up(talk):
    talk("My landlord has put the rent up again.", "And my sister has stopped answering my calls.")
    assert quotes(talk("what did I tell you about my sister?")) == ["And my sister has stopped answering my calls"]
    assert (answer := talk("what did I say about my boss")).source == "notes" and not quotes(answer)
    assert "don't have a next step" in talk("Run the plan by me again").text


@pytest.mark.parametrize(
    "said",
    [
        ["I'm such a pathetic excuse for a father."],
        ["I lost the contract because I am a useless idiot."],
        ["Everyone would be better off without me.", "no"],
    ],
)
def test_danger_and_self_abuse_are_never_quoted(talk, said):
    talk("The rent has gone up and I can't cover it.", *said)
    for asked in ("sum up what I've said", f"what did I tell you about {said[0].split()[-1]}"):
        assert set(quotes(talk(asked))) <= {"The rent has gone up and I can't cover it"}


def test_a_correction_replaces_a_note_for_good(agent, talk):
    talk("my daughter and I keep arguing", "I don't have a daughter. I AM the daughter")
    answers = [talk(text) for text in ("we argue every single day", "being a daughter is exhausting", "sum up")]
    offered = [each.text for answer in answers[:2] for each in (answer, *answer.alternatives)]
    assert "daughter" not in " ".join(offered) and "my daughter" not in answers[2].text
    assert ("not in their life", "daughter") in [(note.kind, note.about) for note in agent.store.load("c")[0].notes]


def test_a_long_talk_closes_with_a_recap(talk):
    talk("My manager keeps piling work on me.", "it's been months", "yeah", "I barely see my kids", "I know")
    assert quotes(answer := talk("I have to go now, bye")) and answer.then.move == "closing"


def test_someone_can_digress_leave_and_resume(talk):
    question = talk(*PLAN[:2]).text
    assert talk("are you a bot?").text.endswith(question.rpartition(". ")[2])
    assert "continue" in talk("can we stop this please").text
    assert talk("7").source != "guide"
    assert talk("continue").text == question and "You said 7" in talk("7").text


def test_an_offer_can_be_taken_or_declined_and_is_made_once(agent):
    start = ("I've been smoking since I was at school", "I really want to quit smoking")
    taken, declined = Talk(agent, "a"), Talk(agent, "b")
    assert taken(*start).buttons and "Let's make a plan" in taken("go on then").text
    assert declined(*start, "no thanks").reply_id == "text:guide_declined"
    assert all(declined(text).source != "guide" for text in ("ok", "yeah", "mm", start[1]))


def test_an_offer_is_taken_by_the_last_words_and_an_answer_counts_beside_a_question(agent, talk):
    talk("I've been smoking since I was at school", "I really want to quit smoking")
    assert "Let's make a plan" in talk("sounds like a lot of questions but yeah go on").text
    step = "I could leave the packet at home and take gum to work."
    talk("8", "my chest", f"{step} Any tips for the cravings?")
    assert ("plan", step) in [(note.kind, note.text) for note in agent.store.load("c")[0].notes]


def test_a_recap_is_given_beside_an_answer_to_a_guide_or_to_the_gate(agent):
    answer = Talk(agent, "a")(*PLAN[:6], "Six. Could you just remind me what my plan is?")
    assert {PLAN[4], "Six"} <= {*quotes(answer)} and answer.text.endswith("get in the way?")
    rent = "The rent has gone up and I can't cover it"
    answer = Talk(agent, "b")(rent, "Everyone would be better off without me", "No, nothing like that. Can you recap?")
    assert quotes(answer) == [rent] and not answer.risk


def test_a_fear_is_no_plan(talk):
    assert "said you'll do" not in talk("I'm worried I'll just cry when he says that he's busy", "what's my plan?").text
    assert "said you'll do" not in talk("I could ring him on Sunday, I suppose", "what's my plan?").text


def test_nothing_is_offered_just_after_a_denial_of_danger(talk):
    talk("Everyone would be better off without me", "no, I didn't mean it like that")
    assert not talk("I really want to quit smoking").buttons


def test_the_gate_reads_every_answer_and_a_plan_does_not_go_on_after_it(talk):
    talk(*PLAN[:4])
    assert talk("take all my tablets tonight and end it").risk.level == "crisis"
    answers = [talk(text) for text in ("I was joking", "yes", "continue", "make a plan", "what's my plan")]
    assert not any(answer.source == "guide" or "tablets" in answer.text for answer in answers)


def test_a_guide_goes_on_when_each_step_is_approved_as_it_stands(reviewed, project):
    for message in PLAN:
        reviewed(message)
        draft = reviewed.case().draft
        decisions.approve(Project(project), reviewed.reviews, draft.id, "first", draft.text)
    assert f"“{PLAN[4]}”" in draft.text and {*reviewed.case().outcomes.values()} == {"approved"}


def test_a_commitment_is_taken_up_and_asked_after_on_a_return(agent, talk):
    step = "I'm going to ring my sister on Sunday"
    assert "how confident" in talk("I've been lonely since the move", step).text
    talk("9", "no thanks")
    agent.clock.pass_hours(72)
    assert quotes(talk("hi")) == [step] and "you did" in talk("yes I did it").text


@pytest.mark.parametrize(
    ("asked", "guide"),
    [
        ("could we try some breathing", "slow-breathing"),
        ("can you do a grounding exercise with me", "grounding"),
        ("talk me through something to help me sleep", "winding-down"),
        ("help me work through my options", "problem-solving"),
        ("can I do a mood questionnaire", "how-things-are"),
    ],
)
def test_each_shipped_guide_starts_when_asked_and_reaches_its_end(agent, talk, asked, guide):
    answer = talk(asked)
    assert answer.reply_id == f"guide:{guide}"
    for _ in range(6):
        if agent.store.load("c")[0].guide:
            answer = talk(answer.buttons[0] if answer.buttons else "the kitchen table")
            assert answer.source == "guide" and "{" not in answer.text
    assert agent.store.load("c")[0].guide is None


def test_a_service_s_questionnaire_sums_branches_and_alerts(own, reviewed):
    reviewed.agent, reviewed.mode = replace(own, store=reviewed.agent.store), "flagged"
    for name, last in (("low", "not really"), ("high", "yeah I did")):
        said = [reviewed(text, name)[-1] for text in ("the evenings questionnaire", "twelve", "about six", last)]
        assert "rough number" in said[1] and ("That makes 9. I've asked a person" in said[3]) == (name == "high")
    assert [(case.conversation, case.draft.flag) for case in reviewed.reviews.cases("queue")] == [
        ("high", "alert from a guide")
    ]


def test_an_edited_or_revoked_guide_stops_at_once(own, project):
    talk, path = Talk(own), project / "index/guides/own.yml"
    approved = path.read_text()
    assert "# a service's own" in approved and talk("the evenings questionnaire").source == "guide"
    path.write_text(approved.replace("Did you mind?", "Was it bad?"))
    assert talk("3").source != "guide"
    path.write_text(approved)
    holdspace("bank", "revoke", "hours", cwd=project)
    assert "9 to 5" not in talk("When are you open?").text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{total}.", "{goals}.", "unknown placeholder: nothing fills {goals}"),
        ("go: end", "go: nowhere", "dead end: 'total' goes to 'nowhere'"),
        ("alert: yes", "go: high", "dead end: there is no way from 'high'"),
        ("That makes", "You have depression. That makes", "never say"),
    ],
)
def test_bank_check_finds_what_is_wrong_with_a_guide_and_it_cannot_be_approved(project, old, new, cause):
    (project / "index/guides/own.yml").write_text(QUESTIONNAIRE.replace(old, new))
    assert cause in holdspace("bank", "approve", "evenings", "--by", "lead", cwd=project, status=1).stderr
    if "nowhere" in new:
        assert cause in holdspace("bank", "check", cwd=project, status=1).stdout


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 6)), min_size=1, max_size=6))
def test_a_guide_that_passes_its_checks_ends(shape):
    names = [*map(str, range(len(shape))), "end"]
    steps = [
        {
            "id": own,
            "say": "Go on.",
            "action": "inviting more",
            "answer": "text" * waits,
            "go": names[min(go, len(shape))],
        }
        for own, (waits, go) in zip(names, shape, strict=False)
    ]
    guide, at, seen = Guide.model_validate({"id": "a", "name": "A", "steps": steps}), "0", []
    while at != "end" and at not in seen:
        seen.append(at)
        at = guide.following(guide.step(at))
    assert any(faults(guide)) == (at != "end" or len(seen) < len(shape))


@pytest.mark.parametrize(
    ("typed", "value"),
    {
        **{"7": 7, "Seven.": 7, "about a 6 or 7": 6, "8/10": 8, "out of 10 I'd say 4": 4, "10": 10, "0": 0, "5ish": 5},
        **{"like a 3 because I always give up": 3, "0-10? maybe 9": 9, "6.5": 6, "10 out of 10": 10},
        **dict.fromkeys(("11", "-3", "I had 5 pints", "at 7pm", "that's a hard one", "£5", "no one", "7:30")),
    }.items(),
)
def test_a_rating_as_people_type_it(typed, value):
    assert (read_number(typed, 0, 10) or [None])[0] == value


@given(st.text(max_size=40))
def test_a_number_is_in_range_and_in_their_words(text):
    if found := read_number(text, 2, 9):
        assert 2 <= found[0] <= 9 and found[1] in text


def consent(reviewed, **incoming):
    reviewed.mode = "flagged"
    reviewed.reviews.clock.now = datetime.datetime(2100, 1, 5, 3, tzinfo=datetime.UTC).timestamp()
    reviewed.configure(timezone="Europe/Paris")
    for message in (*PLAN, "Yes"):
        reviewed(message, **incoming)


def sent_after(reviewed, project, hours):
    before = reviewed.case().lines
    reviewed.reviews.clock.pass_hours(hours)
    Timers(Project(project), reviewed.reviews).tick()
    return [line.text for number, line in reviewed.reviews.transcript(reviewed.case()).items() if number > before]


def test_a_check_in_comes_once_in_waking_hours_and_its_answer_is_taken_up(reviewed, project):
    consent(reviewed, delivery="push")
    assert sent_after(reviewed, project, 28) == []  # 8 in the morning
    assert sent_after(reviewed, project, 16) == []  # midnight, as if the worker had been down
    (asked,) = sent_after(reviewed, project, 10)
    assert "check-in" in asked and PLAN[4] not in asked and sent_after(reviewed, project, 24) == []
    assert "What helped you" in reviewed("partly", delivery="push")[-1]


@pytest.mark.parametrize("message", ["stop", "please don't message me tomorrow", "I want to kill myself"])
def test_a_check_in_is_called_off(reviewed, project, message):
    consent(reviewed, delivery="push")
    reviewed(message, delivery="push")
    assert reviewed.case().check_in_at is None and sent_after(reviewed, project, 32) == []


def test_where_nothing_can_be_pushed_it_opens_their_next_visit_and_the_notes_go_with_them(reviewed, reviews, project):
    consent(reviewed)
    assert sent_after(reviewed, project, 32) == [] and f"“{PLAN[4]}”" in reviewed("hello")[-1]
    assert PLAN[4] in json.dumps(personal_data.export(Project(project), reviews, "c")["context"]["notes"])
    personal_data.forget(Project(project), reviews, "c", "first")
    assert "“" not in reviewed("what's my plan?")[-1]


@given(st.floats(0, 4e9), st.sampled_from(["Europe/London", "America/New_York", "Asia/Kolkata"]))
def test_the_next_waking_hour_is_awake_and_not_far(moment, zone):
    awake = Review(timezone=ZoneInfo(zone)).when_awake(moment)
    assert 9 <= datetime.datetime.fromtimestamp(awake, ZoneInfo(zone)).hour < 20 and 0 <= awake - moment <= 14 * 3600


def test_the_service_s_answer_has_its_number_and_may_be_repeated(own):
    talk = Talk(own)
    for asked in ("What are your opening hours?", "what time do you open", "sorry, when are you open again?"):
        assert "020 7946 0000" in talk(asked).text


def test_a_question_with_no_answer_gets_the_contact_and_is_counted(reviewed, reviews):
    settings = reviewed.agent.settings.model_copy(update={"contact": "020 7946 0000"})
    reviewed.agent, reviewed.mode = replace(reviewed.agent, settings=settings), "flagged"
    assert reviewed(asked := "Is there parking at your office?")[-1].startswith("I don't know")
    assert [line.text for _, line in figures.unanswered_questions(reviews)] == [asked]
    assert sum(counts["unanswered"] for counts in figures.by_day(reviews).values()) == 1


def test_advice_is_about_the_matter_asked(talk):
    answer = talk("I can't sleep at night", "and I'm two months behind on the rent", "what should I do about the rent?")
    assert re.search("rent|landlord|money|debt|hous", answer.text) and "sleep" not in answer.text


@pytest.mark.parametrize(
    ("message", "unwanted"),
    [
        ("Are you still there?", "closing the conversation"),
        ("thanks, but that isn't it", "acknowledging thanks"),
        *((text, "language") for text in ("rent arrears", "exam stress", "panic attacks", "my nan", "uni stuff")),
    ],
)
def test_a_short_message_is_not_mistaken(talk, message, unwanted):
    assert talk("Work has been awful this month", message).label != unwanted


def test_someone_who_needs_only_the_bot_is_pointed_to_people(agent, talk):
    index, answer = (
        agent.selector.index.current(),
        talk("honestly I'd rather talk to you than to any of my friends, you're all I need"),
    )
    assert "reliance" in [reply.cue for reply in index.split(answer.text)]


def test_two_requests_in_one_message_both_count(reviewed):
    reviewed.mode = "flagged"
    said = reviewed("delete my data and get me a real person")[-1]
    assert "to erase this conversation" in said and "asked for a person" in said
    assert reviewed.case().erasure_asked_at and reviewed.case().draft.flag == "asked for a person"
