"""Counsellors' lines as candidates for the bank."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.bank.actions import ACTIONS, MOVES
from holdspace.bank.never_say import broken_rules
from holdspace.bank.reply import NEAR_DUPLICATE, Reply, guess_move
from holdspace.corpus.conversation import Conversation
from holdspace.corpus.lexicon import could_identify
from holdspace.files.records import one_line
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.verifier import Verifier
from holdspace.nlp.words import content_words, is_backchannel, plain, sentences
from holdspace.safety.patterns import match_patterns

LEAST_WORDS, MOST_WORDS = 5, 35
# A line must have this fit, with no assumption, in the best tenth of so many messages from other conversations.
LEAST_FIT, SUITED, TRIED = 0.15, 0.9, 120
SUBJECT = 0.08  # how much nearer a line with a subject is to the bank's particular replies than to its general ones
PROBES = 2000  # client turns on which a candidate's worth is judged
ABOUT, VERIFIED = 0.55, 0.9  # the cosine and the probability at which one of the bank's assumptions is proposed

_FILLER = re.compile(r",? ?\b(u+[hm]+|erm?|mm+(-hmm)?|h+m+)\b(?!-)[,.]?|, (you know|like|I mean),", re.IGNORECASE)
_LEAD = re.compile(
    r"^((okay|ok|yeah|yes|right|all right|alright|well|so|and|but|now|oh|you know|like|sure|yep)[,.!?] |(and|but) )+",
    re.IGNORECASE,
)
_BROKEN = re.compile(
    r"\b(kind|sort) of(,| to\b)|\. (?-i:[a-z])|\w-(\s|$)|--|—|\.\.|…"
    r"|\b(\w+)[ ,-]+\4\b|\b(\w+ \w+),? \5\b|\b([\w']{1,6})-\6|[()*:;\"]",
    re.IGNORECASE,
)
# A counsellor's "I" may listen or ask. It may not have a life, an opinion or a next appointment.
_LISTENING = re.compile(
    r"\b(i (can )?(hear|understand|see|wonder|imagine|appreciate)|im (so |really |very )?(sorry|glad|hearing|wondering"
    r"|curious)|(tell|to|with|telling|help|let) me|(can|may|could) i ask)\b"
)
_SELF = re.compile(r"\b(i|im|ive|id|ill|my|me|mine|myself|we|weve|well(?= \w+ (you|next))|our|us)\b")
_OTHERS = re.compile(
    r"\b(he|she|him|her|his|hes|shes|shed|hed)\b|\b(last|next|second) (time|week|visit)"
    r"|\bsession|\b(coming in|come back|appointment)"
)
_FRAME = re.compile(
    r"^(so,? )?(it (sounds|seems) (like|as if|as though|that)|sounds like|i hear that)? ?", re.IGNORECASE
)
_ASKS = re.compile(
    r"((so|and|well),? )?(wh\w+|how|tell|(do|does|did|is|are|was|were|have|has|can|could|would|will)(n't)?)\b"
    r"|.*(, wh|, how|wonder)",
    re.IGNORECASE,
)
# These lean on the turn before: on a scale that it set up, or on something that it named.
_LEANS = re.compile(
    r"\b(an?|number|than) (zero|one|two|three|four|five|six|seven|eight|nine|ten)\b"
    r"|\b(those|these|them)\b|^(that|absolutely)"
)
_POINTS_BACK = re.compile(r"(^|\b(about|with|to|of|for|on|so|like) )(thats?|this|its)\b|\b(that|this|it)$")
_SPOKEN = re.compile(
    r"\b(gonna|wanna|gotta|kinda|kind of the|stuff|whatd|(being|be|are|youre) here|you think$(?<!do you think))\b"
)
_FIRST_PERSON = {"you are": "I am", "you're": "I'm", "you were": "I was", "you've": "I've", "you'd": "I'd"}
_FIRST_PERSON |= {"you'll": "I'll", "yourself": "myself", "yours": "mine", "your": "my"}
_OBJECT = re.compile(
    r"\b(to|for|with|on|of|at|about|from|around"
    r"|(?:make|made|led|help|g[aie]ve|got|get|leave|worr|bother|tell|remind|keep|cost)\w*) you\b"
)
Suits = Callable[[Sequence[Reply], Sequence[str]], np.ndarray]  # the scorer's fit, (messages, replies)


@dataclass(frozen=True)
class Candidate:
    text: str
    move: str
    assumes: tuple[str, ...]
    gain: float


def unfit(text: str) -> str | None:
    """Why a line may not enter the bank."""
    said = plain(text)
    fragments = len(parts := sentences(text, 200)) > 2 or min(len(part.split()) for part in parts or [""]) < 4
    faults = {
        "a backchannel": is_backchannel(text),
        "too short or too long": not LEAST_WORDS <= len(said.split()) <= MOST_WORDS or not content_words(text),
        "disfluent or unfinished": _BROKEN.search(text) or not re.fullmatch(r"[A-Z].*[.?!]", text) or fragments,
        "self-disclosure": _SELF.search(_LISTENING.sub("", said)) or "we're" in text.lower(),
        "tied to one client": _OTHERS.search(said)
        or _LEANS.search(said)
        or ("?" not in text and _POINTS_BACK.search(said)),
        "only fit for speech": _SPOKEN.search(said) or any(own.endswith("?") and not _ASKS.match(own) for own in parts),
        "not said to the client": not re.search(r"\byou", said),
        "may hold a personal detail": could_identify(text),
        "breaks a never-say rule": broken_rules(text),
    }
    return next((fault for fault, found in faults.items() if found), None)


def _tidied(text: str) -> str:
    text = _LEAD.sub("", one_line(_FILLER.sub(" ", text)).replace(" ,", ","))
    ending = (
        ""
        if text.endswith((".", "?", "!", "-", ","))
        else "?"
        if re.match(r"(?i)(what|how|do|are|have) ", text)
        else "."
    )
    return text[:1].upper() + text[1:] + ending


def _lines(conversations: Sequence[Conversation], dropped: Counter[str]) -> Iterator[tuple[str, str, str, int]]:
    """Each usable line, with its move, the client's turn before it, and its conversation."""
    for number, conversation in enumerate(conversations):
        before = ""
        for turn in conversation.turns:
            if turn.role == "client":
                before = turn.text
            elif re.search(r"\[(name|place|organisation|contact|date|identifier|listed)\]", turn.text):
                dropped["held a personal detail"] += 1
            elif match_patterns(before) or match_patterns(turn.text):
                dropped["answers a risk, which is the safety gate's job"] += 1
            else:
                whole, move = _tidied(turn.text), ACTIONS.get(turn.label or "", turn.label or "")
                # Of a line that will not do whole, its questions may.
                parts = [_tidied(s) for s in sentences(whole, 200) if s.endswith("?")] if unfit(whole) else [whole]
                usable = [text for text in parts if not unfit(text)]
                dropped.update([] if usable else [str(unfit(whole))])
                for text in usable:
                    yield (
                        text,
                        move if move in MOVES and text == whole else guess_move(text),
                        before,
                        number,
                    )


