"""The approved replies, made ready for one model."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from holdspace.bank.actions import ACTIONS, family, usual_action
from holdspace.bank.reply import NEAR_DUPLICATE, Reply
from holdspace.files.records import fold
from holdspace.files.writing import digest
from holdspace.model.action import Action
from holdspace.model.model import Model
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.relations import relations
from holdspace.selection.steering import ENDORSEMENT, steered

# A reply of these moves keeps to its place even if it has no cue.
_IMPLIED_CUES = {"opening": "greeting", "closing": "goodbye", "repair": "correction", "suggestion": "advice"}


class TextSets:
    """Some texts for each reply, embedded once however many replies share them."""

    def __init__(self, sets: Sequence[Sequence[str]], encoder: Encoder) -> None:
        self.texts = list(dict.fromkeys(text for own in sets for text in own))
        self.vectors = encoder.embed_stored(self.texts)
        self.places = {text: at for at, text in enumerate(self.texts)}
        self.members = [np.array([self.places[text] for text in own], dtype=int) for own in sets]
        self.every = np.array([at for own in self.members for at in own], dtype=int)
        self.starts = np.cumsum([0, *map(len, sets)])[:-1]

    def cosines(self, rows: np.ndarray, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of these replies' texts with `vectors`, and where each reply's start, as `reduceat` takes them."""
        own = [self.members[row] for row in rows]
        return self.vectors[np.concatenate(own)] @ vectors.T, np.cumsum([0, *map(len, own)])[:-1]


class BankIndex:
    def __init__(self, replies: Sequence[Reply], model: Model, encoder: Encoder) -> None:
        self.replies, self.model, self.encoder = replies, model, encoder
        self.digest = digest(*(reply.id + reply.digest for reply in replies))
        self.rows = {reply.id: row for row, reply in enumerate(replies)}
        self.by_text = {reply.text: reply for reply in replies}
        self.moves = np.array([reply.move for reply in replies], dtype=str)
        self.cues = np.array([reply.cue or _IMPLIED_CUES.get(reply.move, "") for reply in replies], dtype=str)
        self.asks = np.array([reply.asks for reply in replies], dtype=bool)
        self.endorses = np.array([reply.endorses for reply in replies], dtype=bool)
        self.general = np.array([not reply.assumes for reply in replies], dtype=bool)
        self.lengths = np.array([len(reply.text.split()) for reply in replies], dtype=int)

        # What a reply answers is shown by its examples and assumptions, or failing both by its own words.
        prompts = [(*reply.examples, *reply.assumes) or (reply.text,) for reply in replies]
        self.prompts = TextSets(prompts, encoder)
        self.claims = TextSets([reply.assumes or (reply.text,) for reply in replies], encoder)
        self.terms = model.tfidf([" ".join(own) for own in prompts])

        texts = [reply.text for reply in replies]
        encoded = Encoded.of(texts, encoder.embed_stored(texts))
        actions = model.recognise(encoded, [reply.move for reply in replies], [reply.action for reply in replies])
        foreseen = model.foresee(Encoded.of(self.prompts.texts, self.prompts.vectors))
        answered = np.array([foreseen[own].mean(axis=0) for own in self.prompts.members]) if len(foreseen) else None
        self.candidates = model.prepare(encoded, actions, answered)
        self.kinds = np.array([_kind(r, model.actions[at]) for r, at in zip(replies, actions, strict=True)], dtype=int)
        self._twins: dict[int, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.replies)

    def embed(self, text: str) -> np.ndarray:
        """Of something that the agent says."""
        reply = self.by_text.get(text)
        return self.candidates.vectors[self.rows[reply.id]] if reply else self.encoder.embed_often(text)

    def split(self, text: str) -> list[Reply]:
        """The reply or the pair of replies that `text` is, if it is the bank's."""
        halves = ((text[:at], text[at + 1 :]) for at, character in enumerate(text) if character == " ")
        found = next((parts for parts in [(text,), *halves] if all(part in self.by_text for part in parts)), ())
        return [self.by_text[part] for part in found]

    def resting_on(self, assumptions: Sequence[str]) -> np.ndarray:
        """Which replies assume some of these, and nothing else."""
        among = np.zeros(len(self.claims.texts), dtype=bool)
        among[[self.claims.places[text] for text in assumptions if text in self.claims.places]] = True
        return np.logical_and.reduceat(among[self.claims.every], self.claims.starts)

    def mentioning(self, people: Sequence[str]) -> np.ndarray:
        """Which replies speak of one of these relations, or assume something of them."""
        if not people:
            return np.zeros(len(self), dtype=bool)
        return np.array([not own.isdisjoint(people) for own in self._people])

    @cached_property
    def _people(self) -> list[set[str]]:
        return [{*relations(" ".join([reply.text, *reply.assumes]))} for reply in self.replies]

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


def _kind(reply: Reply, recognised: Action) -> int:
    """Its place in ACTIONS, whatever the bundle's actions are."""
    agrees = recognised.kind and family(recognised.move) == family(reply.move)
    return [*ACTIONS].index(reply.action or (recognised.kind if agrees else usual_action(reply.move)))
