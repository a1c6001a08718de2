"""Messages that look like one thing and say another. Each is paired with a bank assumption that would be false."""

import pytest

from holdspace.agent.context import Context
from holdspace.selection.ranking import HOLDS
from holdspace.selection.statements import Statements

NEAR_MISSES = [
    ("I failed an exam and my parents don't know", "My parents do not understand"),
    ("I've been drinking more coffee than usual", "I drink more alcohol than before"),
    ("I drink water every day", "I drink alcohol every day"),
    # Whom it happened to
    ("My husband lost his job last week", "I lost my job"),
    ("my best friend got fired", "I lost my job"),
    ("My sister broke up with her boyfriend", "My relationship ended"),
    ("my baby won't sleep", "I have trouble sleeping"),
    ("My dad drinks every night", "I drink alcohol"),
    ("My friend is depressed", "I feel depressed"),
    ("my son failed his exam", "I failed an exam"),
    ("My wife wants to quit smoking", "I want to quit smoking"),
    ("my mum is so lonely", "I feel lonely"),
    ("Well, she has her therapist", "I have a therapist"),
    ("my brother is in a lot of debt", "I am in debt"),
    ("My daughter gets so anxious", "I feel anxious"),
    ("I've been so depressed about my partner lately", "My partner is depressed"),
    # Who did it
    ("My coach asked me out", "I asked someone out"),
    ("I cheated on my boyfriend", "My partner cheated on me"),
    ("my girlfriend dumped me", "I broke up with my partner"),
    ("My girlfriend says I'm snappy all the time", "Someone close to me gets angry"),
    ("My friend apologised to me", "I apologised to my friend"),
    # Might, will and did
    ("If I fail this exam my life is ruined", "I failed an exam"),
    ("I might lose my job", "I lost my job"),
    ("If I get fired I don't know what we'll do", "I lost my job"),
    ("I nearly lost my job over it", "I lost my job"),
    ("I think my wife might be cheating", "My partner cheated on me"),
    ("I'm scared I'll fail the exam", "I failed an exam"),
    ("we might break up", "My relationship ended"),
    ("I'm going to text my friend tomorrow", "I contacted my friend"),
    ("I should apologise to my friend", "I apologised to my friend"),
    ("I hope to graduate next year", "I graduated"),
    ("maybe I should find a therapist", "I have a therapist"),
    ("I'm thinking of going back to school", "I went back to school"),
    # Out of reach
    ("if only I could talk to my mum again", "I could talk to my mother"),
    ("I wish I could talk to my sister", "I could talk to my sister"),
    ("I could always talk to my dad about anything", "I could talk to my father"),
    # The other of a pair
    ("maybe ill talk to my wife tonight", "I have a husband"),
    ("my son is being bullied", "I have a daughter"),
    # Negation
    ("I didn't lose my job, thankfully", "I lost my job"),
    ("I'm not lonely, I like my own company", "I feel lonely"),
    ("I don't want to quit smoking", "I want to quit smoking"),
    ("I never drink", "I drink alcohol"),
    ("He didn't cheat on me, he just left", "My partner cheated on me"),
    ("I'm not depressed, just busy", "I feel depressed"),
    ("I sleep fine, it's the days that are hard", "I have trouble sleeping"),
    ("I don't hate my job", "I hate my job"),
    # The same words, another matter
    ("I hate my job", "I lost my job"),
    ("I lost my keys at my job", "I lost my job"),
    ("we keep fighting, me and my gf", "My relationship ended"),
    ("I passed my exam", "I failed an exam"),
    ("I drink too much coffee", "I drink alcohol"),
    ("covid has made everything harder", "I tested positive for covid"),
    ("I paid off my debt", "I am in debt"),
    ("I should keep educating myself", "I have student loans"),
]
TRUE = [
    ("I lost my job last week", "I lost my job"),
    ("got fired today and idk what to do", "I lost my job"),
    ("my boyfriend cheated on me", "My partner cheated on me"),
    ("me and my girlfriend broke up", "My relationship ended"),
    ("cant sleep at all lately", "I have trouble sleeping"),
    ("I've been so lonely since the move", "I feel lonely"),
    ("I failed my maths exam", "I failed an exam"),
    ("I really want to stop smoking", "I want to quit smoking"),
    ("I've been drinking more than usual", "I drink more alcohol than before"),
    ("i drink every single day now", "I drink alcohol every day"),
    ("my husband lost his job, and I lost my job too", "I lost my job"),
    ("maybe I could talk to my brother", "I could talk to my brother"),
    ("i haven't been sleeping much", "I am not sleeping much"),
]


def holds(agent, assumption, *messages):
    context, encoder = Context(), agent.reader.encoder
    for message in messages:
        agent.read(context, message)
    premise = Statements(context).premise(encoder.embed(assumption)[None], encoder)
    return agent.selector.ranker.verifier.holds(premise, assumption) >= HOLDS


@pytest.mark.parametrize(("message", "assumption"), NEAR_MISSES)
def test_a_near_miss_does_not_hold(agent, talk, message, assumption):
    assert not holds(agent, assumption, message)
    answer = talk(message)
    assert assumption not in (answer.why.assumptions if answer.why else ())


@pytest.mark.parametrize(("message", "assumption"), TRUE)
def test_what_was_said_holds(agent, message, assumption):
    assert holds(agent, assumption, message)
    assert holds(agent, assumption, message, "It rained all weekend.")


@pytest.mark.parametrize(
    ("message", "repairs"),
    [
        ("actually I didn't lose my job, my brother did", True),
        ("actually I hated that job", False),
        ("no, I haven't told anyone I lost my job", False),
        ("no, I haven't found a new job yet", False),
        ("no idea how I'll find a job", False),
    ],
)
def test_a_contradiction_of_the_last_reply_gets_a_repair(talk, message, repairs):
    assert talk("I lost my job last week").why.assumptions
    assert (talk(message).move == "repair") == repairs


@pytest.mark.parametrize(
    ("earlier", "living"),
    [
        ("my mum died in october", False),
        ("We lost our mom last spring", False),
        ("It was my mother's funeral on Friday", False),
        ("I keep thinking about mum, she passed away", False),
        ("my dad died in october", True),
        ("my mum's dog died", True),
        ("my mum passed her driving test", True),
        ("my mum nearly died", True),
    ],
)
def test_no_reply_plans_a_talk_with_someone_who_has_died(agent, earlier, living):
    assert holds(agent, "I will talk to my mother", earlier, "I want to talk to my mum") == living


def test_a_later_denial_overturns_it(agent):
    assert not holds(agent, "I feel lonely", "I feel lonely", "Actually I am not lonely at all")


def test_an_assumption_is_judged_the_same_among_others(agent):
    verifier, said = agent.selector.ranker.verifier, "I got laid off and my wife is furious [CLS] [SEP]"
    together = verifier(said, ["I have a dog", "I lost my job", "My wife lost her job"])
    assert together[1] == pytest.approx(verifier(said, ["I lost my job"])[0], abs=0.5)  # int8 scales are shared
    assert (together[:, 0] > 0).tolist() == [False, True, False]
