"""What a turn leaves in the context."""

from collections.abc import Callable

import numpy as np

from holdspace.agent.answer import Answer
from holdspace.agent.assumptions import remember
from holdspace.agent.context import Context, Sent, Statement, Utterance
from holdspace.agent.cues import BARE
from holdspace.agent.fit import in_context
from holdspace.agent.hearing import Heard
from holdspace.agent.repertoire import Repertoire
from holdspace.index.reply import REFLECTIONS
from holdspace.text.encoder import Encoder

# The models expect turns to alternate, so this stands where a held reply would.
LISTENING = "Mm-hmm."


def note(context: Context, heard: Heard, encoder: Encoder) -> None:
    """Take in what the client has stated, and drop the assumptions that they have just corrected."""
    if not heard.parts:
        return
    if in_context(heard.cue, context) == "correction":
        context.denied += [Statement.of(text, encoder.embed(text), turn=context.turn) for text in context.last.assumes]
    if heard.cue not in BARE:
        remember(context, heard.parts)


def record(context: Context, heard: Heard, answer: Answer, embed: Callable[[str], np.ndarray] | None) -> None:
    if heard.pieces and embed:
        text = LISTENING if answer.held else answer.text
        context.history.append(Utterance.of(heard.message.text, heard.pieces.vectors[0]))
        context.history.append(Utterance.of(text, embed(text)))
    if answer.held:
        context.last = Sent(held=True, checks_risk=context.risk.stage == "asked")
        if context.last.checks_risk:  # a "yes" cannot answer a question that was never sent
            context.risk.stage = "watching"
    else:
        _count(context, answer)
    context.trim()


def amend(context: Context, answer: Answer, encoder: Encoder) -> None:
    """Make `answer`, which a reviewer sent, the last thing that the client was told."""
    if context.history:
        text = answer.text if context.last.held else f"{context.history[-1].text} {answer.text}"
        context.history[-1] = Utterance.of(text, encoder.embed(text))
    if context.last.checks_risk and "?" in answer.text:  # the gate's question has been sent, or one in its place
        context.risk.stage = "asked"
    _count(context, answer)


def as_answer(text: str, repertoire: Repertoire | None) -> Answer:
    """A text that was sent, known by its id and move if it is the bank's."""
    reply = repertoire.by_text.get(text) if repertoire else None
    return Answer(text, "bank", reply.id, move=reply.move) if reply else Answer(text, "fixed", "text:")


def _count(context: Context, answer: Answer) -> None:
    asks = "?" in answer.text
    if answer.move:
        context.used.append(answer.reply_id)
    context.last = Sent(move=answer.move, assumes=answer.why.assumptions if answer.why else (), asks=asks)
    context.questions_in_a_row = context.questions_in_a_row + 1 if asks else 0
    context.questions += asks and answer.move not in (None, "opening", "repair")
    context.reflections += answer.move in REFLECTIONS
