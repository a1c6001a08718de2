"""What the choice of a reply remembers of a conversation."""

import base64
from typing import Self

import numpy as np
from pydantic import BaseModel, Field

from holdspace.bank.actions import REFLECTIONS
from holdspace.model.policy import WINDOW
from holdspace.selection.selected import Selected, is_of_the_bank

MAX_STATEMENTS = 80
MAX_USED = 2000
# The models expect turns to alternate, so this stands where a held reply would.
LISTENING = "Mm-hmm."


class Utterance(BaseModel):
    text: str
    embedding: str  # float16 in base64

    @classmethod
    def of(cls, text: str, vector: np.ndarray, **fields: int) -> Self:
        return cls(text=text, embedding=base64.b64encode(vector.astype("<f2").tobytes()).decode(), **fields)

    @property
    def vector(self) -> np.ndarray:
        return np.frombuffer(base64.b64decode(self.embedding), dtype="<f2").astype(np.float32)


class Statement(Utterance):
    """A sentence that the client wrote."""

    turn: int
    asks: bool = False


class Sent(BaseModel):
    """The agent's last answer."""

    move: str | None = None
    assumes: tuple[str, ...] = ()
    asks: bool = False
    held: bool = False  # for a reviewer, so the client has not seen it


class Memory(BaseModel):
    turn: int = 0
    history: list[Utterance] = Field(default_factory=list)  # client and counsellor in turn
    statements: list[Statement] = Field(default_factory=list)
    denied: list[Statement] = Field(default_factory=list)  # assumptions that the client corrected
    absent: list[str] = Field(default_factory=list)  # relations that they have said they do not have
    used: list[str] = Field(default_factory=list)  # ids of the replies sent
    last: Sent = Sent()
    returned_at: int = 0  # the turn that ended the last long absence
    questions_in_a_row: int = 0
    questions: int = 0
    reflections: int = 0

    @property
    def last_said(self) -> str:
        """By the agent or a reviewer."""
        return self.history[-1].text if self.history and not self.last.held else ""

    def count(self, sent: Selected) -> None:
        asks, parts = "?" in sent.text, (sent, sent.then) if sent.then else (sent,)
        self.used += [part.reply_id for part in parts if part.move and is_of_the_bank(part.reply_id)]
        self.last = Sent(move=parts[-1].move, assumes=sent.why.assumptions if sent.why else (), asks=asks)
        self.questions_in_a_row = self.questions_in_a_row + 1 if asks else 0
        probes = self.last.move not in (None, "opening", "repair") and not parts[-1].reply_id.startswith("guide:")
        self.questions += asks and probes
        self.reflections += sent.move in REFLECTIONS

    def trim(self) -> None:
        """Keep the record the same size however long the conversation runs."""
        del self.history[:-WINDOW], self.statements[:-MAX_STATEMENTS], self.denied[:-MAX_STATEMENTS]
        del self.used[:-MAX_USED]
