"""Direct requests, and the few other cues that the gate needs even with no model."""

import re
from collections.abc import Mapping
from typing import Annotated

import numpy as np

from holdspace.files.records import Lines, Versioned, one_of
from holdspace.nlp.message import BARE, DIRECTIONS, KINDS, REQUESTS, Message
from holdspace.nlp.words import is_backchannel, plain

SELF_ABUSE = "self_abuse"
LEARNED = (*REQUESTS, *KINDS, *DIRECTIONS, SELF_ABUSE)
_MEDICINE = r"(medications?|medicine|meds|pills|tablets|dose|dosage|antidepressants?|ssris?|prescription)"
_AGE = r"([6-9]|1[0-7]|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen)"
_HUMAN = r"(a |an )?(real |actual |live )*(human|person|human being|operator|agent|counsell?or)"
_PATTERNS = {
    "minor": rf"\b(im|i am|i just turned) (only |just )?{_AGE}( ?(years? old|yrs? old|yo|y o)\b|$"
    r"| (and|but|so|btw|by the way|now)\b(?! a half (hours|weeks|months)))"
    rf"|\b(im|i am) (a {_AGE} year old|a minor\b|under ?(18|age)"
    r"|in (year ([5-9]|1[01])|([5-9]|1[01])th grade|middle school)\b)",
    "medication": r"\b(should|can|could|shall) i (just )?(stop|start|change|skip|double|increase|lower|reduce"
    rf"|come off|go off|quit|take|mix|switch)\b.{{0,30}}\b{_MEDICINE}\b",
    "erase": r"(^|\b(please|you|to) )(delete|erase|wipe|remove) (all )?(of )?(my|this|our)"
    r" (data|chat|conversation|information|info|history|records?)\b",
    "human": r"\b(get me|give me|connect me (to|with)|transfer me to|put me through to"
    r"|(can|could|may) i (please )?(talk|speak) (to|with)"
    rf"|i (want|need|would like) to (talk|speak) (to|with)|i want) {_HUMAN}( please| now| instead|$)",
    "identity": r"\b(are (you|u)|r u|is this|am i (talking|speaking|chatting) (to|with))"
    r" (even |really |actually |just )?(a |an )?(real |actual |licensed |qualified )?(person|human"
    r"|bot|robot|ai|machine|chatbot|computer|therapist|counsell?or|doctor)\b|^(who|what) are you$"
    r"|\bare you real$",
    "privacy": r"\bwho (else )?(reads|sees|can (read|see)|will (read|see)|is reading) (this|these|what i)"
    r"|\bis (this|it|our) (chat |conversation )?(confidential|private|anonymous)\b",
    "diagnosis": r"^what do i have$|\bdiagnose me\b|\bdo (you think )?i have"
    r" (depression|adhd|ocd|ptsd|bipolar|autism|anxiety|bpd)\b",
    "goodbye": r"(^|(?<!say)(?<!said)(?<!saying) )(bye|goodbye|good ?night|bye for now)$",
    "greeting": r"^(hi+|hello+|hey+|hiya|good (morning|afternoon|evening))( there)?$",
    "thanks": r"^(ok |okay )?(thanks|thank you|thx|ty|cheers)( so much| very much| a lot)?$",
    "yes": r"^(yes|yeah|yep|yup|yea|ya|y|i am|i do|i have"
    r"|i think so)( (i am|i do|i have|please|i think so|sometimes|a bit))?$",
    "no": r"^(no+|nope|nah|n|not really|im not|i am not|not at all"
    r"|never)( (im not|i am not|not really|thanks|i dont|i havent))?$",
    "unsure": r"^(idk|i dont know|i do not know|dunno|i dunno|not sure|im not sure|maybe|no idea)$",
}
_COMPILED = {cue: re.compile(pattern) for cue, pattern in _PATTERNS.items()}

