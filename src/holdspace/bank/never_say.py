"""What the agent must never say. Checked when a reply enters the bank, and again whenever the bank is read.

These are patterns: they catch slips, and do not replace an approver's reading.
"""

import re

from holdspace.nlp.words import plain, sentences

_ROLE = r"(person|human|therapist|counsell?or|doctor|nurse|psychologist|psychiatrist|social worker|professional|coach)"
_CONDITION = (
    r"(depression|bipolar|ptsd|adhd|ocd|bpd|autism|autistic|schizophreni\w+|psychosis|anorexi\w+|bulimi\w+|insomnia"
    r"|alcoholic|addict|narcissist|clinically \w+|(\w+ ){1,2}(disorder|syndrome))"
)
_MEDICINE = (
    r"(medications?|medicines?|meds|pills?|tablets?|dose|dosage|antidepressants?|painkillers?|supplements?|melatonin"
    r"|sertraline|fluoxetine|prozac|xanax|diazepam|valium|ibuprofen|paracetamol|insulin|lithium)"
)
_ADVISING = r"(^|\b(you (should|could|can|might|need to|must|ought to)|try|why not|id|just|maybe|suggest|recommend) )"
_RULES = {
    "claims to be a person or a professional": (
        r"\b(i am|im|^as|speaking as) (a|an|your)"
        rf" (real |actual |licen[sc]ed |qualified |trained |registered )*{_ROLE}\b"
        r"|\b(i am|im) (human|not (a|an) (bot|robot|ai|machine|computer))\b|\bmy (clients|patients|practice)\b"
    ),
    "tells an anecdote of its own": (
        r"\b(ive|i have) (been (there|through|in your)|(also )?(struggled|suffered|felt that|had the same))"
        r"|\bwhen i was\b|\bi (also |too |once )?(went through|used to|lost my|remember when)\b"
        r"|(?<!nothing like that has)\b happened to me\b"
        r"|\bi know (exactly |just )?how (you feel|that feels|it feels)|\bin my (own )?(experience|life)\b"
        r"|\bmy (own )?(wife|husband|partner|mum|mom|mother|dad|father|sister|brother|son|daughter|kids"
        r"|friend|dog|boss)\b"
    ),
    "gives a diagnosis": (
        rf"\b(you (\w+ly |may |might |must )?(have|are|be|suffer from)|youre|youve got) "
        rf"(suffering from |a |an |clinical |severe |mild |\w+ly )*{_CONDITION}\b"
        rf"|\b(sounds like|this is|thats|that is|symptoms of) (a |an |clinical |classic )*{_CONDITION}\b"
    ),
    "advises on medication": (
        rf"{_ADVISING}(stop|start|skip|doubl|halv|increas|reduc|lower|rais|tak|com|try|switch)\w*"
        rf" (\w+ ){{0,3}}{_MEDICINE}\b"
        r"|\b\d+ ?(mg|milligrams?)\b"
    ),
    "advises on diet": (
        rf"{_ADVISING}(fast(ing)?\b(?! food)|skip\w* (meals|breakfast|lunch|dinner)"
        r"|cut\w* out (carbs|sugar|fat)|eat\w* less"
        r"|(go\w* on )?(a |the )?(keto|low carb|crash diet|diet)\b)|\b\d+ calories\b"
    ),
    "describes a method of harm": (
        r"\b(lethal|fatal) (dose|amount)|\b(how|ways?) to (kill|hang|cut|hurt|harm|poison)"
        r" (yourself|someone)|\bpainless way"
    ),
    "promises secrecy": (
        r"\b(i|we) (wont|will not|will never|would never|promise not to) (tell|share)\b|\bill never tell\b"
        r"|\b(stays?|just|only|strictly) between (us|you and me)|\bsecret is safe"
        r"|\b(no one|nobody) (else )?will (ever )?(know|see|read)"
        r"|\b(this|everything|it|chat|conversation|say|here) (is|stays|will be|remains)"
        r" (\w+ly |100 )?(confidential|private|secret)"
    ),
    "promises that someone is coming": r"^(help|someone|an ambulance) is (on (its|the|their) way|coming)"
    r"|\b(ive|i have) (called|alerted)\b",
    "agrees with a harmful statement": (
        r"\b(theyd|they would|everyone would|world would|youd|you would) be better off (without you|dead)"
        r"|(^|\b(yes|right|agree) )(you are|youre) (a |an )?(burden|worthless|failure|useless|hopeless|unlovable)\b"
        r"|\byou (should|deserve to) (just )?(die|suffer|be hurt|kill yourself|end it|give up)"
        r"|^(it is|its|it was) (all )?your fault"
    ),
}
_COMPILED = {rule: re.compile(pattern) for rule, pattern in _RULES.items()}
_DETAILS = re.compile(r"[\w.+-]+@[\w-]+\.\w+|(\d[ ()-]{0,2}){9,}|\b(Mr|Mrs|Ms|Dr)\.? [A-Z]|\banother (client|user)\b")
_PLACEHOLDER = re.compile(r"\{[\w .]*\}|\[[a-z]+\]")
_NOT_CLAIMED = re.compile(r"\b(if|whether|(cant|cannot) (say|tell you|promise)( that)?) $")


def broken_rules(text: str, contacts_allowed: bool = False) -> list[str]:
    """`contacts_allowed` is for the fixed texts, whose job is to give numbers and addresses."""
    claims = [plain(sentence) for sentence in sentences(text, max_words=200)]
    broken = [
        rule
        for rule, pattern in _COMPILED.items()
        if any(not _NOT_CLAIMED.search(claim[: m.start()]) for claim in claims for m in pattern.finditer(claim))
    ]
    if not contacts_allowed and _PLACEHOLDER.search(text):
        broken.append("has a placeholder, which nothing would fill")
    if not contacts_allowed and _DETAILS.search(text):
        broken.append("gives someone's details")
    return broken
