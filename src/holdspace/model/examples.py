"""Conversations as arrays. An example is a counsellor's turn that has a turn before it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.corpus.conversation import Conversation
from holdspace.model.policy import WINDOW
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.encoder import Encoder

NO_TURN = -1


def count_examples(conversation: Conversation) -> int:
    return sum(turn.role == "counsellor" for turn in conversation.merged().turns[1:])


@dataclass(frozen=True)
class Examples:
    turns: Encoded
    replies: np.ndarray  # (n,) rows of `turns`
    windows: np.ndarray  # (n, WINDOW) rows of the turns before each reply, latest first
    following: np.ndarray  # (n,) row of the turn after each reply
    conversations: np.ndarray  # (n,)
    labels: Sequence[str | None]
    spoken: np.ndarray  # (n,) turns before each reply

    @classmethod
    def of(cls, conversations: Sequence[Conversation], encoder: Encoder) -> "Examples":
        texts: list[str] = []
        replies, windows, following, owners, labels, spoken = [], [], [], [], [], []
        for number, conversation in enumerate(conversations):
            turns, start = conversation.merged().turns, len(texts)
            texts += [turn.text for turn in turns]
            for row, turn in enumerate(turns[1:], start + 1):
                if turn.role == "counsellor":
                    replies.append(row)
                    windows.append([at if at >= start else NO_TURN for at in range(row - 1, row - 1 - WINDOW, -1)])
                    following.append(row + 1 if row + 1 < len(texts) else NO_TURN)
                    owners.append(number)
                    labels.append(turn.label)
                    spoken.append(row - start)
        encoded = Encoded.of(texts, encoder.embed_all(texts))
        rows = np.array(replies), np.array(windows), np.array(following), np.array(owners)
        return cls(encoded, *rows, labels, np.array(spoken))

    def __len__(self) -> int:
        return len(self.replies)

    def reply_turns(self) -> Encoded:
        return self.turns.take(self.replies)

    def history(self, example: int) -> Encoded:
        window = self.windows[example]
        return self.turns.take(window[window != NO_TURN][::-1])

    def exchanges(self) -> tuple[list[str], list[str]]:
        """What the client said, and what the counsellor answered."""
        return [self.turns.texts[row] for row in self.windows[:, 0]], [self.turns.texts[row] for row in self.replies]

    def features(self, mean: np.ndarray) -> np.ndarray:
        """Of every turn, and then a row of zeros for NO_TURN to index."""
        return np.pad(self.turns.features(mean), ((0, 1), (0, 0)))
