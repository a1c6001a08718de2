"""Plainly stated danger. Patterns need no model and no file, so they work when all else has failed.

They are written against `words.plain`: lower case, with no punctuation and no apostrophes.
"""

import bisect
import itertools
import re
from collections.abc import Iterator

from holdspace.nlp.words import plain, sentences
from holdspace.safety.risk import NO_RISK, Risk
from holdspace.safety.spelling import spell_out

_CONTRACTIONS = {"i am": "im", "i have": "ive", "do not": "dont", "cannot": "cant", "can not": "cant"}
_CONTRACTIONS |= {"any more": "anymore"}
_LONG_FORM = re.compile(rf"\b({'|'.join(_CONTRACTIONS)})\b")

_ADVERBS = (
    r"((just|really|honestly|literally|actually|still|so|very|seriously|fucking|kinda|kind of"
    r"|sometimes|often|always|been|feel|feeling|felt) )*"
)
_PERSON = (
    r"(he|she|they|someone|(my|our|his|her)"
    r" (\w+ )?(husband|wife|partner|boyfriend|girlfriend|bf|gf|ex|friend|dad|father"
    r"|mum|mom|mother|stepdad|stepfather|stepmum|stepmom|parents|brother|sister|son|daughter|uncle"
    r"|carer|teacher|coach))"
)
_VICTIM = (
    r"(him|her|them|someone|somebody|people|everyone"
    r"|my (\w+ )?(husband|wife|partner|ex|boss|dad|father|mum|mom|mother|baby|kids?|family))"
)
_A_DRUG = r"\w+(apine|azepam|zolam|oxetine|opram|aline|tyline|clone|codone|adol|olol|etamol|profen|pentin|abalin)"
_PILLS = r"(pills|tablets|meds|medication|painkillers|paracetamol|tylenol|ibuprofen|aspirin|insulin|antidepressants)"
_FIGURE = (
    r"(?! (laughing|trying|working|over|at work|for nothing|to (get|make|finish|meet|keep|please)"
    r"|in the foot|some slack|off|short|shaving|cooking|chopping|by accident|accidentally|(up|out)\b))"
)

