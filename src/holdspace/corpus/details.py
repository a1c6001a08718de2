"""Finding personal details in texts, with two models of entities, Presidio's recognisers and the lexicon."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from presidio_analyzer import Pattern, PatternRecognizer
from presidio_analyzer.predefined_recognizers import IbanRecognizer, IpRecognizer, PhoneRecognizer

from holdspace.corpus.lexicon import is_given_name, is_harmless, is_name, is_ordinary, with_case
from holdspace.corpus.names import find_names
from holdspace.nlp.tagger import pipeline

MAX_CHARACTERS = 100_000  # of one turn; the rest is dropped
_ENTITIES = {"PERSON": "name", "GPE": "place", "LOC": "place", "FAC": "place", "ORG": "organisation"}
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|ember|ober)?\.?"
_DAY = r"(\d\d?(st|nd|rd|th)?|(twenty.|thirty.)?(first|second|third|(four|fif|six|seven|eigh|nin|ten|twelf)\w*th))"
_DIGIT = r"((double|triple) )?(oh|zero|nought|one|two|three|four|five|six|seven|eight|nine)"
_TENS = r"(twen|thir|for|fif|six|seven|eigh|nine)ty"
_IN_A_NAME = (
    r"((?!(the|a|an|my|our|your|his|her|their|to|at|in|of|for|from|and|with|new|old|local|same|left|hate)\b)[a-z'&]+ )"
)
_STREET = (
    "street|st|road|rd|avenue|ave|lane|ln|drive|close|crescent|terrace|boulevard|blvd|way|court|place|gardens|square"
    "|rise|hill|grove|mews|row|walk|parade|circle|highway|parkway|view|green|park"
)
# Presidio's own recogniser of e-mail addresses downloads a list of domains, so a pattern stands in for it.
_PATTERNS = {
    "contact": (
        r"(?<![\w.+-])[\w.+-]*@\w[\w.-]*\w",
        r"\b\w{2,32}#\d{4}\b",
        r"\b[\w.]{1,40} [\[(]?at[\])]? \w+( [\[(]?dot[\])]? \w+)+",
        r"(https?://|www\.)\S+|\b[\w-]{1,60}\.(com|org|net|io|co\.uk|org\.uk|gov|edu)\b\S*",
        rf"\b{_DIGIT}([ ,-]+{_DIGIT}\b){{4,}}",
    ),
    "date": (
        rf"\b{_DAY}( of)? {_MONTH}(?!\w)(,? \d{{4}})?|\b{_MONTH} (the )?{_DAY}\b(,? \d{{4}})?|\b{_MONTH} \d{{4}}\b",
        r"\b\d{1,4}[./-]\d\d?[./-]\d{2,4}\b|\b(19|20)\d\d\b",
        rf"\b(nineteen|twenty) ({_TENS}|oh|ten|eleven|twelve|\w+teen)([ -]{_DIGIT})?\b",
    ),
    "place": (
        rf"\b\d{{1,5}}[a-z]?,? ((?!(min|hour|mile|year|day|week|time|the\b|a\b|of\b))[a-z']+ ){{1,2}}({_STREET})\b",
        r"\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b|\b[a-z]\d[a-z] ?\d[a-z]\d\b",
    ),
    "organisation": (
        rf"\b{_IN_A_NAME}{{1,3}}(family practice|medical (cent(re|er)|practice|group)|health cent(re|er)|care home"
        r"|infirmary|academy|ltd|inc|llc|plc)\b",
        rf"(?<=\b(at|from|for|to) ){_IN_A_NAME}{{2}}(nursery|primary|clinic|hospital|hospice|college|lodge|inn)\b",
    ),
    "identifier": (
        r"(?<![\d$£€,])\+?\(?\d([ ().-]{0,2}\d){4,}",
        r"\b(?!covid|\d+(st|nd|rd|th|s|am|pm|mg|ml|kg|k|lbs?|mins?|hrs?|ish|yo)\b)(?![\d-]*\d-[a-z]{3})"
        r"(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[a-z])\w[\w-]{3,}\w",
        r"\b[a-z]{2} ?(\d\d ?){3}[a-d]\b|\b[a-z]{2}\d\d [a-z]{3}\b|\b[a-z]+_[\w.]+",
        r"\b(?=[\w/]{0,30}\d{4})\w{1,12}(/\w{1,12}){1,4}",
        r"(?<=\b(plates?|reg|registration|number|ref|reference|id|badge|case|claim|policy)( is| was|:)? )"
        r"([a-z]{1,4}[ -]?)?#?\d{3,}( [a-z]{3}\b(?<!and|the|but|for|was|got))?",
    ),
}
_HOUSE_NUMBER = re.compile(r"\b\d{1,5}[a-z]?,? $", re.IGNORECASE)
_INTRODUCES = re.compile(r"\b(name is|name's|named|call me|dr|mrs?|ms|miss|prof)\.? $", re.IGNORECASE)
_RELATION = re.compile(
    r"\b(called|wife|husband|partner|(boy|girl)?friend|sister|brother|son|daughter|boss|manager|colleague|neighbou?r"
    r"|cousin|aunt|uncle|ex|with|to|in|at|from|for|and|near|outside|under|as|is|told|i'?m|hi|hello|thanks),? $",
    re.IGNORECASE,
)


class Detail(NamedTuple):
    start: int
    end: int
    kind: str


def listing(terms: Iterable[str], flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Matches any of `terms` as whole words, and nothing if there are none."""
    escaped = (r"\s+".join(map(re.escape, term.split())) for term in sorted(terms, key=len, reverse=True))
    return re.compile(rf"(?<!\w)({'|'.join(escaped) or '(?!)'})(?!\w)", flags)


