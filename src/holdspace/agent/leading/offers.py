"""Which guide a message asks for, and which one is worth offering."""

import re
from collections.abc import Sequence

from scipy.special import expit

from holdspace.agent.leading.library import Library
from holdspace.agent.leading.moment import Moment
from holdspace.agent.leading.noting import SURE
from holdspace.agent.notes import DIED
from holdspace.bank.script import Guide
from holdspace.files.records import fold
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.verifier import Verifier
from holdspace.nlp.words import plain
from holdspace.safety.gate import DELICATE
from holdspace.selection.filters import MAX_QUESTIONS_IN_A_ROW
from holdspace.selection.ranking import HOLDS, MOST_CLAIMS

# The cosine with a guide's `asked_by` that starts it: for any message, a request, and a request to be led.
WORD_FOR_WORD, NAMED, MEANT = 0.95, 0.8, 0.5
RELATED = 0.4  # the cosine with one of `suits` that makes it worth verifying
PAUSE_TURNS = 3  # between one offer or guide and the next offer
_UNWANTED = re.compile(r"\b(dont|do not|didnt) want\b")
_NO_TIME = (
    *("goodbye", "frustration", "correction", "reliance", "greeting", "pleasantry", "presence"),
    *("reassurance", "why", "fact", "service", "personal", "clarify", "recap"),
)


def may_start(moment: Moment, guide: Guide) -> bool:
    """A plan is not worked out with someone who may mean harm."""
    return guide.calming or not (moment.verdict.risk or moment.verdict.wary)


def may_go_on(moment: Moment, guide: Guide) -> bool:
    """A faint doubt does not break a guide off, as it would one in ten of any answers."""
    verdict = moment.verdict
    return guide.calming or not (verdict.risk or verdict.score >= DELICATE or moment.context.risk.watchful)


def asked_for(moment: Moment, library: Library) -> Guide | None:
    if not moment.reading.passages or moment.reading.direction or moment.reads_as("objection", "no"):
        return None
    guide, cosine = library.nearest(library.guides().values(), moment.reading.passages.vectors)
    tells = moment.reads_as("trouble", "goal", "plan") and not moment.asks
    requests = moment.reads_as("advice") or not (tells or moment.reads_as("fact", "clarify"))
    meant = cosine >= MEANT if moment.reads_as("exercise") else cosine >= NAMED and requests
    return guide if guide and (meant or cosine >= WORD_FOR_WORD) and may_start(moment, guide) else None


def to_offer(moment: Moment, guides: Sequence[Guide], encoder: Encoder, verifier: Verifier) -> Guide | None:
    """Each is offered once. One that `suits` what was said comes before one for the kind of message."""
    context, passages = moment.context, moment.reading.passages
    barred = moment.steering.force or {"question", "asking_permission"} & {*map(fold, moment.steering.forbid)}
    if not passages or barred or moment.reading.direction or moment.reads_as(*_NO_TIME):
        return None
    if context.risk.listening:  # "let's do it" would be read as going ahead with what they have just denied
        return None
    if context.questions_in_a_row >= MAX_QUESTIONS_IN_A_ROW and not moment.asks:
        return None
    pressing = moment.reads_as("plan", "exercise", least=SURE)
    if context.offered_at and context.turn - context.offered_at <= (1 if pressing else PAUSE_TURNS):
        return None
    due = [g for g in guides if g.id not in context.offered and context.turn >= g.from_turn and may_start(moment, g)]
    near = {text: (passages.vectors @ encoder.embed_often(text)).max() for guide in due for text in guide.suits}
    claims = sorted((text for text in near if near[text] > RELATED), key=near.__getitem__)[-MOST_CLAIMS:]
    holding = _holding(verifier, moment.reading.message.text, claims)
    fitting = [guide for guide in due if holding & {*guide.suits}]
    fitting += [guide for guide in due if any(_is_of(moment, kind) for kind in guide.offered_on)]
    told = [note.text for note in context.notes if note.kind == DIED][-1:] + [s.text for s in context.statements[:2]]
    premise = " ".join([*told, moment.reading.message.text])
    return next((guide for guide in fitting if not _holding(verifier, premise, guide.unsuited)), None)


def _is_of(moment: Moment, kind: str) -> bool:
    """A plan or a goal counts only if it was plain enough to note, and is not what they do not want."""
    noted = (note.text for note in moment.context.notes if (note.kind, note.turn) == (kind, moment.context.turn))
    stated = any(not _UNWANTED.search(plain(text)) for text in noted) and not (kind == "plan" and moment.asks)
    return moment.reads_as(kind, least=SURE) and (stated or kind not in ("plan", "goal"))


def _holding(verifier: Verifier, said: str, claims: Sequence[str]) -> set[str]:
    verdicts = expit(verifier(said, claims)[:, 0]) if claims else ()
    return {claim for claim, holds in zip(claims, verdicts, strict=True) if holds >= HOLDS}
