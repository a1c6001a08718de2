"""Finding replies for a person who is working on the bank."""

from collections.abc import Sequence

import numpy as np

from holdspace.bank.reply import Reply
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.words import plain, tidy


def search_bank(replies: Sequence[Reply], query: str, encoder: Encoder) -> list[Reply]:
    """Those that contain the query's words first, and then by meaning."""
    texts = [(reply.text, *reply.assumes, *reply.examples) for reply in replies]
    cosines = encoder.embed_stored([text for group in texts for text in group]) @ encoder.embed(tidy(query))
    by_reply = np.split(cosines, np.cumsum([len(group) for group in texts]))
    scores = [(plain(query) in plain(f"{r.id} {r.text}"), own.max()) for r, own in zip(replies, by_reply, strict=False)]
    return [replies[at] for at in sorted(range(len(replies)), key=scores.__getitem__, reverse=True)]
