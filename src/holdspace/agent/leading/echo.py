"""A general reply could go to anyone, so the client's own words go before it."""

import re
from dataclasses import replace

from holdspace.agent.answer import Answer
from holdspace.agent.leading.moment import Moment, joined
from holdspace.agent.leading.quoting import Quoter
from holdspace.bank.actions import REFLECTIONS
from holdspace.nlp.words import clauses, content_words, plain

WORDS = range(4, 21)  # of what is quoted
LEAST_TOLD = 8  # words in the message: to say all of a short one back is parroting
PAUSE_TURNS, MOST_QUOTED = 2, 2  # between quotations, and how many a conversation has
_OF_THEMSELVES = re.compile(r"\b(i|im|ive|id|me|my|we|our|us)\b")
_AFTER_A_QUOTE = (*REFLECTIONS, "open question", "invitation")
_NOT_NOW = ("frustration", "correction", "objection", "goodbye", "thanks", "reliance")


def with_echo(moment: Moment, answer: Answer, quoter: Quoter) -> Answer:
    """Sparingly, and never instead of an answer."""
    context, passages = moment.context, moment.reading.passages
    general = answer.why and not answer.why.assumptions and (answer.then or answer).move in _AFTER_A_QUOTE
    lately = any("“" in turn.text for turn in context.history[: -2 * PAUSE_TURNS : -2])
    lately = lately or context.said.get("noted_now", 0) >= MOST_QUOTED
    unsuited = moment.asks or moment.reads_as(*_NOT_NOW) or moment.steering.force or lately
    if unsuited or not (general and passages) or moment.reading.message.length < LEAST_TOLD:
        return answer
    noted = (note.text for note in context.notes if note.turn == context.turn and note.kind in ("matter", "goal"))
    pieces = [piece for text in noted for piece in ([text] if len(text.split()) in WORDS else clauses(text))]
    likeness = dict(zip(passages.texts, passages.vectors @ passages.vectors[0], strict=True))
    pieces = [own for own in pieces if len(own.split()) in WORDS and len(content_words(own)) > 2 and own in likeness]
    pieces = [own for own in pieces if own.count('"') % 2 == 0 and _OF_THEMSELVES.search(plain(own))]
    if not pieces or not (quote := quoter(context, max(pieces, key=likeness.__getitem__), context.turn)):
        return answer
    echo = moment.part(moment.text("noted_now", quote), "text:noted_now", "reflecting the situation")
    paired = joined(answer.source, [echo, answer.then or answer.as_part()])  # it takes the place of a pair's reflection
    return replace(paired, confidence=answer.confidence, alternatives=answer.alternatives, why=answer.why)
