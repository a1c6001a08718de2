"""Contexts that last as long as the process."""

import threading

from holdspace.agent.context import Context


class MemoryStore:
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
