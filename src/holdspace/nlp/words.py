"""Words, sentences and the surface form of a turn."""

import math
import re
import unicodedata

import numpy as np

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[a-z][.!?])(?=[A-Z])|\n+")
_CLAUSE_START = re.compile(r"(?:,? (?:and|but|because|so|cause)|,) (?=(?:i|im|ive|my|we|it|its|idk)\b)", re.IGNORECASE)
_FRAMES = re.compile(
    r"\b(if|when|whether|might|maybe|think\w*|thought|sa(y|ys|id)|told|dream\w*|wish|hope|scared"
    r"|afraid|worr\w+|used to)\b",
    re.IGNORECASE,
)
# Normalised in short runs, since sorting one long run of accents takes quadratic time.
_UNUSUAL = re.compile(r"[a-zA-Z]?[^\x00-\x7f]{1,64}")
_QUOTES = str.maketrans("’‘ʼ`“”", "''''\"\"")
_BACKCHANNEL = re.compile(
    r"m+|m*h+m+|u+[hm]+|huh|a+h+a?|o+h+|yeah|yep|yup|yes|ok|okay|right|alright|all|sure|i|see|got|it|gotcha|wow|so"
    r"|good|great"
)
_ASKING = re.compile(r"(what|how|why|when|where|who|which|do|did|are|is|have|can|could|would)$")

FORM_WIDTH = 12


def word_set(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


_FUNCTION_WORDS = word_set(
    """i im ive my me myself we us our they them their it its that this there a an the some someone something thing
    things am is are was were be been being have has had do does did will would can cannot cant dont didnt not no get
    got getting feel feeling to of in on at for with about from by as up out than and or so too very more lot much what
    how"""
)


def tidy(text: str) -> str:
    """Plain letters and quotes, single spaces, and nothing invisible. Line breaks stay."""
    text = text.replace("´", "'")  # noqa: RUF001
    text = _UNUSUAL.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text).translate(_QUOTES)
    if not text.replace("\n", " ").isprintable():
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def words(text: str) -> list[str]:
    return _WORD.findall((text if text.isascii() and "`" not in text else text.translate(_QUOTES)).lower())


def plain(text: str) -> str:
    """Lower-case words with no apostrophes, which is what patterns are written against."""
    return " ".join(words(text)).replace("'", "")


def content_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(plain(text).split()) if word not in _FUNCTION_WORDS]


def sentences(text: str, max_words: int = 40) -> list[str]:
    """A run with no full stops is cut into overlapping windows, so that no phrase falls between two."""
    found = []
    for sentence in _SENTENCE_END.split(text):
        tokens = sentence.split()
        last = max(len(tokens) - max_words, 0)
        found += [" ".join(tokens[at : at + max_words]) for at in [*range(0, last, max_words // 2), last]]
    return [sentence for sentence in found if sentence]


def clauses(sentence: str) -> list[str]:
    """The clauses that have their own subject. After an "if" or a "she said", none is a plain statement any more."""
    found = []
    for clause in _CLAUSE_START.split(sentence):
        if len(clause.split()) >= 3:
            found.append(clause)
        if _FRAMES.search(clause):
            break
    return found


def is_backchannel(text: str) -> bool:
    """ "Mm-hmm", "Yeah, okay" and the like: a listener's noise that makes no move."""
    tokens = words(text)
    return len(tokens) <= 5 and all(_BACKCHANNEL.fullmatch(token) for token in tokens)


def form(text: str) -> np.ndarray:
    """What a sentence embedding leaves out and a kind of move shows: length, asking, person. (FORM_WIDTH,)"""
    text, tokens = text.strip(), words(text)
    size = max(len(tokens), 1)
    return np.array(
        [
            math.log1p(min(len(tokens), 200)) / 3 - 0.8,
            "?" in text,
            text.endswith("?"),
            text.endswith((".", "!", "?")),
            text.endswith("-"),
            text[:1].islower(),
            "!" in text,
            "," in text,
            bool(tokens and _ASKING.match(tokens[0])),
            is_backchannel(text),
            min(5 * sum(token.startswith("you") for token in tokens) / size, 1),
            min(5 * sum(token in ("i", "i'm", "my", "me") for token in tokens) / size, 1),
        ],
        dtype=np.float32,
    )
