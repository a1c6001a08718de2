"""What the agent has noted of a person, and where a guide stands. Both are stored with the context."""

from pydantic import BaseModel, Field

MOST_NOTES = 60
# The kinds of note about a person in the client's life. `script.NOTED` has the others.
PRESENT, ABSENT, DIED = PEOPLE = ("in their life", "not in their life", "has died")


class Note(BaseModel):
    kind: str
    text: str  # the client's own words
    about: str = ""  # a relation, or what was scored
    turn: int
    asked: bool = False  # it answers a guide's question, so its kind is certain


class Progress(BaseModel):
    guide: str
    step: str | None = None  # None while it is only on offer
    asked: str = ""  # the guide waits for an answer only if these were the last words that the client was sent
    said: dict[str, Note] = Field(default_factory=dict)  # by step
    values: dict[str, int] = Field(default_factory=dict)
    misses: int = 0  # messages since the question that did not answer it
