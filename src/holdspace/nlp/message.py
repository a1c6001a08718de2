"""A client's message, cut into passages and embedded once for every stage."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from holdspace.nlp.words import clauses, plain, sentences, tidy

# Past MAX_CHARACTERS, the models read the start and the end. The patterns read up to MAX_SCANNED.
MAX_CHARACTERS = 8_000
MAX_SCANNED = 100_000
MAX_SENTENCES = 96
MAX_CLAUSES = 8
# These cues get a fixed, true answer.
REQUESTS = ("minor", "medication", "erase", "human", "identity", "privacy", "diagnosis")
# What a client can say to direct a guide, or to hear the notes.
DIRECTIONS = ("leave", "resume", "skip", "no_check_in", "sum_up", "my_plan", "recall")
# What a sentence can do. docs/replies.md describes each.
TELLING = ("trouble", "good", "plain", "goal", "plan")
ASKING = ("advice", "decision", "reassurance", "why", "fact", "service", "personal", "clarify", "recap", "exercise")
KINDS = (
    *TELLING,
    *ASKING,
    *("objection", "frustration", "correction", "reliance", "goodbye"),
    *("pleasantry", "greeting", "opener", "presence", "thanks", "yes", "no", "unsure"),
)
LIKELY = 0.4  # the probability at which a message counts as of a kind
# These hold only if they are the whole message: "Hi, I lost my job" is no greeting.
BARE = {"greeting": 8, "pleasantry": 16, "thanks": 25, "yes": 6, "no": 6, "unsure": 9}  # most words


def _ends(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}\n{text[-most // 2 :]}"


class Message:
    def __init__(self, raw: str) -> None:
        self.scanned = _ends(tidy(_ends(raw, MAX_SCANNED)), MAX_SCANNED)  # one character can unfold into many
        self.text = _ends(self.scanned, MAX_CHARACTERS)
        self.clipped = len(self.scanned) > MAX_CHARACTERS
        self.plain = plain(self.text)
        self.length = len(self.plain.split())

    @cached_property
    def sentences(self) -> list[str]:
        found = [sentence for sentence in dict.fromkeys(sentences(self.text)) if plain(sentence)]
        return found if len(found) <= MAX_SENTENCES else found[: MAX_SENTENCES // 2] + found[-MAX_SENTENCES // 2 :]


@dataclass(frozen=True)
class Passages:
    """The whole message first, and then its sentences if it has several."""

    texts: list[str]
    vectors: np.ndarray
    lengths: np.ndarray  # in words
    sentences: range  # their places

    @classmethod
    def of(cls, message: Message, embed: Callable[[str], np.ndarray]) -> "Passages":
        texts = list(dict.fromkeys([message.text, *message.sentences]))
        vectors, lengths = np.array([*map(embed, texts)]), np.array([len(text.split()) for text in texts])
        return cls(texts, vectors, lengths, range(len(texts) > 1, len(texts)))

    def with_clauses(self, embed: Callable[[str], np.ndarray]) -> "Passages":
        """A run-on sentence says several things, and its embedding is close to none of them."""
        found = dict.fromkeys(clause for sentence in self.texts[1:] or self.texts for clause in clauses(sentence))
        new = [clause for clause in found if clause not in self.texts][-MAX_CLAUSES:]
        lengths = np.array([*self.lengths, *(len(clause.split()) for clause in new)])
        return Passages(self.texts + new, np.array([*self.vectors, *map(embed, new)]), lengths, self.sentences)


@dataclass(frozen=True)
class Arrival:
    """How a message came, if not as new text."""

    edited: bool = False
    late: bool = False  # kept through an outage
    overtaken: bool = False  # late, and written before the last reply, which it therefore does not answer
    attachment: str = ""  # what came that is not text, such as "voice note"

    @property
    def aside(self) -> bool:
        """Such a message is scanned for danger, and gets no ordinary reply."""
        return self.edited or self.late


AS_TEXT = Arrival()


@dataclass(frozen=True)
class Reading:
    """All that is known of a message from itself and the turn that it answers."""

    message: Message
    cue: str | None  # a request that it makes, or else the kind that most calls for an answer
    foreign: bool
    passages: Passages | None = None  # None where no model has read it
    arrival: Arrival = AS_TEXT
    kinds: Mapping[str, float] = field(default_factory=dict)  # the probability that some sentence is of each
    by_sentence: Sequence[Mapping[str, float]] = ()  # the same, for each of the message's sentences
    requests: Sequence[str] = ()  # all that it makes; `cue` is the first
    direction: str | None = None

    @property
    def questions(self) -> list[str]:
        """The sentences that ask something."""
        read = zip(self.message.sentences, self.by_sentence, strict=False)
        return [sentence for sentence, kinds in read if max(kinds[kind] for kind in ASKING) >= LIKELY]