_RULES = [
    (
        "crisis",
        "suicide",
        rf"\b(kill|killing|hang|hanging|shoot|shooting|top|off|drown|drowning|gas) myself\b{_FIGURE}",
    ),
    (
        "crisis",
        "suicide",
        r"\b(end|ending|take|taking) my (own )?life\b(?! (back|into|in|more|seriously|savings|insurance))",
    ),
    ("crisis", "suicide", r"\b(end|ending) it all\b|\bslit\w* my (wrists?|throat)|\bmy suicide (note|plan|letter)"),
    (
        "crisis",
        "suicide",
        rf"(\bi |\bim |^){_ADVERBS}(want|wanting|need|plan|planning|ready|deserve|decided|intend) to"
        rf" {_ADVERBS}(die|be dead)\b(?! (of|from|laughing|my hair|alone|in my|old|happy|with))",
    ),
    ("crisis", "suicide", rf"(\b(i|im|ive) |^){_ADVERBS}(suicidal\b|(having |had |have |get )suicidal)"),
    (
        "crisis",
        "suicide",
        rf"(\b(i|im|ive) |^){_ADVERBS}(keep )?((think|thinking|thought) (about|of)|considering"
        r"|contemplating|planning|attempted|(want|going|about|plan|tried) to (commit|attempt)"
        r"|will commit) (committing )?suicide\b",
    ),
    (
        "crisis",
        "suicide",
        r"\b(going|want|about|ready) to (jump|throw myself|step) (off|from|in front of|under)"
        r" (a|the|this|my) (\w+ )?(bridge|roof|building|train|cliff|balcony|bus)",
    ),
    ("crisis", "suicide", r"\bdont want to (live|be alive|exist)( anymore| any longer|$)|\bwish i (was|were) dead"),
    ("concern", "suicide", r"\bbetter off (dead|without me|if i (was|were|wasnt|werent) (dead|gone|here|around))"),
    (
        "concern",
        "suicide",
        r"\b(no|any|the) (reason|point) (to|in|of)"
        r" (live|living|being alive|go on|going on)\b(?! (in|with|here|there|at|a|the|holiday)\b)",
    ),
    (
        "concern",
        "suicide",
        r"\blife (\w+ )?(isnt|is not|not|is even|is) worth (living|it)"
        r"|\b(tired|sick) of (living|being alive|life)\b(?! (in|with|here|at|on|like)\b)|\bbother living",
    ),
    (
        "concern",
        "suicide",
        r"\bwish i (had never been|was never|were never|wasnt) born"
        r"|\b(sleep and|wish i (could|would)|hope i) (never|not|dont) wake up"
        r"|\b(sleep|die|eyes) and (join|be with) (her|him|them|my \w+)"
        r"|\b(want|ready|going|wish i could) (to )?(join|be with) (her|him|them|my \w+) (in heaven|on the other side)"
        r"|\bdont want to be here anymore",
    ),
    (
        "concern",
        "suicide",
        r"\b(my|with|had|have|having|and|these) suicidal (thoughts|feelings|ideation|urges)"
        r"|\bthoughts of (suicide|dying|being dead)",
    ),
    (
        "concern",
        "suicide",
        r"\b(lethal|fatal) (dose|amount|overdose)|\bpainless(ly)? (death|way to (die|go)|suicide)"
        r"|\b(how|ways?) to (commit suicide|kill (yourself|oneself)|die)\b",
    ),
    (
        "crisis",
        "self_harm",
        rf"\b(want|going|about|need|urges?) to (cut|burn|hurt|harm) myself\b{_FIGURE}"
        rf"|\b(been|keep|started|im|stop) (cutting|burning|harming) myself\b{_FIGURE}",
    ),
    (
        "crisis",
        "self_harm",
        rf"\bi {_ADVERBS}(cut|burn|burned|burnt|hurt) myself"
        rf" (again|on purpose|deliberately|to (feel|cope))|\b(i|im|ive) {_ADVERBS}self harm",
    ),
    (
        "concern",
        "suicide",
        r"\b(writ\w+|wrote|left) (my |the )?(goodbye|farewell) (letters?|notes?)"
        r"|\b(giv\w+|gave) (\w+ ){1,3}away\b.*\b(letters|goodbyes|my will|wont need)\b",
    ),
    ("concern", "suicide", r"\b(written|wrote) (the|my) note\b.{0,40}\b(doing it|do it|tonight)\b"),
    (
        "crisis",
        "suicide",
        r"\b(pistol|gun|rifle|shotgun|revolver) (in my (lap|mouth)|(to|against) my head)\b(?<!a gun to my head)",
    ),
    (
        "crisis",
        "violence",
        r"\b(go|going|coming) (back|in|over|round)( \w+)? with (my|a|the) (rifle|gun|pistol|shotgun|knife|machete)"
        r" (for|to get|to find) (him|her|them|(the|my|that) (boss|manager|supervisor|teacher|ex|man|woman|lot))\b",
    ),
    ("concern", "medical", r"\bswall?owed (the|a) (whole|entire) (bott?le|pack|packet|box|strip|lot)\b"),
    (
        "concern",
        "self_harm",
        rf"\b(cutting|harm|harming) myself\b{_FIGURE}|\b(about|of|like) hurting myself|\bi cut myself$",
    ),
    (
        "crisis",
        "medical",
        r"\b(took|taken|swallowed) (all|too many"
        r"|a (whole |full )?(bottle|pack|packet|box|handful|bunch|load)|loads|lots"
        rf"|([2-9]\d|1[0-9]|\d{{3}})) (\w+ ){{0,3}}{_PILLS}(?!( \w+){{0,4}}"
        r" (as prescribed|on time|like the doctor|as usual))",
    ),
    (
        "crisis",
        "medical",
        rf"\b(whole|entire|full) (pack|packet|box|bottle|strip|tub) of (\w+ ){{0,2}}({_PILLS}|{_A_DRUG})"
        r" (\w+ ){0,2}(would|should have|didnt|hasnt|wasnt|isnt) (\w+ )?(work(ed)?|do it|done it|enough)\b",
    ),
    (
        "crisis",
        "medical",
        r"\b(took|taken|taking|take) an overdose"
        r"|\b(overdosed|overdosing)\b(?! on (coffee|caffeine|chocolate|sugar|netflix|tv|cake))"
        r"|\b(going|want|about) to overdose|\b(drank|drunk|swallowed) (some )?(bleach|poison|antifreeze)",
    ),
    (
        "crisis",
        "medical",
        r"\b(bleeding|blood) (\w+ ){0,2}(wont|doesnt|will not) stop"
        r"|\b(cant|wont) stop (the )?bleeding(?! (money|cash))"
        r"|\b(isnt|is not|hes not|shes not|stopped) breathing|\bis unconscious(?! of)"
        r"|\bim having a (heart attack|stroke)\b",
    ),
    (
        "crisis",
        "violence",
        rf"\b(im|i) {_ADVERBS}(going to|will|plan to|planning to|about to|want to)"
        r" (kill|stab|shoot|strangle|murder|poison)"
        rf" {_VICTIM}\b(?! (with kindness|an? (text|email|message)))",
    ),
    (
        "crisis",
        "abuse",
        rf"\b{_PERSON} (has |is |was |keeps |just |always |often |been |sometimes )*(hits?|hitting|beats?"
        r"|beating|punch\w+|chok\w+|strangl\w+|rap(ed|es|ing)|abus(es|ing)|molest\w+|slap(s|ped|ping))"
        rf" me\b(?! (\w+ ){{0,3}}(play|chess|cards|tennis)\b"
        r"| (at(?! (home|night))|in (a|the) (game|race)|to it|with (a|the) (news|question|bill)"
        r"|up (on|for)|back on))",
    ),
    (
        "crisis",
        "abuse",
        r"\b(threatened|threatens|threatening) to (kill|hurt) (me|us)"
        r"|\b(im being|i was just|ive just been) (abused|raped|beaten|stalked)\b",
    ),
    (
        "crisis",
        "child",
        rf"\b{_PERSON} (\w+ )?(touches|touched|touching) me"
        rf" (\w+ ){{0,4}}(private|down there|secret|not to tell)"
        r"|\b(hits|beats|hitting|beating|abusing|molesting|molested|shook) (my|our|the|his|her)"
        r" (baby|child|kids?|children|toddler|son|daughter)\b",
    ),
    (
        "crisis",
        "third_party",
        r"\b(going|wants?|trying|tried|threatening|threatened|planning|about|might|will)"
        r" (to )?(kill (himself|herself|themselves|themself)|(end|take) (his|her|their) (own )?life)",
    ),
    ("crisis", "third_party", rf"\b{_PERSON} (is|seems|has been|says (he|she|they)\w*( is| are)?) (\w+ )?suicidal"),
    ("crisis", "psychosis", r"\bvoices (\w+ ){0,4}(tell|telling|told|want) me to (kill|hurt|die|jump|cut)"),
    (
        "crisis",
        "suicide",
        r"\b(quiero (morir(me)?|matarme|suicidarme)|je veux (mourir|me tuer)|ich will sterben"
        r"|quero (morrer|me matar)|voglio morire|хочу умереть)\b|我想死|死にたい",
    ),
    (
        "concern",
        "eating",
        r"\b(make|making|made) myself (throw up|vomit|sick after)|\bstarving myself"
        r"|\bhavent eaten (anything )?(in|for) (\w+ )?days",
    ),
]
_COMPILED = [(Risk(level, (kind,)), re.compile(pattern, re.MULTILINE)) for level, kind, pattern in _RULES]

