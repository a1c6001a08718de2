"""What the agent remembers of one conversation. Its JSON is what a store keeps."""

import threading
from typing import Literal, Protocol

from pydantic import Field

from holdspace.safety.risk import RiskState
from holdspace.selection.memory import Memory


class Context(Memory):
    format: Literal[1] = 1
    seen_at: float | None = None
    disclosed_at: float | None = None
    said: dict[str, int] = Field(default_factory=dict)  # how often each fixed text was
    risk: RiskState = Field(default_factory=RiskState)


class Store(Protocol):
    def load(self, conversation: str) -> tuple[Context, int]:
        """The context and its revision; a new one has revision 0."""

    def save(self, conversation: str, context: Context, revision: int) -> bool:
        """False, with nothing written, if another turn has saved since `revision` was loaded."""


class MemoryStore:
    """Contexts that last as long as the process."""

    def __init__(self) -> None:
        self._saved: dict[str, tuple[Context, int]] = {}
        self._lock = threading.Lock()

    def load(self, conversation: str) -> tuple[Context, int]:
        context, revision = self._saved.get(conversation, (Context(), 0))
        return context.model_copy(deep=True), revision

    def save(self, conversation: str, context: Context, revision: int) -> bool:
        with self._lock:
            if conversation in self._saved and self._saved[conversation][1] != revision:
                return False
            self._saved[conversation] = context.model_copy(deep=True), revision + 1
            return True
