"""Counsellors' lines as candidates for the bank."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.agent.repertoire import NEAR_DUPLICATE
from holdspace.agent.safety.patterns import match_patterns
from holdspace.corpus.conversation import Conversation
from holdspace.index.never_say import broken_rules
from holdspace.index.reply import MOVES, REFLECTIONS, Reply, guess_move, one_line
from holdspace.text.encoder import Encoder
from holdspace.text.lexicon import could_identify
from holdspace.text.words import content_words, is_backchannel, plain, sentences

LEAST_WORDS, MOST_WORDS = 5, 35
PROBES = 2000  # client turns on which a candidate's worth is judged
ABOUT = 0.55  # cosine at which a reply is taken to be about one of the bank's assumptions

_FILLER = re.compile(r",? ?\b(u+[hm]+|erm?|mm+(-hmm)?|h+m+)\b(?!-)[,.]?|, (you know|like|I mean),", re.IGNORECASE)
_LEAD = re.compile(
    r"^((okay|ok|yeah|yes|right|all right|alright|well|so|and|but|now|oh|you know|like)[,.!] |(and|but) )+",
    re.IGNORECASE,
)
_BROKEN = re.compile(
    r"\w-(\s|$)|--|—|\.\.|…|\b(\w+)[ ,-]+\2\b|\b(\w+ \w+),? \3\b|\b(\w{1,4})-\4|[()*:;\"]", re.IGNORECASE
)
# A counsellor's "I" may listen or ask. It may not have a life, an opinion or a next appointment.
_LISTENING = re.compile(
    r"\b(i (can )?(hear|understand|see|wonder|imagine|appreciate)|im (so |really |very )?(sorry|glad|hearing|wondering"
    r"|curious)|(tell|to|with|telling|help|let) me|(can|may|could) i ask)\b"
)
_SELF = re.compile(r"\b(i|im|ive|id|ill|my|me|mine|myself|we|weve|well(?= \w+ (you|next))|our|us)\b")
_OTHERS = re.compile(
    r"\b(he|she|him|her|his|hes|shes)\b|\b(last|next) (time|week|session|visit)|\bcoming in\b|\bappointment"
)
_FRAME = re.compile(
    r"^(so,? )?(it (sounds|seems) (like|as if|as though|that)|sounds like|i hear that)? ?", re.IGNORECASE
)
_FIRST_PERSON = {"you are": "I am", "you're": "I'm", "you were": "I was", "you've": "I've", "you'd": "I'd"}
_FIRST_PERSON |= {"you'll": "I'll", "yourself": "myself", "yours": "mine", "your": "my"}
_OBJECT = re.compile(r"\b(to|for|with|on|of|at|about|from|around|(?:make|help|give|leave|worr|bother|tell)\w*) you\b")


@dataclass(frozen=True)
class Candidate:
    text: str
    move: str
    assumes: tuple[str, ...]
    gain: float


def unfit(text: str) -> str | None:
    """Why a line may not enter the bank."""
    said = plain(text)
    faults = {
        "a backchannel": is_backchannel(text),
        "too short or too long": not LEAST_WORDS <= len(said.split()) <= MOST_WORDS or not content_words(text),
        "disfluent or unfinished": _BROKEN.search(text) or text[-1:] == ",",
        "self-disclosure": _SELF.search(_LISTENING.sub("", said)),
        "tied to one client": _OTHERS.search(said),
        "not said to the client": not re.search(r"\byou|\?", text.lower()),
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
                whole = _tidied(turn.text)
                # Of a line that will not do whole, its questions may.
                parts = [_tidied(s) for s in sentences(whole, 200) if s.endswith("?")] if unfit(whole) else [whole]
                usable = [text for text in parts if not unfit(text)]
                dropped.update([] if usable else [str(unfit(whole))])
                for text in usable:
                    yield (
                        text,
                        turn.label if turn.label in MOVES and text == whole else guess_move(text),
                        before,
                        number,
                    )


def in_first_person(text: str) -> str:
    text = _OBJECT.sub(r"\1 me", _FRAME.sub("", text).rstrip(".!?"))
    text = re.sub(rf"\b({'|'.join(_FIRST_PERSON)})\b", lambda m: _FIRST_PERSON[m[0].lower()], text, flags=re.IGNORECASE)
    return re.sub(r"\b[Yy]ou\b", "I", text[:1].upper() + text[1:])


def _assumptions(text: str, move: str, known: Sequence[str], vectors: np.ndarray, encoder: Encoder) -> tuple[str, ...]:
    """A reflection assumes what it says. Anything else may assume one of the things that the bank already knows."""
    likeness = vectors @ encoder.embed(in_first_person(text))
    if len(known) and likeness.max() >= (NEAR_DUPLICATE if move in REFLECTIONS else ABOUT):
        return (known[likeness.argmax()],)
    if move in REFLECTIONS or "?" not in text:
        return tuple(in_first_person(s) for s in sentences(text, 200) if "you" in s.lower() and "?" not in s)
    if about := re.search(r"\byour ((?:\w+ )?\w+)", text):
        return (f"I want to talk about my {about[1]}",)
    return ()


def mine(
    conversations: Sequence[Conversation], bank: Sequence[Reply], encoder: Encoder, limit: int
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
    reach = (
        (encoder.embed_all(befores) + vectors) @ probes.T / 1.5 * (np.array(owners)[:, None] != [n for _, n in said])
    )
    nearest = (vectors @ encoder.embed_stored([reply.text for reply in bank]).T).max(axis=1, initial=0)
    known = list(dict.fromkeys(text for reply in bank for text in reply.assumes))
    known_vectors, chosen, repeats = encoder.embed_stored(known), list[Candidate](), nearest > NEAR_DUPLICATE
    while len(chosen) < limit and not repeats.all():
        gains = np.where(repeats, -1, (np.maximum(reach - covered, 0).sum(axis=1) + 0.01) * (1 - nearest))
        best = int(gains.argmax())
        assumes = _assumptions(texts[best], moves[best], known, known_vectors, encoder)
        chosen.append(Candidate(texts[best], moves[best], assumes, round(float(gains[best]), 3)))
        covered, nearest = np.maximum(covered, reach[best]), np.maximum(nearest, vectors @ vectors[best])
        repeats = nearest > NEAR_DUPLICATE
    dropped["a near-duplicate"] += int(repeats.sum()) - len(chosen)
    return chosen, +dropped