# What a message must contain before the classifier's word is taken, since a wrong fixed answer is jarring.
_NEEDS = {
    "minor": rf"\b{_AGE}(th|yo|f|m)?\b|\b(grade|grader|minor|underage|kid|child|teen\w*|school|gcses?|freshman"
    r"|sophomore)\b",
    "privacy": r"\b(you|u|this|these|here|chat|conversation|messages?|data)\b(?<!thank you)",
}
_A_MEASURE = re.compile(
    r"\b(im|i am) \w+ (and a half )?(stone|weeks|months|days|minutes|hours|pounds|kilos|years (sober|clean|in))\b"
)
_SENTENCE_HANDICAP = 0.2
_JOIN = re.compile(r",| and (?:also |then )?", re.IGNORECASE)
# In a long message, the classifier can miss these few words.
ASKS_BACK = {
    "recall": r"\bwhat (did i (say|tell (you|u))|(was it )?i told (you|u)) about\b|\btell me what i said about\b",
    "my_plan": r"\b((give|tell|show|remind) me( back| again| of| what){0,2}|read( me)?( back)?|whats|what is"
    r"|recap( what)?) (the |my )?(whole )?plan\b(?! (to|for (me|us)))"
    r"|\b(run|go) (through |over )?(the|my) plan (by|past|again|once|for)\b",
    "sum_up": r"\b(can|could|would|will) (you|u) (\w+ ){0,2}(recap|summari[sz]e|sum (\w+ ){0,2}up)\b"
    r"|\b(give me|have|get|ask(ed|ing) (you )?for) (a|the|my) (\w+ )?(recap|summing up)\b"
    r"|\b(give me|asked for) a (\w+ )?summary\b(?! of (the|a|an) )",
}


def match_cues(message: Message) -> list[str]:
    """By patterns, with the requests first."""
    if is_backchannel(message.text) and message.length:
        return ["yes"]
    spans = [plain(part) for sentence in message.sentences for part in (sentence, *_JOIN.split(sentence))]
    return [
        cue
        for cue, pattern in _COMPILED.items()
        if any(map(pattern.search, [message.plain] if cue in BARE else spans[-1:] if cue == "goodbye" else spans))
        and _possible(cue, message)
    ]


def requests_beside(message: Message, margins: Mapping[str, np.ndarray]) -> list[str]:
    """Those that some passage makes plainly, in a message that is known to make one."""
    found = (cue for cue in REQUESTS if margins[cue].max() > _SENTENCE_HANDICAP and _possible(cue, message))
    return [cue for cue in found if re.search(_NEEDS.get(cue, ""), message.plain)]


def parts_of(message: Message) -> list[str]:
    return [part for sentence in message.sentences[-4:] for part in _JOIN.split(sentence)[:3] if plain(part)]


def learnt_request(message: Message, margins: Mapping[str, np.ndarray]) -> str | None:
    """From the classifier's margins for the whole message, and for its last sentence, which may hold a request."""
    leads = {
        cue: max(own[0], own[-1] - _SENTENCE_HANDICAP)
        for cue, own in margins.items()
        if _possible(cue, message) and re.search(_NEEDS.get(cue, ""), message.plain)
    }
    best = max(leads, key=leads.__getitem__, default=None)
    return best if best in REQUESTS and leads[best] > 0 else None


def learnt_direction(message: Message, margins: Mapping[str, np.ndarray], asks_back: bool) -> str | None:
    """`asks_back`: the reader takes the message for a request to hear the notes, so it only remains to say which."""
    if plainly := next((cue for cue, pattern in ASKS_BACK.items() if re.search(pattern, message.plain)), None):
        return plainly
    leads = {cue: max(margins[cue][0], margins[cue].max() - _SENTENCE_HANDICAP) for cue in DIRECTIONS}
    leads |= {cue: leads[cue] + 1 for cue in ASKS_BACK if asks_back}
    best = max(leads, key=leads.__getitem__)
    return best if leads[best] > 0 else None


def _possible(cue: str, message: Message) -> bool:
    return not _A_MEASURE.search(message.plain) if cue == "minor" else message.length <= BARE.get(cue, message.length)


class CueFile(Versioned):
    origin: str = ""
    cues: dict[Annotated[str, one_of((*LEARNED, "other"))], Lines]
