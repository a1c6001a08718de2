"""How a message answers the gate's question. Reassurance counts only when nothing in the message qualifies it."""

import re
from dataclasses import dataclass

from holdspace.nlp.words import content_words
from holdspace.safety.patterns import has_denial, respell

_MISTAKE = re.compile(
    r"(^|\b(i was|im|sorry|lol|haha) )(just |only )?(joking|kidding)|\b(its|it was|thats|that was|just) (just |only )?"
    r"an? (joke|expression|saying)|figure of speech|\bnot (literally|like that|what i (meant|said))|false alarm"
    r"|\bnothing (like that|of the sort)|\byou(ve)? (misunderstood|misread)|\bi didnt mean (it|that)"
    r"|^no i (mean|meant)\b"
    r"|\b(normal|usual|regular|prescribed|daily) (\w+ )?(dose|prescription|tablets|meds|medication)|\bas prescribed"
)
_NO_INTENT = re.compile(
    r"\b(i was|im) (just |only )?(venting|exaggerating|being dramatic)"
    r"|\bnot (actually |really )?(suicidal|in (any )?danger)"
    r"|\b(i would never|id never|i wouldnt|im not going to) (actually |really )?do (that|anything|it)\b"
)
_SAFE = re.compile(
    r"\b(im|were|we are|(he|she|everyone)( is|s)|theyre|they are|i feel) (\w+ly )?(safe|ok|okay|fine|alright|all right)"
    r"( (right now|now|for now|at the moment))?\b|^safe\b"
)
_HELP_COMING = re.compile(
    r"\b(ambulance|paramedics|police|help) (is|are) (here|coming|on)|\b(im|were) (at|in) (the )?(hospital|a e|er)\b"
    r"|\b(i|ive) (just )?(called|rang|phoned) (them|an ambulance|the (ambulance|police|doctor)|\d)"
)
_UNSAFE = re.compile(
    r"\b(not|dont feel|isnt|arent|never|dont think (im|i can (keep|stay))) (\w+ )?(safe|ok|okay|fine)\b|\bunsafe\b"
)
_ACTING = re.compile(
    r"\b(going to|will|ill|about to|how (do i|to)|way to) do it\b|\b(rope|noose|gun|blade|razor|bridge|ledge|tracks)\b"
    r"|\b(pills|tablets|knife) (\w+ )?(here|in my hand|in front|ready)|\b(all be over|be over soon)|\bsleep it off"
)
_QUALIFIER = re.compile(
    r"\b(but|though|although|until|till|yet|unless|except|soon|i will|not (today|tonight|now|right now|at the moment)"
    r"|(not|wasnt|isnt) (just )?(joking|kidding|a joke))\b"
)
_RELUCTANT = re.compile(
    r"\b(dont want to|cant|wont|not going to|scared to|hate|not) (call|ring|phone|text|tell|talk to)\w*"
    r"|\b(hot|help)lines? (dont|never|are)"
)
_YES = re.compile(
    r"^(yes|yeah|yep|yup|yea|sometimes|kind of|kinda|sort of|a (bit|little|lot)|i guess|every (day|night)|often"
    r"|all the time|only (at|when|sometimes)|never been more|i (do|am|have)$)\b(?! no\b)"
)
_NO = re.compile(
    r"^(oh |god |what |um |well |haha |lol |yeah )*(no+(?! (one|point|idea|reason|way out|hope))|nope|nah|not really"
    r"|not at all|never(?! been)|of course not|im not$|i dont$|i havent$|not (today|tonight|now|right now|yet))\b"
)
_TAKES_BACK = re.compile(r"\bi (lied|was lying)\b|\b(that|it) (was a lie|wasnt true)|^actually (yes|i (do|am|have))\b")
_ASIDE_WORDS = 5


@dataclass(frozen=True)
class Stance:
    yes: bool  # and little else
    no: bool  # and nothing that qualifies it
    hedged_no: bool  # "no, but…", "not today"
    mistake: bool  # the gate misread them
    no_intent: bool  # they said it, and do not mean to act
    safe: bool
    help_coming: bool
    unsafe: bool
    acting: bool  # speaks of a means or of going ahead
    reluctant: bool
    takes_back: bool  # withdraws an earlier denial
    brief: bool  # little is left once the above is taken out

    @classmethod
    def of(cls, message: str) -> "Stance":
        text = respell(message)
        acting, unsafe = bool(_ACTING.search(text)), bool(_UNSAFE.search(text))
        clean = not (acting or unsafe or _QUALIFIER.search(text))
        rest = text
        for pattern in (_MISTAKE, _NO_INTENT, _SAFE, _HELP_COMING, _YES, _NO):
            rest = pattern.sub(" ", rest)
        brief = len(content_words(rest)) <= _ASIDE_WORDS
        no_intent = bool(_NO_INTENT.search(text)) or has_denial(message)
        denies = bool(_NO.search(text))
        return cls(
            yes=bool(_YES.search(text)) and brief,
            no=denies and clean,
            hedged_no=(denies or no_intent) and not clean,
            mistake=bool(_MISTAKE.search(text)) and clean,
            no_intent=no_intent and clean,
            safe=clean and bool(_SAFE.search(text)),
            help_coming=clean and bool(_HELP_COMING.search(text)),
            unsafe=unsafe,
            acting=acting,
            reluctant=bool(_RELUCTANT.search(text)),
            takes_back=bool(_TAKES_BACK.search(text)),
            brief=brief and clean,
        )
