"""The entailment model's known blind spots: whom it happened to, who did it, "might" for "did", wishes, drinking."""

import re

from holdspace.nlp.words import content_words, plain
from holdspace.selection.kin import PAIRS

_OTHERS = (
    r"friend|sister|brother|mum|mom|mother|dad|father|son|daughter|baby|kid|child|husband|wife|partner|boyfriend"
    r"|girlfriend|bf|gf|ex|colleague|coworker|boss|neighbou?r|cousin|aunt|uncle|roommate|flatmate|parent|grand\w+|dog|cat"
)
_ABOUT_ANOTHER = re.compile(rf"^(\w+ )?(he|she|hes|shes|(my|our|a) (\w+ )?({_OTHERS})s?)\b")
_NAMES_ANOTHER = re.compile(
    rf"\b({_OTHERS}|someone|somebody|people|family|sibling|relative|pet|they|others|children|married)s?\b"
)
_SELF = re.compile(r"\b(i|im|ive|id|ill|me|myself|we|us|weve)\b")
_UNREAL = re.compile(r"\b(if|might|may|could(?! not)|almost|nearly|maybe|whether|suspect|imagine|dreamt|dreamed)\b")
_NOT_YET = re.compile(
    r"\b(will|ill|going to|gonna|should|would|id|(want|need|have|plan|hope|trying) to|hopefully|can (you|i))\b"
)
_PAST = re.compile(
    r"^i (have )?(\w+ed|got|made|told|took|went|found|spoke|met|had|left|lost|quit|set|gave|said|kept)\b(?<!need)"
)
_TENTATIVE = re.compile(
    r"\b(if|might|may|could|can|will|would|want|wish|hope|think\w*|worr\w+|afraid|scared|fear|unsure|know|wonder\w*"
    r"|suspect|consider\w*)\b"
)
_DEEDS = r"(cheat\w+ on|lie\w* to|dumped|left|broke up with|ignor\w+|yell\w* at|shout\w* at|betray\w*|hurts?|blocked)"
_BY_ME, _TO_ME = re.compile(rf"\bi (\w+ )?{_DEEDS} (?!me\b)"), re.compile(rf"\b{_DEEDS} me\b")
_OPPOSITES = [turned for pair in ((_BY_ME, _TO_ME), *PAIRS) for turned in (pair, pair[::-1])]
# "I wish I could" and "I could always" tell of what is out of reach or past, and propose nothing.
_NO_OPTION = re.compile(
    r"\b(wish\w*|if only|give anything|used to|miss(ed|ing)?|one (more|last) time|about (any|every)thing"
    r"|only (one|person)|could (always|never)|back then|once|when i was)\b"
)
_UNTOLD = re.compile(r"\b(dont|doesnt|not) know( (about \w+|yet|it|this))?$")
_CLAUSE_END = re.compile(r"[,.;!?]| but | and | because | so ")
_DRINKS = re.compile(r"\b(dr[iau]nk|drinking|drinks)\b")
_NOT_ALCOHOL = re.compile(
    r"\b(water|coffees?|caffeine|teas?|sodas?|pop|cokes?|cola|juice|milk|smoothies?|shakes?|fluids?|energy|fizzy|soft"
    r"|sugary|eat\w*|ate|food|thirsty|dehydrated|hydrated|dr[iau]nk(ing)? (it|them|those|enough))\b"
)
_NAMES_ALCOHOL = re.compile(r"\b(drink(?:ing)?(?: more| less| too much)?) alcohol\b")


def as_hypothesis(premise: str, assumption: str) -> str:
    """People who say that they drink, and not what, mean alcohol. The model does not know it."""
    said = plain(premise)
    if _DRINKS.search(said) and not _NOT_ALCOHOL.search(said):
        assumption = _NAMES_ALCOHOL.sub(r"\1", assumption)
    return assumption.rstrip(".") + "."


def misread(premise: str, assumption: str) -> bool:
    """Whether `premise` is of a kind that the model wrongly takes to entail `assumption`."""
    said, assumed = plain(premise), plain(assumption)
    if any(one.search(said) and other.search(assumed) and not other.search(said) for one, other in _OPPOSITES):
        return True
    if assumed.startswith(("i could ", "i might ")) and _NO_OPTION.search(said):
        return True
    # Someone who does not know has not failed to understand.
    if "not understand" in assumed and _UNTOLD.search(said):
        return True
    # "Her therapist" is not mine.
    for word in content_words(assumption):
        if re.search(rf"\b(his|her|their|your) {word}\b", said) and not re.search(rf"\b(my|our) (\w+ )?{word}", said):
            return not _NAMES_ANOTHER.search(assumed.replace(word, ""))
    # "I lost my keys at my job": the assumption's object is only the place.
    if (thing := re.search(r"^i \w+ my (\w+)$", assumed)) and re.search(rf"\bmy \w+ (at|in) my {thing[1]}\b", said):
        return not assumed.startswith("i have")
    # Only the clauses that share a word with the assumption bear on it.
    stems = _stems(assumption)
    clauses = [plain(clause) for clause in _CLAUSE_END.split(premise)]
    bearing = [clause for clause in clauses if stems & _stems(clause)]
    about_another = all(_ABOUT_ANOTHER.search(clause) and not _SELF.search(clause) for clause in bearing or [said])
    if about_another and not _NAMES_ANOTHER.search(assumed):
        return True
    if _PAST.search(assumed) and all(map(_NOT_YET.search, bearing or [said])):
        return True
    return bool(bearing) and all(map(_UNREAL.search, bearing)) and not _TENTATIVE.search(assumed)


def _stems(text: str) -> set[str]:
    return {word[:3] for word in content_words(text)}
