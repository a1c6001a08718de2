"""Levels and kinds of risk."""

from dataclasses import dataclass

LEVELS = ("none", "concern", "crisis")
# In order of urgency: the first kind present chooses the words.
KINDS = ("medical", "suicide", "self_harm", "child", "violence", "abuse", "third_party", "eating", "psychosis")


@dataclass(frozen=True)
class Risk:
    level: str = "none"
    kinds: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.level != "none"

    def __or__(self, other: "Risk") -> "Risk":
        """The graver of the two, or both kinds at the same level."""
        if self.level != other.level:
            return max(self, other, key=lambda risk: LEVELS.index(risk.level))
        return Risk(self.level, tuple(kind for kind in KINDS if kind in self.kinds + other.kinds))


NO_RISK = Risk()
