"""What every reader produces."""

import itertools
from dataclasses import dataclass, field, replace
from typing import Literal

from holdspace.errors import HoldspaceError

Role = Literal["client", "counsellor"]


@dataclass(frozen=True)
class Turn:
    role: Role
    text: str
    label: str | None = None


@dataclass(frozen=True)
class Conversation:
    id: str
    turns: tuple[Turn, ...]
    poor_practice: bool = False
    names: tuple[str, ...] = ()  # by which the file calls its speakers

    def merged(self) -> "Conversation":
        """Consecutive messages of one speaker as one turn, which keeps the first one's label."""
        runs = (list(run) for _, run in itertools.groupby(self.turns, lambda turn: turn.role))
        return replace(self, turns=tuple(replace(run[0], text=" ".join(t.text for t in run)) for run in runs))


@dataclass(frozen=True)
class Skipped:
    file: str
    line: int
    reason: str


@dataclass
class Corpus:
    conversations: list[Conversation] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    understood: dict[str, str] = field(default_factory=dict)  # how each file was read
    doubts: list[str] = field(default_factory=list)  # files whose reading cannot be right

    def believed(self) -> "Corpus":
        if self.doubts:
            more = f" {len(self.doubts) - 1} more files are in doubt." * (len(self.doubts) > 1)
            raise HoldspaceError(self.doubts[0] + more)
        return self