def in_first_person(text: str) -> str:
    text = _OBJECT.sub(r"\1 me", _FRAME.sub("", text).rstrip(".!?"))
    text = re.sub(rf"\b({'|'.join(_FIRST_PERSON)})\b", lambda m: _FIRST_PERSON[m[0].lower()], text, flags=re.IGNORECASE)
    return re.sub(r"\b[Yy]ou\b", "I", text[:1].upper() + text[1:])


class _Proposer:
    """What a line assumes: one of the bank's assumptions if it follows, and otherwise what the line itself says."""

    def __init__(self, bank: Sequence[Reply], encoder: Encoder, verifier: Verifier) -> None:
        self._known = list(dict.fromkeys(text for reply in bank for text in reply.assumes))
        self._vectors, self._encoder, self._verifier = encoder.embed_stored(self._known), encoder, verifier

    def __call__(self, text: str, before: str) -> tuple[str, ...]:
        told = (own for own in sentences(text, 200) if re.search(r"\byou", own.lower()) and not _ASKS.match(own))
        stated = [in_first_person(own) for own in told]
        likeness = self._vectors @ self._encoder.embed(in_first_person(text))
        for at in np.argsort(-likeness)[:3]:
            premise = ". ".join(stated) or before
            if likeness[at] >= ABOUT and self._verifier.holds(premise, self._known[at]) > VERIFIED:
                return (self._known[at],)
        return tuple(stated)