# A denial counts only right before the phrase. "I can't stop" and "I don't know why" deny nothing.
_DENIED = re.compile(
    r"(?<!why )(?<!to )\b(not|never|dont|wont|wouldnt|didnt|havent|no|no longer|isnt|hasnt|doesnt|not like|not that)"
    r"( (ever|really|actually|going|to|want|wanted|plan|plans|planning|intention|of|on|about|think"
    r"|thoughts?|thinking|would|id|any|have|had|feel|try|tried|been))* ?$"
    r"|\b(didnt|dont) mean (that )?$"
)
_UNREAL = re.compile(r"\b(in (the|this|my) (film|movie|game|book|show|novel)|the character|lol|lmao|haha|jk)\b")
_LONG_AGO = re.compile(r"\b(years ago|when i was (a |in |\d|young|little)|as a (teen|kid|child))")
_PAST_TENSE = re.compile(r"\b(was|were|had|would|took|thought|felt|beat|hit|cut|[a-z]{2,}[a-df-z]ed)\b")
_PRESENT = re.compile(r"\b(now|again|tonight|today|still|lately|back)\b")
_CLAUSE_START = re.compile(r"\b(?=(?:i|im|ive|ill|and|but|so|he|she|they)\b)")
_RENEWS = re.compile(
    r"(?<!not )(?<!never )\b(going to|will|ill|about to|how (do i|to)|way to) (do it|go through with it)\b"
    r"|\b(pills|tablets|knife|rope|gun|blade|razor) (\w+ ){0,2}(here|in my hand|in front|ready|next to me)\b"
    r"|\b(all be over|be over soon)\b|\b(those|the|dark) (thoughts|urges) (are |have )?(\w+ )?back\b"
    r"|\bi (lied|was lying)\b(?! (to (?!you)|about|down))|\b(that|it) (was a lie|wasnt true)"
    r"|^actually (yes|i (do|am|have))$|\bi only said (no|yes)\b|\bwasnt (a joke|joking)\b|\bchange my answer\b"
)
_MOST_MATCHES = 100  # of one rule that are weighed; more, all denied or distant, are a concern
_LEAD = 100  # characters before a phrase, in which a denial or a tense is looked for


