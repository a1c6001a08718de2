"""Which replies suit this point of the conversation, before any is scored."""

from collections.abc import Iterator

import numpy as np

from holdspace.bank.reply import CUES, REFLECTIONS
from holdspace.model.action import BACKCHANNEL
from holdspace.selection.index import BankIndex
from holdspace.selection.memory import Memory
from holdspace.selection.steering import Steering

MAX_QUESTIONS_IN_A_ROW = 2
# Questions may run this far ahead of reflections, and only while a conversation is young.
QUESTION_CREDIT, CREDIT_REPLIES = 2, 10
WORDS_TO_REFLECT = 8  # "That is a lot to carry" is no answer to three words
# A message of these kinds may also state something, which a specific reply can take up.
OPEN_CUES = ("question", "unfinished")
_NEED_A_CUE = ("opening", "closing", "repair")
_CUE_MOVES = {"greeting": "opening", "goodbye": "closing", "correction": "repair", "frustration": "repair"}


def in_context(cue: str | None, memory: Memory) -> str | None:
    """What a cue means after the agent's last answer."""
    if memory.last.move == "asking permission" and cue in ("yes", "unsure", "no"):
        return "declined" if cue == "no" else "advice"
    if memory.last.move == "closing" and cue in ("yes", "thanks"):
        return "goodbye"
    if cue == "no" and memory.last.assumes and not memory.last.asks:
        return "correction"
    if memory.turn == 1 and cue in ("yes", "no", "thanks", "goodbye", "correction"):
        return "resume"
    if cue == "greeting" and memory.turn not in (1, memory.returned_at) and memory.last.move != "closing":
        return "resume"
    return cue


def barred(index: BankIndex, memory: Memory, steering: Steering) -> dict[str, np.ndarray]:
    """The replies that may not be sent now, by reason."""
    credit = QUESTION_CREDIT if len(memory.used) < CREDIT_REPLIES else 0
    owes_reflection = memory.questions >= memory.reflections + credit
    return {
        "forbidden by steering": index.named(steering.forbid),
        "said already": index.like(memory.used),
        "a third question in a row": index.asks & (memory.questions_in_a_row >= MAX_QUESTIONS_IN_A_ROW),
        "more questions than reflections": index.asks & (owes_reflection and not steering.force),
    }


def pools(index: BankIndex, memory: Memory, cue: str | None, length: int, steering: Steering) -> Iterator[np.ndarray]:
    """The sets of replies to choose from, in order of preference. `length` is the message's, in words."""
    moves, uncued = index.moves, index.cues == ""
    ordinary = uncued & ~np.isin(moves, (*_NEED_A_CUE, "suggestion", "invitation"))
    offers = uncued & (moves == "asking permission")
    offers &= memory.turn > 2 and memory.last.move not in ("suggestion", "asking permission")
    # An offer of "an idea", with no matter named, suits only someone who is at a loss.
    ordinary &= (moves != "asking permission") | (offers & ~index.general)
    in_debt = memory.questions > memory.reflections and len(memory.used) >= CREDIT_REPLIES
    if length < WORDS_TO_REFLECT and not in_debt:
        ordinary &= ~(index.general & np.isin(moves, REFLECTIONS))
    if steering.force:
        forced = index.named(steering.force)
        yield forced & (uncued | (index.cues == cue))
        yield forced
    if cue == "advice":
        yield uncued & (moves == "suggestion")
    elif cue in OPEN_CUES:
        yield (index.cues == cue) | (ordinary & ~index.general)
        yield ordinary
    elif cue == "unsure":
        yield (index.cues == cue) | offers
    elif cue in CUES:
        yield (index.cues == cue) | (uncued & (moves == _CUE_MOVES.get(cue)))
        if cue in _CUE_MOVES:
            yield moves == _CUE_MOVES[cue]
    elif cue != "resume":
        yield ordinary


def open_prompts(index: BankIndex) -> np.ndarray:
    return (index.moves == "invitation") & (index.cues == "") & index.general


def unserved(index: BankIndex) -> dict[str, str]:
    """The actions that have no approved reply, by code."""
    idle = (a for at, a in enumerate(index.model.actions) if at not in (BACKCHANNEL, *index.candidates.actions))
    found = {action.code: f"no approved reply is a {action.label}" for action in idle}
    return found | ({} if open_prompts(index).any() else {"invitation": "there is no open prompt to fall back on"})
