"""What a format's reader yields, and who the speakers are."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from holdspace.corpus.conversation import Role
from holdspace.files.records import fold

_CLIENT = ("client", "patient", "user", "usr", "seeker", "speaker", "caller", "texter", "help_seeker", "service_user")
_COUNSELLOR = (
    "counsellor",
    "counselor",
    "therapist",
    "assistant",
    "sys",
    "supporter",
    "listener",
    "coach",
    "bot",
    "gpt",
)
ROLE_WORDS: dict[str, Role] = {**dict.fromkeys(_CLIENT, "client"), **dict.fromkeys(_COUNSELLOR, "counsellor")}
SESSION = re.compile(r"(?:session|conversation|call|chat)\W{1,3}\d.*", re.IGNORECASE)
MACHINERY = ("system", "developer", "tool", "function")
# "Therapist 2" and "Client (Jo)" have roles. "Speaker 1" is how a transcriber numbers voices.
_QUALIFIED = re.compile(r"(?!speaker)([a-z]+)_?(?:\d+|\(.*\))|.*\((\w+)\)")


@dataclass(frozen=True)
class RawTurn:
    line: int
    speaker: str
    text: str
    conversation: str = ""  # empty for the file's only one
    label: str | None = None
    poor_practice: bool = False
    record: int = 0  # keeps apart two conversations that have one id
    when: str = ""  # as the file spells it


class Aside(NamedTuple):
    """Something in a file that is no message."""

    line: int
    reason: str


class Parsed(NamedTuple):
    form: str
    entries: list[RawTurn | Aside]


@dataclass(frozen=True)
class Hints:
    """What the operator says where a file does not."""

    counsellors: tuple[str, ...] = ()
    clients: tuple[str, ...] = ()
    speaker_column: str | None = None
    text_column: str | None = None
    conversation_column: str | None = None

    def stated_role(self, speaker: str) -> Role | None:
        name = fold(speaker).rstrip(":._")
        for spelling in (name, re.sub(r"_?\([^()]*\)$", "", name)):  # "Sam Lee (Host)" is Sam Lee
            if spelling in map(fold, self.counsellors):
                return "counsellor"
            if spelling in map(fold, self.clients):
                return "client"
        qualified = _QUALIFIED.fullmatch(name)
        return ROLE_WORDS.get(qualified[1] or qualified[2] if qualified else name)

    def roles(self, speakers: set[str]) -> dict[str, Role | None]:
        """Of one conversation. Where flags name only one side, and that side is present, the rest are the other."""
        stated, rest = {speaker: self.stated_role(speaker) for speaker in speakers}, None
        if self.counsellors and not self.clients and "counsellor" in stated.values():
            rest = ROLE_WORDS["client"]
        elif self.clients and not self.counsellors and "client" in stated.values():
            rest = ROLE_WORDS["counsellor"]
        return {speaker: role or rest for speaker, role in stated.items()}