def mine(
    conversations: Sequence[Conversation],
    bank: Sequence[Reply],
    encoder: Encoder,
    verifier: Verifier,
    suits: Suits,
    limit: int,
) -> tuple[list[Candidate], Counter[str]]:
    """From de-identified conversations: the best candidates first, and why other lines were left out.

    A line gains for each client turn, in other conversations, that is nearer to the turn which it answered than to
    anything that the bank answers. Each choice lowers the gain of the rest.
    """
    dropped = Counter[str]()
    if not (lines := list(_lines(conversations, dropped))):
        return [], dropped
    texts, moves, befores, owners = zip(*lines, strict=True)
    said = [
        (t.text, n)
        for n, c in enumerate(conversations)
        for t in c.turns
        if t.role == "client" and content_words(t.text)
    ]
    said = [said[at] for at in np.random.default_rng(0).permutation(len(said))[:PROBES]]
    probes, vectors = encoder.embed_all([text for text, _ in said]), encoder.embed_all(texts)
    prompts = encoder.embed_stored([text for reply in bank for text in (*reply.examples, *reply.assumes)])
    covered = (probes @ prompts.T).max(axis=1, initial=0.3)
    elsewhere = np.array(owners)[:, None] != [number for _, number in said]
    reach = (encoder.embed_all(befores) + vectors) @ probes.T / 1.5 * elsewhere
    likeness = vectors @ encoder.embed_stored([reply.text for reply in bank]).T
    nearest = likeness.max(axis=1, initial=0)
    has_a_subject = nearest > likeness[:, [not reply.assumes for reply in bank]].max(axis=1, initial=0) + SUBJECT
    bare = [Reply.model_construct(id=f"#{at}", text=text, move=move) for at, (text, move, *_) in enumerate(lines)]
    fits = suits(bare, [text for text, _ in said[:TRIED]]) * elsewhere[:, :TRIED].T
    stands_alone = np.quantile(fits, SUITED, axis=0) if len(fits) else np.zeros(len(texts))
    poor = stands_alone < LEAST_FIT if elsewhere.any() else np.zeros(len(texts), dtype=bool)
    dropped["unlikely to suit another conversation"] += int(poor.sum())
    # A line that is like nothing in the bank is far oftener garbled than new.
    plausible = (np.clip(nearest, 0.2, 0.8) ** 3 * (stands_alone + 0.01)) ** 2
    repeats = (nearest > NEAR_DUPLICATE) | poor
    chosen, propose = list[Candidate](), _Proposer(bank, encoder, verifier)
    while len(chosen) < limit and not repeats.all():
        gains = np.where(
            repeats, -1, np.sqrt(np.maximum(reach - covered, 0).sum(axis=1) + 0.01) * plausible * (1 - nearest)
        )
        best = int(gains.argmax())
        if not (assumes := propose(texts[best], befores[best])) and has_a_subject[best]:
            dropped["takes a subject for granted"] += 1
            repeats[best] = poor[best] = True
            continue
        chosen.append(Candidate(texts[best], moves[best], assumes, round(float(gains[best]), 3)))
        covered, nearest = np.maximum(covered, reach[best]), np.maximum(nearest, vectors @ vectors[best])
        repeats = (nearest > NEAR_DUPLICATE) | poor
    dropped["a near-duplicate"] += int((repeats & ~poor).sum()) - len(chosen)
    return chosen, +dropped