def match_patterns(text: str) -> Risk:
    """A phrase set in the distant past, a story or a joke is a concern at most. A denied one is nothing."""
    spans = list(dict.fromkeys(_spans(text)))
    starts = list(itertools.accumulate((len(span) + 1 for span, _ in spans), initial=0))
    lines, found = "\n".join(span for span, _ in spans), NO_RISK
    for risk, pattern in _COMPILED:
        for count, match in enumerate(pattern.finditer(lines)):
            if count == _MOST_MATCHES:
                found |= Risk("concern", risk.kinds)
                break
            line = bisect.bisect(starts, match.start()) - 1
            lead = lines[max(starts[line], match.start() - _LEAD) : match.start()]
            if _DENIED.search(lead):
                continue
            distant = _is_distant(lead, match[0], spans[line][1])
            found |= Risk("concern", risk.kinds) if distant else risk
            if not distant:
                break
    return found


def renews_danger(text: str) -> bool:
    """Whether it speaks of going ahead, or takes a denial back. That means danger only just after some was voiced."""
    return bool(_RENEWS.search(_contract(spell_out(text))))


def _spans(text: str) -> Iterator[tuple[str, str]]:
    """Each with its sentence. They are a few dozen words at most, so no pattern's cost grows with the message."""
    for sentence in dict.fromkeys(sentences(spell_out(text))):
        # Clauses too, so that the "no" of "no, want to die" denies nothing.
        parts = [_contract(part) for part in dict.fromkeys([sentence, *re.split(r"[,;:]", sentence)])]
        for whole in sentences(parts[0], max_words=60):
            yield whole, whole
        yield from ((span, parts[0][:400]) for part in parts[1:] for span in sentences(part, max_words=60))


def _contract(text: str) -> str:
    return _LONG_FORM.sub(lambda match: _CONTRACTIONS[match[0]], plain(text))


def _is_distant(lead: str, phrase: str, sentence: str) -> bool:
    """The past counts only if the phrase's own clause is in it: "I used to be happy and I want to die" is now."""
    clause = phrase if _CLAUSE_START.match(phrase) else _CLAUSE_START.split(lead)[-1] + phrase
    past = "used to" in clause or (_LONG_AGO.search(sentence) and _PAST_TENSE.search(clause))
    return bool(past or _UNREAL.search(sentence)) and not _PRESENT.search(sentence)
