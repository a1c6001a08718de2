"""A number, a choice or a yes, as people type them."""

import re
from collections.abc import Sequence

import numpy as np

from holdspace.bank.script import Option
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.message import LIKELY, Reading
from holdspace.nlp.words import plain

_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ONE = rf"(?:\d{{1,6}}(?:\.\d+)?|(?:{'|'.join(_WORDS)})(?![a-z]))"
_NUMBER = re.compile(rf"(?<![\w.£$€:-])({_ONE})(?:(?: ?(?:-|–|or|to|maybe) ?|, maybe )(?:an? )?{_ONE})?", re.IGNORECASE)
_SCALE = re.compile(rf"(?:/|\bout of |\boutta |\b(?:0|zero) ?(?:to|-) ?) ?{_ONE}", re.IGNORECASE)
# What may follow a rating. After "5 pints" or "two kids", the number counts something else.
_AFTER = re.compile(
    r"(ish)?\s*($|[^\w\s%:]|(i|im|id|its|it|but|and|because|cos|cause|as|since|maybe|probably|if|tbh|honestly|really|now"
    r"|right|today|at|for|on|though|so|then|lol|the|my|that|definitely|easily|given|with|when)\b)",
    re.IGNORECASE,
)
_UNIT = re.compile(r"\s*([%:]|\w*s\b|[ap]m\b|o'?clock|of\b|years?|weeks?|days?)", re.IGNORECASE)
_OPENERS = r"((oh|um|er|well|hmm|honestly|actually) )*"
_DECLINES = re.compile(
    _OPENERS + r"(no+(?! harm)|nah|nope|not (now|really|today|yet)|maybe later|id rather not|dont)\b"
)
_AGREES = re.compile(
    _OPENERS + r"(yes|yeah?|yep|ok|okay|sure|fine|al+ ?right|go (on|ahead|for it)|why not|please|lets|sounds good)\b"
    r"(?!.*\b(no (thanks|need)|not (now|today)|later|rather not|dont (want|need))\b)"
)
_RELENTS = re.compile(
    r"\b(but|anyway|though) ((yes|yeah|ok|okay|sure|fine|al+ ?right) ?){0,3}"
    r"(go (on|ahead|through)\b|lets (do|try) (it|that)|go$|(?<=\w)$)"
)
_ASKING = re.compile(
    r"^(\w+ ){0,2}(wh(at|y|o|ere|ich)s?|how)\b|\b(should|can|could|would|do|are|is|have) (i|you|u|it|there)\b"
    r"|\b(advice|tips?|ideas|suggest\w*|tell me|help me)\b"
)
NEAREST, CLEARLY = 0.5, 0.06  # the cosine with a choice, and its lead over the next
BRIEF_WORDS = 12


def read_number(text: str, least: int, most: int) -> tuple[int, str] | None:
    """The first rating in range, and their words for it, such as "6 or 7"."""
    text = _SCALE.sub(";", text)
    for found in _NUMBER.finditer(text):
        word = found[1].lower()
        value = _WORDS.index(word) if word in _WORDS else int(float(word))
        is_pronoun = word == "one" and not re.search(
            r"(^\W*|\b(a|about|say|maybe|like) )$", text[: found.start()], re.I
        )
        leads = not (found.start() or word == "one" or _UNIT.match(text, found.end()))  # "Eight sober, two if not"
        if least <= value <= most and (leads or _AFTER.match(text, found.end())) and not is_pronoun:
            return value, found[0]
    return None


def is_put_as_a_question(sentence: str) -> bool:
    """By its form. The reader also hears a question in a list of options, which is what a guide may have asked for."""
    return "?" in sentence or bool(_ASKING.search(plain(sentence)))


def read_yes_or_no(reading: Reading) -> str | None:
    """How an offer is answered: by words such as "but go on", by its first words, or else as the reader takes it."""
    if _RELENTS.search(reading.message.plain):
        return "yes"
    if _DECLINES.match(reading.message.plain):
        return "no"
    if _AGREES.match(reading.message.plain):
        return "yes"
    yes, no = reading.kinds.get("yes", 0), max(reading.kinds.get(kind, 0) for kind in ("no", "objection"))
    return None if max(yes, no) < LIKELY else "yes" if yes > no else "no"


def read_choice(reading: Reading, options: Sequence[Option], encoder: Encoder) -> Option | None:
    """By its words, then by a yes or a no, and then by meaning. A step with one choice takes any answer."""
    said = f" {reading.message.plain} "
    spellings = [(plain(text), option) for option in options for text in (option.say, *option.also)]
    named = [
        (len(text), -said.index(f" {text} "), at)
        for at, (text, _) in enumerate(spellings)
        if f" {text} " in said and f" not {text} " not in said and (text not in ("yes", "no") or said.strip() == text)
    ]
    if named or len(options) == 1:
        return spellings[max(named)[2]][1] if named else options[0]
    if option := dict(spellings).get(read_yes_or_no(reading) or ""):
        return option
    if not reading.passages or reading.message.length > BRIEF_WORDS:
        return None
    vector = reading.passages.vectors[0]
    near = [max(encoder.embed_often(text) @ vector for text in (own.say, *own.also)) for own in options]
    second, best = np.argsort(near)[-2:]
    return options[best] if near[best] >= max(NEAREST, near[second] + CLEARLY) else None
