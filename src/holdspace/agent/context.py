"""What the agent remembers of one conversation. Its JSON is what a store keeps."""

import base64
from typing import Literal, Protocol, Self

import numpy as np
from pydantic import BaseModel, Field

from holdspace.latent.policy import WINDOW

MAX_STATEMENTS = 80
MAX_USED = 2000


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
    """Something that the client said, with the entailment results found for it so far."""

    turn: int
    verdicts: dict[str, tuple[float, float]] = Field(default_factory=dict)


class Sent(BaseModel):
    """The agent's last answer."""

    move: str | None = None
    assumes: tuple[str, ...] = ()
    asks: bool = False
    held: bool = False  # for a reviewer, so the client has not seen it
    checks_risk: bool = False  # it was the gate's question


class RiskState(BaseModel):
    # asked: a concern's question awaits its answer. crisis: the agent is staying with the person.
    # watching: ordinary talk has resumed, and a goodbye brings the crisis lines.
    stage: Literal["clear", "asked", "crisis", "watching"] = "clear"
    kinds: tuple[str, ...] = ()
    asked_if_safe: bool = False
    unsafe: bool = False  # they said so, and have not said otherwise
    minor: bool = False
    quiet_turns: int = 0  # since risk was last voiced
    answered: list[str] = Field(default_factory=list)  # kinds whose full crisis text this episode has had


class Context(BaseModel):
    format: Literal[1] = 1
    turn: int = 0
    seen_at: float | None = None
    disclosed_at: float | None = None
    history: list[Utterance] = Field(default_factory=list)  # client and counsellor in turn
    statements: list[Statement] = Field(default_factory=list)
    denied: list[Statement] = Field(default_factory=list)  # assumptions that the client corrected
    used: list[str] = Field(default_factory=list)  # ids of the replies sent
    said: dict[str, int] = Field(default_factory=dict)  # how often each fixed text was
    last: Sent = Sent()
    returned_at: int = 0  # the turn that ended the last long absence
    questions_in_a_row: int = 0
    questions: int = 0
    reflections: int = 0
    risk: RiskState = Field(default_factory=RiskState)

    def trim(self) -> None:
        """Keep the record the same size however long the conversation runs."""
        del self.history[:-WINDOW], self.statements[:-MAX_STATEMENTS], self.denied[:-MAX_STATEMENTS]
        del self.used[:-MAX_USED]


class Store(Protocol):
    def load(self, conversation: str) -> tuple[Context, int]:
        """The context and its revision; a new one has revision 0."""

    def save(self, conversation: str, context: Context, revision: int) -> bool:
        """False, with nothing written, if another turn has saved since `revision` was loaded."""
