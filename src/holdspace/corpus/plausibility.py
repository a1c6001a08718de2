"""The net under the readers: a reading that no real conversations would give."""

import re
from collections.abc import Sequence

from holdspace.corpus.conversation import Conversation

LEAST_TURNS = 4  # from which a file is judged
_SIGNS = {
    "markup or code": re.compile(r"</\w[^<>]*>|<\w+ \w+=|\{\s*[\"']\w+[\"']\s*:|\\u[\da-f]{4}|\[/\w+\]|\\(par|rtf)\b"),
    "a time stamp": re.compile(r"\d:\d\d:\d\d|\d[./-]\d\d?[./-]\d{2,4}\W+\d\d?[:.]\d\d|-->"),
    "garbled characters": re.compile("\ufffd|â€|\0"),
}


def implausible(conversations: Sequence[Conversation]) -> str | None:
    """The cause, for the conversations of one file."""
    turns = [turn for conversation in conversations for turn in conversation.turns]
    if len(turns) < LEAST_TURNS:
        return None
    if len({turn.role for turn in turns}) == 1:
        return f"every turn is the {turns[0].role}'s. Check --counsellor, and that the file marks who speaks"
    if 2 * sum(len({turn.role for turn in own.turns}) == 1 for own in conversations) > max(len(conversations), 4):
        return "most of its conversations have one speaker. Check --conversation-column"
    for sign, pattern in _SIGNS.items():
        if 2 * sum(bool(pattern.search(turn.text)) for turn in turns) > len(turns):
            return f"most turns hold {sign}. Export it again as plain text, or as a table with a row for each message"
    return None
