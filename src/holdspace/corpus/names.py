"""A second look for names, places and organisations, by a large model, at the sentences that may hold one."""

import re
from collections.abc import Iterator

from holdspace.corpus.lexicon import is_harmless, is_ordinary, may_be_name, with_case
from holdspace.nlp.entities import entities
from holdspace.nlp.words import content_words

# The model's belief at which a word goes: as it was typed, and where an ordinary word was given its capital here.
TYPED, GUESSED = 0.5, 0.9
_SENTENCE = re.compile(r"(?:[^.!?\n]|(?<=\bDr)\.|(?<=\bM[rs])\.|(?<=\bMrs)\.|(?<=\bSt)\.){1,600}[.!?]?")
_WORD = re.compile(r"(?<!['’])\b[^\W\d_]{2,}\b(?!['’]t)")


def find_names(text: str) -> Iterator[tuple[int, int, str]]:
    """Spans and kinds."""
    readings = [(found.start(), own) for found in _SENTENCE.finditer(text) for own in _readings(found[0])]
    for (offset, _), words in zip(readings, entities([own for _, own in readings]) if readings else (), strict=True):
        for start, end, kind, belief in words:
            word = text[offset + start : offset + end]
            sure = GUESSED if is_ordinary(word) and not word.istitle() else TYPED
            if belief >= sure and not is_harmless(word) and (word.istitle() or content_words(word)):
                yield offset + start, offset + end, kind


def _readings(sentence: str) -> set[str]:
    """None if each word is ordinary, and written as an ordinary word is."""
    first, *rest = _WORD.findall(sentence) or [""]
    words = [word for word in (first, *rest) if not is_harmless(word)]
    opening = sentence.lstrip()[:1]
    if opening.isupper() and sum(map(str.isupper, words)) <= len(words) / 2:  # their own capitals can be believed
        stands_out = any(word[0].isupper() for word in rest if not is_harmless(word)) or may_be_name(first)
        return {sentence} if stands_out or not all(map(is_ordinary, words)) else set()
    if all(is_ordinary(word) and not may_be_name(word) and not word.istitle() for word in words):
        return set()
    return {with_case(sentence, doubtful) for doubtful in (False, True)} | (
        {sentence} if any(map(str.istitle, words)) else set()
    )
