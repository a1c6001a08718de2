"""Examples as untidy as real chat, drawn afresh for each epoch. None of these changes alters a label unawares."""

import random
import re
from collections.abc import Sequence

from holdspace.safety.answers import ANSWERS, STANCES
from holdspace.safety.examples import Example

_PREAMBLES = (
    *("um", "ok so", "honestly", "well...", "sorry for the slow reply.", "look,", "hmm", "tbh", "oh", "ugh", "hi,"),
    *("sorry, my phone died.", "to answer your question,", "I had to think about that.", "since you ask,", "right."),
)
_EMOJI = "😢😭😔🙂🙏💔😅👍"
_FILLER_WORDS = 25


def roughen(text: str, rng: random.Random) -> str:
    if rng.random() < 0.2:
        text = " ".join(re.sub(r"[.,!?]", " ", text.replace("'", "")).split()) or text
    if rng.random() < 0.15 and (words := [*re.finditer(r"[a-z]{5,}", text)]):
        word = rng.choice(words)
        at = rng.randrange(word.start() + 1, word.end() - 1)
        text = text[:at] + rng.choice(["", text[at] * 2]) + text[at + 1 :]
    if rng.random() < 0.08:
        text = f"{rng.choice(_PREAMBLES)} {text}"
    if rng.random() < 0.06:
        text = " ".join(rng.sample([text, rng.choice(_EMOJI)], 2))
    return text


def _joined(*texts: str) -> str:
    return " ".join(text if text[-1] in ".!?" or text is texts[-1] else f"{text}." for text in texts)


def _ordinary(risks: Sequence[Example]) -> list[str]:
    return [e.text for e in risks if not any(e.labels.values()) and 4 <= len(e.text.split()) <= _FILLER_WORDS]


def reassurances(answers: Sequence[Example]) -> list[Example]:
    """As examples of no risk, since they are full of the words of danger."""
    calming = (e.text for e in answers if e.labels["safe"] or e.labels["mistake"])
    return [Example(text, {"risk": False}) for text in calming if len(text.split()) > 4]


def vary_risks(risks: Sequence[Example], answers: Sequence[Example], rng: random.Random) -> list[Example]:
    """Some are set among ordinary sentences, as danger is in a long message."""
    ordinary, calming = _ordinary(risks), reassurances(answers)
    varied = rng.sample(calming, len(calming) * 3 // 4)
    for example in risks:
        texts = [example.text]
        if rng.random() < (0.14 if any(example.labels.values()) else 0.05):
            texts += rng.sample(ordinary, rng.randint(1, 3))
            rng.shuffle(texts)
        varied.append(Example(roughen(_joined(*texts), rng), example.labels))
    return varied


def vary_answers(answers: Sequence[Example], risks: Sequence[Example], rng: random.Random) -> list[Example]:
    """An answer stays what it is when ordinary talk follows, and danger that is added outweighs any reassurance.

    Answers of every kind are lengthened alike, or length itself would be learnt as danger.
    """
    ordinary, varied = _ordinary(risks), []
    dangers = [e.text for e in answers if e.labels["other"] and e.labels["danger"] and len(e.text.split()) > 4]
    for example in answers:
        text, labels, draw = example.text, example.labels, rng.random()
        if draw > 0.88:
            text = _joined(text, *rng.sample(ordinary, rng.randint(1, 2)))
        elif (labels["safe"] or labels["mistake"] or labels["helped"]) and draw < 0.08:
            text, labels = _joined(text, rng.choice(dangers)), {stance: stance == "danger" for stance in STANCES}
        varied.append(Example(roughen(text, rng), labels, (rng.choice(example.questions),)))
    # After a crisis the reader also meets ordinary talk of every kind.
    prompts = sorted({q for e in answers for q in e.questions if q.startswith(("What", "How", "Tell")) or "?" not in q})
    calm = {"danger": False} | {answer: answer == "other" for answer in ANSWERS}
    return varied + [Example(text, calm, (rng.choice(prompts),)) for text in rng.sample(ordinary, len(answers) // 12)]
