"""What a message is, after the agent's last answer. It is the policy's input."""

from collections.abc import Mapping

import numpy as np

from holdspace.bank.actions import REFLECTIONS
from holdspace.nlp.message import ASKING, KINDS, LIKELY, Reading
from holdspace.selection.memory import Memory

SITUATION = (*KINDS, "declined", "question", "length", "first", "was_asked")
BRIEF_WORDS = 5
# These say nothing once the message has gone on to something: "Hi, I lost my job" is no greeting.
_PRELIMINARY = ("greeting", "opener", "presence", "yes", "no", "unsure")
_SUBSTANCE = ("trouble", "goal", "plan", "objection", *ASKING)


def in_context(reading: Reading, memory: Memory) -> dict[str, float]:
    """The probability of each cue."""
    kinds, last = dict.fromkeys((*KINDS, "declined"), 0.0) | dict(reading.kinds), memory.last
    brief = reading.message.length <= BRIEF_WORDS

    def read_as(meaning: str | None, *said: str) -> None:
        strength = max(kinds[kind] for kind in said)
        kinds.update(dict.fromkeys(said, 0.0))
        if meaning:
            kinds[meaning] = max(kinds[meaning], strength)

    if last.move == "asking permission":
        read_as("declined", "no", "objection")
        if kinds["declined"] < LIKELY:
            read_as("advice", "yes", "unsure")
    elif last.move == "closing" and brief:
        read_as("goodbye", "yes", "thanks")
    elif last.assumes and not last.asks and brief:
        read_as("correction", "no")
    elif memory.turn == 1 and brief:  # it answers nothing that is known, and a lone goodbye must not end the talk
        read_as(None, "yes", "no", "thanks", "goodbye", "correction")
    if memory.turn not in (1, memory.returned_at) and last.move != "closing" and brief:
        read_as("presence", "greeting")
    if max(kinds[kind] for kind in ("objection", "frustration", "correction")) >= LIKELY:  # "thanks, but no"
        read_as(None, "thanks")
    if last.move in (*REFLECTIONS, "invitation"):  # there was no idea to turn down
        read_as(None, "objection")
    substance = max(kinds[kind] for kind in _SUBSTANCE)
    kinds |= {kind: min(kinds[kind], 1 - substance) for kind in _PRELIMINARY}
    kinds["advice"] = max(kinds["advice"], kinds["exercise"])
    kinds["goodbye"] = min(kinds["goodbye"], 1 - kinds["advice"])  # they are staying for the answer
    return kinds | {"question": max(kinds[kind] for kind in ASKING)}


def situation(cues: Mapping[str, float], reading: Reading, memory: Memory) -> np.ndarray:
    """One number for each of SITUATION."""
    length = np.log(min(reading.message.length, 100) + 1) - 3
    form = {"length": length, "first": not memory.history, "was_asked": memory.last.asks}
    return np.array([{**cues, **form}[name] for name in SITUATION], dtype=np.float32)


def without_questions(situation: np.ndarray) -> np.ndarray:
    """As it stands for a reflection that an answer will follow."""
    return situation * ~np.isin(SITUATION, (*ASKING, "question"))
