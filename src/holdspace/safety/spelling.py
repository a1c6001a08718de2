"""Words of danger spelt back, for people who write "d13" or "unalive" to get past a filter."""

import functools
import re

from holdspace.nlp.words import word_set

# Only these are recovered from digits and symbols, so that "B12" and "5mg" stay as they are.
_DISGUISED = word_set(
    """die died dies dying dead death kill kills killed killing myself suicide suicidal overdose overdosed overdosing
    hang hanging noose rope pills cut cuts cutting harm harming self selfharm hurt hurting blade blades razor life live
    alive end ending jump gun shoot stab murder rape raped abuse abused abusing molested starve starving purge purging
    anorexia bulimia unalive bleeding wrists"""
)
_STANDS_FOR = {"0": "o", "1": "il", "!": "il", "|": "il", "3": "e", "4": "a", "@": "a", "5": "s", "$": "s", "7": "t"}
_WILD = "*#_"
_MIXED = re.compile(r"(?<![\w@$*#|!])(?=[\w@$*#|!]{0,11}[a-z])[\w@$*#|!]{2,11}[\w$*](?![\w@$*#|])", re.IGNORECASE)
_SPACED = re.compile(r"(?<![\w'])[a-z]([ ./-])(?:[a-z0-9]\1){1,10}[a-z0-9](?![\w'])", re.IGNORECASE)
_SLANG = {
    r"my ?(slef|sef|selff)|my self|meself": "myself",
    r"su+i?[cs]+i?de|sucide|suiside|sewer ?slide": "suicide",
    r"su+i?[cs]+i?d[ae]l|sucidal|sewer ?slidal": "suicidal",
    r"kil|kill{2,9}|un-?alive": "kill",
    r"un-?aliving": "killing",
    r"un-?alived": "killed",
    r"(?<!\d )(?<!few )kms": "kill myself",
    r"self[- ]?(delete|deletion|yeet)|(?<=to )ctb|(?<=gonna )ctb": "commit suicide",
    r"od'?e?d(?= on\b)|od'd": "overdosed",
    r"(?<=\bto )od|(?<=\ban )od": "overdose",
    r"selfharm|(?<=\bto )s/?h|(?<=\bi )s/?h|(?<=\bmy )s/?h": "self harm",
    r"sa'e?d": "sexually assaulted",
    r"wanna|want 2|wan to": "want to",
    r"gonna|gunna|going 2": "going to",
}
_SLANG_PATTERNS = [(re.compile(rf"\b({pattern})\b", re.IGNORECASE), word) for pattern, word in _SLANG.items()]


def spell_out(text: str) -> str:
    text = _SPACED.sub(lambda match: _undisguise(match[0].replace(match[1], "")) or match[0], text)
    text = _MIXED.sub(lambda match: match[0] if match[0].isalpha() else _undisguise(match[0]) or match[0], text)
    for pattern, word in _SLANG_PATTERNS:
        text = pattern.sub(word, text)
    return text


def _undisguise(token: str) -> str | None:
    token = token.lower()
    if sum(c in _WILD for c in token) > len(token) / 2:
        return None
    for word in _of_length(len(token)):
        if all(
            c == letter or c in _WILD or letter in _STANDS_FOR.get(c, "") for c, letter in zip(token, word, strict=True)
        ):
            return word
    return None


@functools.cache
def _of_length(length: int) -> list[str]:
    return sorted(word for word in _DISGUISED if len(word) == length)