class Finder:
    def __init__(self, listed: Sequence[str] = ()) -> None:
        self._listed = listing(listed)
        self._by_shape = [
            (kind, PatternRecognizer(kind, patterns=[Pattern(kind, pattern, 0.5) for pattern in patterns]))
            for kind, patterns in _PATTERNS.items()
        ]
        self._by_number = [
            ("contact", PhoneRecognizer()),
            ("identifier", IbanRecognizer()),
            ("contact", IpRecognizer()),
        ]

    def __call__(self, texts: Sequence[str]) -> Iterator[list[Detail]]:
        """For each text. Details may overlap, and the surer ones come first."""
        cased = (with_case(text, False) if text.isupper() else text for text in (own[:MAX_CHARACTERS] for own in texts))
        for typed, document in zip(texts, pipeline(entities=True).pipe(cased), strict=True):
            text = document.text
            found = [Detail(*match.span(), "listed") for match in self._listed.finditer(text)]
            for kind, recogniser in self._by_number * (sum(map(str.isdigit, text)) > 4) + self._by_shape:
                results = recogniser.analyze(text, recogniser.supported_entities, None)
                found += [Detail(result.start, result.end, kind) for result in results]
            found += [
                Detail(entity.start_char, entity.end_char, _ENTITIES[entity.label_])
                for entity in document.ents
                if entity.label_ in _ENTITIES and any(map(_stands_out, entity))
            ]
            found += [Detail(*name) for name in find_names(typed[:MAX_CHARACTERS])]
            found += [
                Detail(*number.span(), "place")
                for own in found
                if own.kind == "place" and (number := _HOUSE_NUMBER.search(text, max(own.start - 9, 0), own.start))
            ]
            yield found + [Detail(t.idx, t.idx + len(t), "name") for t in document if _is_name(t, text)]


def _capital_inside(token: Any) -> bool:
    before = token.doc[token.i - 1].text if token.i else "."
    return token.text[0].isupper() and not token.text.isupper() and (before[-1].isalnum() or before == ",")


def _stands_out(token: Any) -> bool:
    return not is_harmless(token.text) and (not is_ordinary(token.text) or _capital_inside(token))


def _is_name(token: Any, text: str) -> bool:
    word, before = token.text, text[max(token.idx - 16, 0) : token.idx]
    if not re.fullmatch(r"[^\W\d](['’]?[^\W\d])+", word) or is_harmless(word):
        return False
    after = text[token.idx + len(word) : token.idx + len(word) + 24]
    if before[-1:].isalpha() or after[:1].isalpha():  # spaCy reads "dont" as two words
        return False
    if is_given_name(word, before, after):
        return True
    if token.is_stop:
        return False
    if _INTRODUCES.search(before) or (_capital_inside(token) and token.pos_ in ("PROPN", "NOUN")):
        return True
    if is_ordinary(word):
        return False
    acts = any(following.pos_ in ("VERB", "AUX") for following in token.doc[token.i + 1 : token.i + 2])
    return acts or token.pos_ == "PROPN" or bool(_RELATION.search(before)) or is_name(word) or word[0].isupper()
