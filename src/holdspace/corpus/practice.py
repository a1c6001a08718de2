"""Which conversations to learn from."""

from collections.abc import Sequence
from pathlib import Path

from holdspace.corpus.conversation import Conversation
from holdspace.corpus.messages import Hints
from holdspace.corpus.readers import NO_HINTS, read_corpus
from holdspace.errors import HoldspaceError
from holdspace.progress import say


def good_practice(files: Sequence[Path], hints: Hints = NO_HINTS, keep_poor: bool = False) -> list[Conversation]:
    """The files' conversations, less those that their makers marked as showing what not to do."""
    corpus = read_corpus(files, hints).believed()
    kept = [conversation for conversation in corpus.conversations if keep_poor or not conversation.poor_practice]
    if poor := len(corpus.conversations) - len(kept):
        say(f"Leaving out {poor} conversations marked as poor practice")
    if corpus.skipped:
        say(f"Skipped {len(corpus.skipped)} entries; `holdspace inspect` lists them")
    return kept


def without(conversations: Sequence[Conversation], ids: Sequence[str]) -> list[Conversation]:
    if unknown := set(ids) - {conversation.id for conversation in conversations}:
        raise HoldspaceError(f"No conversation in use has the id '{min(unknown)}'. `holdspace inspect` shows the ids.")
    return [conversation for conversation in conversations if conversation.id not in ids]
