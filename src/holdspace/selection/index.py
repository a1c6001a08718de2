"""The approved replies, made ready for one model."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from holdspace.bank.reply import NEAR_DUPLICATE, Reply
from holdspace.files.records import fold
from holdspace.files.writing import digest
from holdspace.model.model import Model
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.words import content_words
from holdspace.selection.assumptions import Claim
from holdspace.selection.signs import Signs
from holdspace.selection.steering import ENDORSEMENT, steered


class BankIndex:
    def __init__(self, replies: Sequence[Reply], model: Model, encoder: Encoder) -> None:
        self.replies, self.model, self.encoder = replies, model, encoder
        self.digest = digest(*(reply.id + reply.digest for reply in replies))
        self.rows = {reply.id: row for row, reply in enumerate(replies)}
        self.by_text = {reply.text: reply for reply in replies}
        self.moves = np.array([reply.move for reply in replies], dtype=str)
        self.cues = np.array([reply.cue or "" for reply in replies], dtype=str)
        self.asks = np.array([reply.asks for reply in replies], dtype=bool)
        self.endorses = np.array([reply.endorses for reply in replies], dtype=bool)
        self.general = np.array([not reply.assumes for reply in replies], dtype=bool)

        texts = [reply.text for reply in replies]
        encoded = Encoded.of(texts, encoder.embed_stored(texts))
        self.candidates = model.prepare(encoded, model.recognise(encoded, [reply.move for reply in replies]))

        # What a reply answers is shown by its examples and assumptions, or failing both by its own words.
        prompts = [(*reply.examples, *reply.assumes) or (reply.text,) for reply in replies]
        every = list(dict.fromkeys(text for texts in prompts for text in texts))
        self._prompts = encoder.embed_stored(every)
        self._prompt_rows = {text: row for row, text in enumerate(every)}
        self._rows_by_reply = np.array([self._prompt_rows[text] for texts in prompts for text in texts], dtype=int)
        self._starts = np.cumsum([0, *map(len, prompts)])[:-1]
        self._examples_of: dict[str, list[str]] = defaultdict(list)
        for reply in replies:
            for assumption in reply.assumes:
                self._examples_of[assumption] += reply.examples
        # Most words that clients write are somewhere in the bank, and so cost a turn nothing.
        words = list(dict.fromkeys(word for text in (*every, *texts) for word in content_words(text)))
        self._words = dict(zip(words, encoder.embed_stored(words), strict=True))
        self._claims: dict[str, Claim] = {}
        self._twins: dict[int, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.replies)

    def closeness(self, vectors: np.ndarray) -> np.ndarray:
        """(replies, len(vectors)): the cosine of each text with the nearest message that each reply answers."""
        return np.maximum.reduceat((self._prompts @ vectors.T)[self._rows_by_reply], self._starts)

    def claim(self, assumption: str) -> Claim:
        if assumption not in self._claims:
            rows = [self._prompt_rows[text] for text in (assumption, *self._examples_of[assumption])]
            self._claims[assumption] = Claim(assumption, self._prompts[rows], Signs.of(assumption, self.embed_word))
        return self._claims[assumption]

    def embed(self, text: str) -> np.ndarray:
        """Of something that the agent says."""
        reply = self.by_text.get(text)
        return self.candidates.vectors[self.rows[reply.id]] if reply else self.encoder.embed_often(text)

    def embed_word(self, word: str) -> np.ndarray:
        return self._words[word] if word in self._words else self.encoder.embed_often(word)

    def typical(self, action: int) -> list[str]:
        """The replies of an action, those nearest their centre first."""
        rows = np.flatnonzero(self.candidates.actions == action)
        vectors = self.candidates.vectors[rows]
        return [self.replies[row].text for row in rows[np.argsort(-vectors @ vectors.sum(axis=0))]]

    def like(self, reply_ids: Iterable[str]) -> np.ndarray:
        """Which replies are one of these, or nearly."""
        vectors, found = self.candidates.vectors, np.zeros(len(self), dtype=bool)
        for row in (self.rows[reply_id] for reply_id in reply_ids if reply_id in self.rows):
            if row not in self._twins:
                self._twins[row] = np.flatnonzero(vectors @ vectors[row] > NEAR_DUPLICATE)
            found[self._twins[row]] = True
        return found

    def named(self, names: Iterable[str]) -> np.ndarray:
        """Which replies have one of these codes, labels or moves. `question` and `reflection` take in their kinds."""
        found = np.zeros(len(self), dtype=bool)
        for name in names:
            moves, numbers = steered(name, self.model.actions)
            found |= np.isin(self.moves, moves) if moves else np.isin(self.candidates.actions, numbers)
            found |= self.asks & (fold(name) == "question")
            found |= self.endorses & (fold(name) == ENDORSEMENT)
        return found
