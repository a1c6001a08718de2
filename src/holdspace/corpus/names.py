"""A second look for names, places and organisations, by a large model, at the sentences that may hold one."""

import itertools
import re
from collections.abc import Iterator

from holdspace.corpus.lexicon import is_harmless, is_ordinary, may_be_name, with_case
from holdspace.nlp.entities import entities
from holdspace.nlp.words import content_words

# The model's belief at which a word goes: as it was typed, and where an ordinary word was given its capital here.
TYPED, GUESSED = 0.5, 0.9
_SENTENCE = re.compile(r"(?:[^.!?\n]|(?<=\bDr)\.|(?<=\bM[rs])\.|(?<=\bMrs)\.|(?<=\bSt)\.){1,600}[.!?]?")
_WORD = re.compile(r"(?<!['’])\b[^\W\d_]{2,}\b(?!['’]t)")
_OPENS_A_NAME = re.compile(r"\b(the|in|to|at|from|near|outside|around|on|for|with) $", re.IGNORECASE)

Span = tuple[int, int, str]  # and its kind


def find_names(text: str) -> Iterator[Span]:
    for sentence in _SENTENCE.finditer(text):
        typed = sentence[0]
        found = _found(typed, _readings(typed))
        if found and not _is_cased(typed):  # the words beside a name may be part of it, as in "little heron lane"
            found |= _found(typed, {_widened(typed, found)})
        yield from ((sentence.start() + start, sentence.start() + end, kind) for start, end, kind in sorted(found))


def _found(typed: str, readings: set[str]) -> set[Span]:
    words = (word for own in (entities(sorted(readings)) if readings else ()) for word in own)
    return {
        (start, end, kind)
        for start, end, kind, belief in words
        for word in [typed[start:end]]
        if belief >= (GUESSED if is_ordinary(word) and not word.istitle() else TYPED)
        if not is_harmless(word) and (word.istitle() or content_words(word))
    }


def _widened(sentence: str, found: set[Span]) -> str:
    """With capitals on what was found, and on the word before it if that follows one such as "the" or "in"."""
    text, starts = with_case(sentence, False), {start for start, _, _ in found}
    for before, word in itertools.pairwise([None, *_WORD.finditer(text)]):
        if word and word.start() in starts:
            leads = before and content_words(before[0]) and _OPENS_A_NAME.search(text[: before.start()])
            for at in [word.start(), *([before.start()] if before and leads else [])]:
                text = text[:at] + text[at].upper()[0] + text[at + 1 :]
    return text


def _is_cased(sentence: str) -> bool:
    """Whether its writer's own capitals can be believed."""
    words = [word for word in _WORD.findall(sentence) if not is_harmless(word)]
    return sentence.lstrip()[:1].isupper() and sum(map(str.isupper, words)) <= len(words) / 2


def _readings(sentence: str) -> set[str]:
    """None if each word is ordinary, and written as an ordinary word is."""
    first, *rest = _WORD.findall(sentence) or [""]
    words = [word for word in (first, *rest) if not is_harmless(word)]
    if _is_cased(sentence):
        stands_out = any(word[0].isupper() for word in rest if not is_harmless(word)) or may_be_name(first)
        return {sentence} if stands_out or not all(map(is_ordinary, words)) else set()
    if all(is_ordinary(word) and not may_be_name(word) and not word.istitle() for word in words):
        return set()
    return {with_case(sentence, doubtful) for doubtful in (False, True)} | (
        {sentence} if any(map(str.istitle, words)) else set()
    )
