"""Which replies suit this point of the conversation, before any is scored."""

from collections.abc import Iterator

import numpy as np

from holdspace.agent.context import Context
from holdspace.agent.repertoire import Repertoire
from holdspace.agent.settings import Steering
from holdspace.index.reply import CUES, REFLECTIONS

MAX_QUESTIONS_IN_A_ROW = 2
# Questions may run this far ahead of reflections, and only while a conversation is young.
QUESTION_CREDIT, CREDIT_REPLIES = 2, 10
WORDS_TO_REFLECT = 8  # "That is a lot to carry" is no answer to three words
# A message of these kinds may also state something, which a specific reply can take up.
OPEN_CUES = ("question", "unfinished")
_NEED_A_CUE = ("opening", "closing", "repair")
_CUE_MOVES = {"greeting": "opening", "goodbye": "closing", "correction": "repair", "frustration": "repair"}


def in_context(cue: str | None, context: Context) -> str | None:
    """What a cue means after the agent's last answer."""
    if context.last.move == "asking permission" and cue in ("yes", "unsure", "no"):
        return "declined" if cue == "no" else "advice"
    if context.last.move == "closing" and cue in ("yes", "thanks"):
        return "goodbye"
    if cue == "no" and context.last.assumes and not context.last.asks:
        return "correction"
    if context.turn == 1 and cue in ("yes", "no", "thanks", "goodbye", "correction"):
        return "resume"
    if cue == "greeting" and context.turn not in (1, context.returned_at) and context.last.move != "closing":
        return "resume"
    return cue


def barred(repertoire: Repertoire, context: Context, steering: Steering) -> dict[str, np.ndarray]:
    """The replies that may not be sent now, by reason."""
    credit = QUESTION_CREDIT if len(context.used) < CREDIT_REPLIES else 0
    owes_reflection = context.questions >= context.reflections + credit
    return {
        "forbidden by steering": repertoire.named(steering.forbid),
        "said already": repertoire.like(context.used),
        "a third question in a row": repertoire.asks & (context.questions_in_a_row >= MAX_QUESTIONS_IN_A_ROW),
        "more questions than reflections": repertoire.asks & (owes_reflection and not steering.force),
    }


def pools(
    repertoire: Repertoire, context: Context, cue: str | None, length: int, steering: Steering
) -> Iterator[np.ndarray]:
    """The sets of replies to choose from, in order of preference. `length` is the message's, in words."""
    moves, uncued = repertoire.moves, repertoire.cues == ""
    ordinary = uncued & ~np.isin(moves, (*_NEED_A_CUE, "suggestion", "invitation"))
    offers = uncued & (moves == "asking permission")
    offers &= context.turn > 2 and context.last.move not in ("suggestion", "asking permission")
    # An offer of "an idea", with no matter named, suits only someone who is at a loss.
    ordinary &= (moves != "asking permission") | (offers & ~repertoire.general)
    in_debt = context.questions > context.reflections and len(context.used) >= CREDIT_REPLIES
    if length < WORDS_TO_REFLECT and not in_debt:
        ordinary &= ~(repertoire.general & np.isin(moves, REFLECTIONS))
    if steering.force:
        forced = repertoire.named(steering.force)
        yield forced & (uncued | (repertoire.cues == cue))
        yield forced
    if cue == "advice":
        yield uncued & (moves == "suggestion")
    elif cue in OPEN_CUES:
        yield (repertoire.cues == cue) | (ordinary & ~repertoire.general)
        yield ordinary
    elif cue == "unsure":
        yield (repertoire.cues == cue) | offers
    elif cue in CUES:
        yield (repertoire.cues == cue) | (uncued & (moves == _CUE_MOVES.get(cue)))
        if cue in _CUE_MOVES:
            yield moves == _CUE_MOVES[cue]
    elif cue != "resume":
        yield ordinary


def open_prompts(repertoire: Repertoire) -> np.ndarray:
    return (repertoire.moves == "invitation") & (repertoire.cues == "") & repertoire.general
