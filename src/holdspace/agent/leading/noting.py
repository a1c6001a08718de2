"""Taking notes: the matters raised, who is in the person's life, and what they want and mean to do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from scipy.special import expit

from holdspace.agent.context import Context
from holdspace.agent.notes import ABSENT, DIED, MOST_NOTES, PEOPLE, PRESENT, Note
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.message import ASKING, LIKELY, Reading
from holdspace.nlp.relations import relations, with_kinds
from holdspace.nlp.verifier import Verifier
from holdspace.nlp.words import content_words, plain
from holdspace.selection.ranking import HOLDS
from holdspace.selection.statements import A_DEATH, MISREAD

SURE = 0.6  # that a sentence is a goal or a plan
MOST_SENTENCES, MOST_CHECKED = 12, 2  # of one message that are noted, and that the verifier reads
NEAR_A_DEATH = 0.22  # cosine
_NEGATION = re.compile(r"\b(no|not|dont|havent|never|aint|without)\b")
A_TIME = re.compile(
    r"\b(tomorrow|tonight|today|(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(this|next) (morning|afternoon|evening|week\w*)|at the weekend|\d ?[ap]m)\b",
    re.IGNORECASE,
)
_INTENT = re.compile(r"\b(ill|i will|i shall|(im|i am) going to|gonna|my plan|i (plan|mean|intend) to|decided to)\b")
_MAYBE = re.compile(r"\b(i (could|can|might|may)|^might|^could)\b")
_A_FEAR = re.compile(r"\b(worr\w+|scared|afraid|what if)\b.{0,20}\b(ill|i (will|might|could)|gonna|going to)\b")
_NO_STEP = re.compile(r"(maybe )?if\b|(its|it is|theres|there is|he|she|they)\b(?!.*\b(i|ill|im)\b)")
_A_WISH = re.compile(
    r"\b(want\w*|wanna|wish|hope|hoping|need|goal|aim|trying to|(id|would|should) (\w+ )?(like|love))\b"
)
_NO_STATEMENT = (*ASKING, "frustration", "thanks", "goodbye", "pleasantry", "presence", "opener", "objection")
_OF_A_PLAN = ("plan", "when", "obstacle", "backup")


def keep(context: Context, note: Note) -> None:
    """Only matters add up. An answer to a guide replaces the note of its kind, and a new plan all of the old one."""

    def replaced(old: Note) -> bool:
        if note.kind in PEOPLE:
            return old.kind in PEOPLE and old.about == note.about
        if note.asked and not old.asked and old.turn == note.turn and old.kind in (note.kind, "matter"):
            return note.kind != "score"
        if note.asked and note.kind == "plan":
            return old.kind in _OF_A_PLAN
        same = (old.kind, old.about) == (note.kind, note.about)
        return same and (old.text == note.text or (note.asked and note.kind != "matter"))

    context.notes = [*(old for old in context.notes if not replaced(old)), note]
    if len(context.notes) > MOST_NOTES:  # what they came with stays
        context.notes.remove(next((old for old in context.notes[3:] if not old.asked), context.notes[3]))


def is_decided(note: Note) -> bool:
    """Whether a note is surely of its kind. What only sounded like a plan is said back as no more than their words."""
    return note.asked or note.kind != "plan" or bool(_INTENT.search(plain(note.text)))


def _is_a_plan(sentence: str, kinds: Mapping[str, float]) -> bool:
    said = plain(sentence)
    if _A_FEAR.search(said) or _NO_STEP.match(said):
        return False
    if _INTENT.search(said) and not _NEGATION.search(said):
        return kinds["plan"] >= LIKELY
    return kinds["plan"] >= max(SURE, kinds["goal"]) and bool(A_TIME.search(sentence) or _MAYBE.search(said))


@dataclass(frozen=True)
class NoteTaker:
    encoder: Encoder
    verifier: Verifier

    def correct(self, context: Context, reading: Reading) -> None:
        """Take in who is and is not in their life, and drop the notes that this message takes back."""
        checks = MOST_CHECKED
        for sentence in reading.message.sentences[:MOST_SENTENCES]:
            found = {name: PRESENT for name, own in relations(sentence).items() if own}
            if checks and (claims := self._doubts(sentence, reading)):
                checks, verdicts = checks - 1, expit(self.verifier(sentence, [*claims])[:, 0])
                found |= dict(claim for claim, holds in zip(claims.values(), verdicts, strict=True) if holds >= HOLDS)
            for name, kind in found.items():
                self._note_person(context, Note(kind=kind, text=sentence, about=name, turn=context.turn))
        if reading.passages and reading.kinds.get("correction", 0) >= LIKELY:
            said = reading.passages.vectors
            context.notes = [
                note
                for note in context.notes
                if note.kind in (*PEOPLE, "score") or (said @ self.encoder.embed(note.text)).max() < MISREAD
            ]

    def take(self, context: Context, reading: Reading) -> None:
        for sentence, kinds in [*zip(reading.message.sentences, reading.by_sentence, strict=False)][:MOST_SENTENCES]:
            if max(kinds[kind] for kind in ASKING) >= LIKELY or len(content_words(sentence)) < 2:
                continue
            if _is_a_plan(sentence, kinds):
                keep(context, Note(kind="plan", text=sentence, turn=context.turn))
            elif kinds["goal"] >= SURE and _A_WISH.search(plain(sentence)):
                keep(context, Note(kind="goal", text=sentence, turn=context.turn))
            elif max(kinds["trouble"], kinds["good"]) >= LIKELY > max(kinds[kind] for kind in _NO_STATEMENT):
                keep(context, Note(kind="matter", text=sentence, turn=context.turn))

    def _doubts(self, sentence: str, reading: Reading) -> dict[str, tuple[str, str]]:
        """The claims worth the verifier's time, each with the note that it would make."""
        claims, passages = {}, reading.passages
        vector = passages.vectors[passages.texts.index(sentence)] if passages else self.encoder.embed(sentence)
        for name, own in [*relations(sentence).items()][:3]:
            if not own and _NEGATION.search(plain(sentence)):
                claims[f"I do not have a {name}"] = name, ABSENT
            if vector @ self.encoder.embed_often(A_DEATH) > NEAR_A_DEATH:
                claims[f"My {name} died"] = name, DIED
        return claims

    def _note_person(self, context: Context, note: Note) -> None:
        known = next((old.kind for old in context.notes if old.kind in PEOPLE and old.about == note.about), None)
        if note.kind == PRESENT and known in (PRESENT, DIED):
            return
        if note.kind == ABSENT:
            gone = {*with_kinds(note.about)}
            context.notes = [old for old in context.notes if not any(map(relations(old.text).get, gone))]
        keep(context, note)
        people = {own.about: own.kind for own in context.notes if own.kind in PEOPLE}
        denied = [*context.absent, *with_kinds(note.about) * (note.kind == ABSENT)]
        context.absent = sorted({name for name in denied if people.get(name, ABSENT) == ABSENT})
