"""What kind of message this is, apart from its topic: a direct request, a greeting, a bare "yes"."""

import re
from typing import Annotated

from holdspace.files.records import Lines, Versioned, one_of
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.message import BARE, REQUESTS, Message, Passages
from holdspace.nlp.words import is_backchannel, plain

LEARNED = (*REQUESTS, "correction", "frustration", "goodbye", "advice", "personal", *BARE)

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
    "correction": r"\b(thats|that is|its) not what i (said|meant)"
    r"|^(no |but )?i (never|didnt|did not) (say|said) (that|i|anything)"
    r"|\byou(ve| have)? (misunderstood|misread|got (it|that|me) wrong)",
    "goodbye": r"(^|(?<!say)(?<!said)(?<!saying) )(bye|goodbye|good ?night|bye for now)$",
    "advice": r"\bwhat (should|can|do you think) i (should )?do\b"
    r"|\b(have|got|give me|need|want) (any|some) (advice|tips|suggestions|ideas)\b"
    r"|^any (advice|tips|suggestions|ideas)|\bwhat (do|would) you (suggest|recommend|advise)",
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
    "advice": r"\b(what|how|should|advi[cs]e|tips?|suggest\w*|ideas?|recommend\w*|help|thoughts|options?|ways?|any\w*"
    r"|tell me|guidance|pointers)\b",
    "thanks": r"\b(th[an]{1,2}[kx]\w*|thx|ty|tysm|ta|cheers|appreciat\w+|grateful|kind|nice|sweet|bless|means a lot"
    r"|help(s|ed|ful)|big help)\b",
    "personal": r"\b(you|your|u|ur)\b(?<!\bthank you)(?! know\b)",
    "frustration": r"\b(you|your|youre|u|ur|this|that|thats|same|bot|useless|pointless|questions?)\b",
}
_WANTS_NO_ADVICE = re.compile(
    r"\b(dont|do not|not) (really )?(want|need|looking for|asking for) (any |your )?(advice|tips)"
)
_BROKEN_OFF = re.compile(r"([-–—,]|\b(and|but|because|um|uh))$", re.IGNORECASE)
_A_MEASURE = re.compile(
    r"\b(im|i am) \w+ (and a half )?(stone|weeks|months|days|minutes|hours|pounds|kilos|years (sober|clean|in))\b"
)
_LEAST_MARGIN = {
    **dict.fromkeys(LEARNED, -0.15),
    **dict.fromkeys((*REQUESTS, "correction", "frustration", "personal"), 0.0),
}
_SENTENCE_HANDICAP = 0.2


def read_cue(message: Message, passages: Passages | None, classifier: Classifier | None) -> str | None:
    spans = [plain(part) for sentence in message.sentences for part in (sentence, *sentence.split(","))]
    if is_backchannel(message.text) and message.length:
        return "yes"
    for cue, pattern in _COMPILED.items():
        where = [message.plain] if cue in BARE else spans[-1:] if cue == "goodbye" else spans
        if any(map(pattern.search, where)) and _possible(cue, message):
            return cue
    if classifier is None or passages is None:
        return None
    leads = {}
    for cue, margins in classifier(passages.texts, passages.vectors).items():
        # A request may close a longer message, so its last sentence gets a hearing too.
        margin = margins[0] if cue in BARE else max(margins[0], margins[-1] - _SENTENCE_HANDICAP)
        if margin > _LEAST_MARGIN[cue] and _possible(cue, message) and re.search(_NEEDS.get(cue, ""), message.plain):
            leads[cue] = margin
    by_form = "unfinished" if _BROKEN_OFF.search(message.text) else "question" if message.text.endswith("?") else None
    return max(leads, key=leads.__getitem__, default=by_form)


def _possible(cue: str, message: Message) -> bool:
    if cue == "minor":
        return not _A_MEASURE.search(message.plain)
    if cue == "advice":
        return not _WANTS_NO_ADVICE.search(message.plain)
    return message.length <= BARE.get(cue, message.length)


class CueFile(Versioned):
    origin: str = ""
    cues: dict[Annotated[str, one_of((*LEARNED, "other"))], Lines]
