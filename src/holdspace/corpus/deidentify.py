"""Replacing personal details with their kind, as in "I told [name] on [date]"."""

import functools
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from holdspace.corpus.conversation import Conversation, Turn
from holdspace.corpus.details import MAX_CHARACTERS, Detail, Finder, listing
from holdspace.corpus.lexicon import is_harmless, is_ordinary
from holdspace.corpus.messages import ROLE_WORDS
from holdspace.nlp.words import content_words
from holdspace.progress import say, track

LEAST_CONVERSATIONS = 2  # in which a label stands; a rarer one may be a free-text note
_finder = functools.lru_cache(4)(Finder)


def deidentify(conversations: Sequence[Conversation], listed: Sequence[str]) -> tuple[list[Conversation], Counter[str]]:
    """The conversations without their details, ids or speakers' names, and how many of each kind were removed."""
    conversations = [
        replace(c, turns=tuple(replace(t, text=_regular(t.text)) for t in c.turns), names=tuple(map(_regular, c.names)))
        for c in conversations
    ]
    texts = list(dict.fromkeys(turn.text for conversation in conversations for turn in conversation.turns))
    found = dict(
        zip(
            texts,
            track(_finder(tuple(listed))(texts), f"De-identifying {len(texts):,} messages", len(texts)),
            strict=True,
        )
    )
    labels = Counter(label for conversation in conversations for label in {turn.label for turn in conversation.turns})
    counts, cleaned, forbidden = Counter[str](), [], listing(listed)
    for number, conversation in enumerate(conversations, 1):
        turns = []
        for turn, text in zip(conversation.turns, _cleaned(conversation, found, counts), strict=True):
            common = turn.label and labels[turn.label] >= LEAST_CONVERSATIONS and not forbidden.search(turn.label)
            turns.append(replace(turn, text=text, label=turn.label if common else None))
        cleaned.append(Conversation(str(number), tuple(turns), conversation.poor_practice))
    say("Removed: " + (", ".join(f"{kind} {count:,}" for kind, count in counts.most_common()) or "nothing"))
    return cleaned, counts


def without_details(texts: Sequence[str], listed: Sequence[str]) -> list[str]:
    """The texts of one conversation, with no word of progress."""
    turns = tuple(Turn("client", _regular(text)) for text in texts)
    found = dict(zip((turn.text for turn in turns), _finder(tuple(listed))([turn.text for turn in turns]), strict=True))
    return [*_cleaned(Conversation("", turns), found, Counter())]


def _cleaned(conversation: Conversation, found: Mapping[str, list[Detail]], counts: Counter[str]) -> Iterator[str]:
    """A name that was recognised once, or that a speaker has, goes wherever else it stands in the conversation."""
    named = [t.text[d.start : d.end] for t in conversation.turns for d in found[t.text] if d.kind == "name"]
    words = {word for name in (*named, *conversation.names) for word in re.findall(r"[^\W\d]{2,}", name)}
    words = {word for word in words if not is_harmless(word) and word.lower() not in ROLE_WORDS}
    capitalised = (word for word in words if word.istitle() and content_words(word))
    again = listing(word for word in words if not is_ordinary(word)), listing(capitalised, 0)
    for text in (turn.text for turn in conversation.turns):
        details = found[text] + [Detail(*match.span(), "name") for names in again for match in names.finditer(text)]
        yield _masked(text[:MAX_CHARACTERS], details, counts)


def _regular(text: str) -> str:
    """Plain spaces and whole letters. A no-break space or a separate accent would hide a detail from its patterns."""
    return re.sub(r"[^\S\t\n\r]", " ", re.sub(r"[\xad\u200b\u2060\ufeff]", "", unicodedata.normalize("NFC", text)))


def _masked(text: str, details: Sequence[Detail], counts: Counter[str]) -> str:
    kinds: list[str | None] = [None] * len(text)
    for start, end, kind in reversed(details):
        kinds[start:end] = [kind] * len(kinds[start:end])
    for at in range(1, len(text) - 1):  # "[name] [name]" is one detail
        if kinds[at] is None and text[at] in " -" and kinds[at + 1]:
            kinds[at] = kinds[at - 1]
    parts = []
    for masked, run in itertools.groupby(zip(text, kinds, strict=True), lambda pair: bool(pair[1])):
        characters, own = zip(*run, strict=True)
        kind = Counter(own).most_common(1)[0][0]
        counts.update([kind] * masked)
        parts.append(f"[{kind}]" if masked else "".join(characters))
    return "".join(parts)
