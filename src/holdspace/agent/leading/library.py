"""The approved guides and signposts, following their files, and which of them a message asks for."""

import logging
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from holdspace.bank.bank import fingerprint
from holdspace.bank.script import Guide, Script, Signpost
from holdspace.bank.scripts import FOLDERS, sendable_scripts
from holdspace.nlp.encoder import Encoder

logger = logging.getLogger(__name__)
S = TypeVar("S", bound=Script)


class Library:
    def __init__(self, bank: Path, encoder: Encoder) -> None:
        self._bank, self._encoder, self._lock = bank, encoder, threading.Lock()
        self._fingerprint: object = None
        self._scripts: list[Script] = []
        self._vectors: dict[str, np.ndarray] = {}
        self._current()

    def guides(self) -> dict[str, Guide]:
        return {script.id: script for script in self._current() if isinstance(script, Guide)}

    def signposts(self) -> list[Signpost]:
        return [script for script in self._current() if isinstance(script, Signpost)]

    def nearest(self, scripts: Iterable[S], said: np.ndarray) -> tuple[S | None, float]:
        """The one whose examples are most like any of these vectors, and the cosine."""
        known = self._vectors
        found = ((own, float((known[own.id] @ said.T).max(initial=0))) for own in scripts if own.id in known)
        return max(found, key=lambda pair: pair[1], default=(None, 0))

    def _current(self) -> Sequence[Script]:
        with self._lock:
            if (found := [fingerprint(self._bank / name) for name in FOLDERS]) != self._fingerprint:
                self._scripts, self._fingerprint = sendable_scripts(self._bank, faults := list[str]()), found
                self._vectors = {own.id: self._encoder.embed_stored(own.examples) for own in self._scripts}
                for fault in faults:
                    logger.error("Guides or signposts are withheld: %s", fault)
            return self._scripts
