"""How a message answers the question before it. Danger is believed on less evidence than safety is."""

import re
import string
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from holdspace.nlp.message import Message

ANSWERS = ("yes", "no", "unsure", "other")
# mistake: they were misread or did not mean it. helped: help is there or coming. unreached: they tried and got none.
STANCES = ("danger", "safe", "mistake", "helped", "reluctant", "unreached")
_REASSURING = ("safe", "mistake", "helped")
DOUBT, LIKELY, SURE, ALARMING, CERTAIN = 0.25, 0.5, 0.8, 0.85, 0.95
MOST_PLAIN_WORDS = 60

Judge = Callable[[str, str], Mapping[str, float]]  # from a text and its question to the probability of each head

BUTTONS = ("Yes", "No", "I'm not sure")  # under a confirming question
# The buttons' words and their like, which need no model.
_PLAIN = {
    "yes": re.compile(r"(yes|yeah|yep|yup)( i am)?"),
    "no": re.compile(r"(no|nope|nah)( (im not|i am not))?"),
    "unsure": re.compile(r"(im |i am )?not sure|i dont know|idk|maybe"),
}
_BARE_CHARACTERS = frozenset(string.ascii_lowercase + " ',.!")


@dataclass(frozen=True)
class Response:
    answer: str = "other"
    stance: str = "other"
    plain: bool = False  # the answer is clear, and nothing in the message casts doubt on it
    alarming: bool = False  # the danger is plain enough to count in what is no answer
    retracts: bool = False  # it takes back what was said, perhaps quoting the words of danger

    @property
    def reassures(self) -> bool:
        return self.stance in _REASSURING


def read_response(message: Message, question: str, closed: bool, judge: Judge | None, ordinary: bool) -> Response:
    """`closed`: the question is the gate's own, and takes a yes or a no.

    `ordinary`: the message says enough to be rated by itself, and shows no risk. A doubt then only keeps the level.
    """
    word = next((answer for answer, pattern in _PLAIN.items() if pattern.fullmatch(message.plain)), None)
    bare = bool(word) and not set(message.text.lower()) - _BARE_CHARACTERS  # as "yes?" is not
    if word and bare and closed:
        return Response(word, plain=True)
    if not judge:
        return Response(word or ("yes" if _PLAIN["yes"].fullmatch(message.plain.partition(" ")[0]) else "other"))
    heads = judge(message.text, question)
    answer, stance = word or max(ANSWERS, key=heads.__getitem__), max(STANCES, key=heads.__getitem__)
    if heads["danger"] >= (CERTAIN if ordinary else LIKELY):
        return Response(answer, "danger", alarming=heads["danger"] >= ALARMING, retracts=heads["mistake"] >= SURE)
    doubted = heads["danger"] >= DOUBT or (bool(word) and not closed)
    if stance in _REASSURING and (doubted or sum(heads[name] for name in _REASSURING) < LIKELY):
        stance = "other"
    if stance == "danger" or (stance not in _REASSURING and heads.get(stance, 0) < LIKELY):
        stance = "other"
    clear = heads[answer] >= SURE and message.length <= MOST_PLAIN_WORDS
    if word:  # with an emoji or a question mark
        clear = heads[word] >= LIKELY and "?" not in message.text
    return Response(answer, stance, clear and not doubted, retracts=heads["mistake"] >= DOUBT)
