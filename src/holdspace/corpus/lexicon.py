"""Whether a word is ordinary or a name, however it was typed.

DeBERTa's tokenizer lists 128,000 cased pieces with their log-probabilities. A word that is far likelier
with a capital than without is a name.
"""

import functools
import json
import math
import re

from holdspace.nlp.deberta import MODEL
from holdspace.nlp.words import content_words, is_backchannel, word_set

_NAME_ODDS, _OFTEN_CAPITALISED = 1.0, 1.0  # in nats
# These are usually capitalised, and identify nobody.
_HARMLESS = word_set(
    """i im ive ill id hi hello hey hiya bye goodbye thanks thank please sorry congratulations welcome well no nope oh
    ah aw aww um uh er erm hmm gosh lol haha omg idk tbh btw anyway anyways however also unfortunately fortunately
    luckily hopefully honestly maybe perhaps sometimes lastly meanwhile otherwise plus secondly firstly basically
    god mum mom dad mommy daddy grandma grandpa nan christmas easter thanksgiving english internet tv covid gp ai
    monday tuesday wednesday thursday friday saturday sunday mondays fridays saturdays sundays dr mr mrs ms dont cant
    wont didnt doesnt isnt wasnt havent couldnt wouldnt shouldnt thats youre theyre whats hes shes adhd ptsd ocd cbt
    although despite according unlike moreover furthermore additionally besides regardless whilst yet dear cheers
    university universities hr"""
)
# Given names that the odds take for ordinary words.
_ALSO_NAMES = word_set(
    """amber angel art ash autumn basil bear bill blaze blessing blossom buck bud buddy candy chance charity chase
    cherry chip clay cliff colt coral crystal curt dash dawn destiny don drew ebony ed faith fern flora forest gale
    gene ginger grace grant guy harmony herb honey hope hunter iris jade jasmine journey joy justice kit kitty lane
    liberty maple mark max may meadow melody mercy miles misty moss norm ocean olive opal page patience pearl peg
    penny poppy precious prudence rain rich river rocky rod rose rosemary rusty sage sandy sapphire scarlet serenity
    skip sky star sterling stone storm sue summer sunny van viola violet ward will winter woody"""
)
_GOES_ON_AS_A_VERB = re.compile(r" (i|you|your|he|she|it|we|they|that|this|there|the|a|my|things)\b", re.IGNORECASE)
_DETERMINER = re.compile(
    r"\b(the|an?|this|that|last|next|every|some|no|my|your|his|her|our|their|i|we) $", re.IGNORECASE
)
_DOES_AS_A_PERSON = re.compile(
    r" (says|said|tells|told|thinks|asks|asked|wants|texted|rang|and (i|me))\b", re.IGNORECASE
)


@functools.cache
def _log_probabilities() -> dict[str, float]:
    pieces = json.loads(MODEL.fetch("tokenizer.json").read_bytes())["model"]["vocab"]
    return {piece[1:]: score for piece, score in pieces if piece.startswith("▁")}


def is_harmless(word: str) -> bool:
    return not word[:1].isalnum() or re.sub("['’]", "", word.lower()) in _HARMLESS or is_backchannel(word)


def is_name(word: str) -> bool:
    known, lower = _log_probabilities(), word.lower()
    capitalised = max(known.get(form, -math.inf) for form in (lower.capitalize(), lower.upper()))
    return len(lower) > 1 and not is_harmless(word) and capitalised > known.get(lower, -math.inf) + _NAME_ODDS


def is_ordinary(word: str) -> bool:
    """Neither a name nor unknown. A rare name and a typing slip are both unknown."""
    return is_harmless(word) or (word.lower() in _log_probabilities() and not is_name(word))


def may_be_name(word: str) -> bool:
    """An ordinary word that is often written with a capital too, such as "wood" or "frank"."""
    known, lower = _log_probabilities(), word.lower()
    often = known.get(lower.capitalize(), -math.inf) > known.get(lower, math.inf) - _OFTEN_CAPITALISED
    return lower in _ALSO_NAMES or (often and not is_harmless(word) and bool(content_words(word)))


def with_case(text: str, doubtful: bool) -> str:
    """A text typed in one case, with capitals where names may be, and of the same length.

    `doubtful` gives one to ordinary words that are names too.
    """

    def restored(found: re.Match[str]) -> str:
        word = found[0].lower()
        opens = not text[: found.start()].strip() or text[: found.start()].rstrip()[-1] in ".!?"
        capital = (
            opens or word in ("i", "dr", "mr", "mrs", "ms") or not is_ordinary(word) or (doubtful and may_be_name(word))
        )
        spelt = word.capitalize() if capital and text[found.start() - 1 : found.start()] not in ("'", "’") else word
        return spelt if len(spelt) == len(found[0]) else found[0]

    return re.sub(r"[^\W\d_]+", restored, text)


def _stands_as_a_name(word: str, opens: bool, after: str) -> bool:
    """As in "Will, that sounds hard" and "so hope said no", but not in "Will you tell her?"."""
    return word.lower() in _ALSO_NAMES and bool(
        not _GOES_ON_AS_A_VERB.match(after) if opens else _DOES_AS_A_PERSON.match(after)
    )


def is_given_name(word: str, before: str, after: str) -> bool:
    """An ordinary word that is a given name too, where it acts, owns something, or has a surname after it."""
    if word.lower() not in _ALSO_NAMES or _DETERMINER.search(before):
        return False
    surname = re.match(r" ([^\W\d]{3,})\b", after) if word.lower() not in ("will", "may") else None
    return bool(
        _DOES_AS_A_PERSON.match(after) or re.match(r"['’]s\b", after) or (surname and not is_ordinary(surname[1]))
    )


def could_identify(text: str) -> bool:
    """Whether anything in `text` might be a personal detail, or stand where one stood. It errs towards yes."""
    if re.search(r"[\d@\[\]/#_]", text) or re.search(r"[^\W\d]\.[a-z]", text):
        return True
    for word in re.finditer(r"[^\W\d]+(?:['’][a-z]+)?", text):
        stem, before = re.split("n?['’]t$|['’]", word[0])[0], text[: word.start()].rstrip(' "“‘(')
        opens = not before or before[-1] in ".!?"
        if not is_harmless(stem) and ((word[0][0].isupper() and not opens) or not is_ordinary(stem)):
            return True
        if _stands_as_a_name(stem, opens, text[word.end() :]):
            return True
    return False
