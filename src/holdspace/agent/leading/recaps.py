"""Saying the notes back, in the client's words and the approved frames."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from holdspace.agent.cues import ASKS_BACK
from holdspace.agent.leading.moment import Moment
from holdspace.agent.leading.noting import is_decided
from holdspace.agent.leading.quoting import Quoter
from holdspace.agent.notes import Note
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.relations import relations
from holdspace.nlp.words import content_words, plain
from holdspace.selection.selected import Alternative
from holdspace.selection.statements import Statements

MATTERS, PLANS, RECALLED = 3, 3, 2  # the most that one answer quotes
TRIED = 8  # sentences of one kind that are checked for quoting
ABOUT = 0.4  # the likeness at which a sentence is on the subject asked after
SAME = 0.75  # the cosine at which two sentences make one point
_SUBJECT = re.compile(r"\b(?:about|regarding|re|remember|mention(?:ed)?) (?!what|when|me\b)(.+)")
_ASKING_BACK = {"told", "tell", "said", "say", "remember", "earlier", "before", "again", "you", "even", "just"}
_OF_THE_PLAN = ("goal", "reason", "options", "plan", "when", "obstacle", "backup")
ACTION = "reflecting the situation"


@dataclass(frozen=True)
class Recaps:
    encoder: Encoder
    quoter: Quoter

    def asked_for(self, moment: Moment) -> Alternative | None:
        direction = moment.reading.direction
        if direction == "my_plan":
            matters = [] if _noted(moment, "plan") else self._matters(moment, RECALLED)
            return self._recap(moment, [*matters, *self._plan(moment, "no_plan")])
        if direction == "recall" and (subject := _subject(moment.reading.message.sentences)):
            return self._recap(moment, self._recall(moment, subject))
        if direction not in ASKS_BACK:
            return None
        said = [*self._matters(moment, MATTERS), *self._plan(moment)]
        return self._recap(moment, [moment.text("sum_up"), *said] if said else [moment.text("no_notes")])

    def at_the_close(self, moment: Moment) -> Alternative | None:
        """What they mean to do, or else what they want or came with."""
        said = self._said(moment, ("plan", "when")) or self._said(moment, ("goal",)) or self._matters(moment, 1)
        return self._recap(moment, [moment.text("before_you_go"), *said]) if said else None

    def quote(self, moment: Moment, kind: str) -> str | None:
        """The latest note of a kind."""
        return next(self._quotes(moment, reversed(_noted(moment, kind))), None)

    def _recap(self, moment: Moment, said: list[str]) -> Alternative:
        moment.context.recapped_at = moment.context.turn
        return replace(moment.part(" ".join(said), "text:recap", ACTION), move="summary")

    def _plan(self, moment: Moment, otherwise: str = "") -> list[str]:
        said = self._said(moment, _OF_THE_PLAN)
        scores = [f"{note.about} “{note.text}”" for note in _noted(moment, "score")]
        said += [moment.text("noted_scores", _listed(scores))] if scores else []
        if otherwise and not self.quote(moment, "plan"):
            said.append(moment.text("not_repeated" if _noted(moment, "plan") else otherwise))
        return said

    def _said(self, moment: Moment, kinds: Iterable[str]) -> list[str]:
        said = []
        for kind in kinds:
            # An answer to "what will you do?" comes before whatever else sounded like a plan.
            best = sorted(_noted(moment, kind), key=lambda note: (not note.asked, -note.turn))
            for key, notes in ((kind, filter(is_decided, best)), ("also", itertools.filterfalse(is_decided, best))):
                quotes = [*itertools.islice(self._quotes(moment, notes), PLANS if key == "plan" else 1)]
                said += [moment.text(f"noted_{key}", _listed(quotes))] if quotes else []
        return said

    def _matters(self, moment: Moment, most: int) -> list[str]:
        """What they came with, and then the fullest sentences, in the order that they were said."""
        notes = _noted(moment, "matter")
        fullest = sorted(notes, key=lambda note: -min(len(content_words(note.text)), 9) - 4 * (note is notes[0]))
        quotes = [*itertools.islice(self._quotes(moment, fullest), most)]
        quotes.sort(key=lambda quote: next(at for at, note in enumerate(notes) if plain(note.text) == plain(quote)))
        return [moment.text("noted_matter", _listed(quotes))] if quotes else []

    def _recall(self, moment: Moment, subject: str) -> list[str]:
        statements = Statements(moment.context)
        wanted, people = {word[:5] for word in content_words(subject)}, relations(subject).keys()

        def likeness(at: int) -> float:
            text = statements.standing[at].text
            shared = wanted & {word[:5] for word in content_words(text)} or people & relations(text).keys()
            return 0 if people and not shared else float(cosines[at]) + ABOUT * bool(shared)

        cosines = statements.vectors @ self.encoder.embed(subject)
        earlier = [at for at, own in enumerate(statements.standing) if statements.ages[at] and not own.asks]
        found = [statements.standing[at] for at in sorted(earlier, key=likeness, reverse=True) if likeness(at) >= ABOUT]
        notes = (Note(kind="matter", text=own.text, turn=own.turn) for own in found)
        if quotes := [*itertools.islice(self._quotes(moment, notes), RECALLED)]:
            return [moment.text("noted_matter", _listed(quotes))]
        return [moment.text("not_repeated" if found else "not_noted")]

    def _quotes(self, moment: Moment, notes: Iterable[Note]) -> Iterator[str]:
        made: list[np.ndarray] = []
        for note in itertools.islice(notes, TRIED):
            vector = self.encoder.embed(note.text)
            if all(vector @ other < SAME for other in made) and (
                quote := self.quoter(moment.context, note.text, note.turn)
            ):
                made.append(vector)
                yield quote


def _noted(moment: Moment, kind: str) -> list[Note]:
    return [note for note in moment.context.notes if note.kind == kind]


def _subject(sentences: list[str]) -> str:
    found = (match[1] for sentence in reversed(sentences) if (match := _SUBJECT.search(plain(sentence))))
    words = next(found, "").rpartition(" about ")[2].split()
    return " ".join(kept) if content_words(" ".join(kept := [w for w in words if w not in _ASKING_BACK])) else ""


def _listed(quotes: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(quotes[:-1]), quotes[-1]]))
