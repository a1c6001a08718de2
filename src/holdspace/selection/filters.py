"""Which replies may be sent at this point of the conversation, whatever they would score."""

from collections.abc import Mapping

import numpy as np

from holdspace.model.action import BACKCHANNEL
from holdspace.nlp.message import LIKELY
from holdspace.selection.index import BankIndex
from holdspace.selection.memory import Memory
from holdspace.selection.steering import Steering

MAX_QUESTIONS_IN_A_ROW = 2
# Questions may run this far ahead of reflections, and only while a conversation is young.
QUESTION_CREDIT, CREDIT_REPLIES = 2, 10


def barred(index: BankIndex, memory: Memory, cues: Mapping[str, float], steering: Steering) -> dict[str, np.ndarray]:
    """The replies that may not be sent now, by reason."""
    credit = QUESTION_CREDIT if len(memory.used) < CREDIT_REPLIES else 0
    owes_reflection = memory.questions >= memory.reflections + credit and not steering.force
    called_for = np.isin(index.cues, ["", *(cue for cue, chance in cues.items() if chance >= LIKELY)])
    if steering.force:
        called_for |= index.named(steering.force) & np.array([not reply.cue for reply in index.replies])
    offer_is_odd = (
        cues["question"] >= LIKELY or memory.turn <= 2 or memory.last.move in ("suggestion", "asking permission")
    )
    probes = index.asks & ~np.isin(index.moves, ("opening", "repair", "information"))
    return {
        "forbidden by steering": index.named(steering.forbid),
        "for another kind of message": ~called_for,
        "no time for an offer": (index.moves == "asking permission") & (offer_is_odd and not steering.force),
        "about someone who is not in their life": index.mentioning(memory.absent),
        "said already": index.like(memory.used),
        "a third question in a row": index.asks & (memory.questions_in_a_row >= MAX_QUESTIONS_IN_A_ROW),
        "more questions than reflections": probes & owes_reflection,
    }


def open_prompts(index: BankIndex) -> np.ndarray:
    return (index.moves == "invitation") & (index.cues == "") & index.general


def unserved(index: BankIndex) -> dict[str, str]:
    """The actions that have no approved reply, by code."""
    idle = (a for at, a in enumerate(index.model.actions) if at not in (BACKCHANNEL, *index.candidates.actions))
    found = {action.code: f"no approved reply is a {action.label}" for action in idle}
    return found | ({} if open_prompts(index).any() else {"invitation": "there is no open prompt to fall back on"})
