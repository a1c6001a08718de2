"""What the agent remembers of one conversation. Its JSON is what a store keeps."""

import threading
from collections import OrderedDict
from typing import Literal, Protocol

from pydantic import Field

from holdspace.agent.notes import Note, Progress
from holdspace.safety.risk import RiskState, graver
from holdspace.selection.memory import Memory

MOST_SPARE = 10_000  # conversations


class Context(Memory):
    format: Literal[1] = 1
    seen_at: float | None = None
    disclosed_at: float | None = None
    said: dict[str, int] = Field(default_factory=dict)  # how often each fixed text was
    risk: RiskState = Field(default_factory=RiskState)
    notes: list[Note] = Field(default_factory=list)
    unquotable: list[int] = Field(default_factory=list)  # turns at which there was a risk
    guide: Progress | None = None
    offered: list[str] = Field(default_factory=list)  # guides
    check_in: bool = False  # they have asked for one, and not had it
    # The turns at which a guide was last offered or ended, the notes said back, and a plan asked after.
    offered_at: int = 0
    recapped_at: int = 0
    followed_up: int = 0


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


class SpareStore:
    """Keeps a crisis going while the real store fails. It holds none of a client's words."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[Context, bool]] = OrderedDict()  # and whether the real store lacks it
        self._lock = threading.Lock()

    def load(self, conversation: str) -> tuple[Context, int]:
        return self._kept.get(conversation, (Context(), False))[0].model_copy(deep=True), 0

    def save(self, conversation: str, context: Context, revision: int) -> bool:
        self._keep(conversation, context, unsaved=True)
        return True

    def mirror(self, conversation: str, context: Context) -> None:
        """What the real store has just saved."""
        self._keep(conversation, context, unsaved=False)

    def catch_up(self, conversation: str, saved: Context) -> None:
        """Add what the real store has missed."""
        context, unsaved = self._kept.get(conversation, (None, False))
        if context and unsaved:
            saved.risk = graver(context.risk.model_copy(deep=True), saved.risk)
            saved.seen_at = max(saved.seen_at or 0, context.seen_at or 0)

    def _keep(self, conversation: str, context: Context, unsaved: bool) -> None:
        with self._lock:
            self._kept.pop(conversation, None)
            if context.risk.listening:
                wordless = context.model_dump(include={"turn", "seen_at", "disclosed_at", "said", "risk"})
                self._kept[conversation] = Context(**wordless), unsaved
            if len(self._kept) > MOST_SPARE:
                self._kept.popitem(last=False)
