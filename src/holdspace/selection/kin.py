"""Close family as people name them, and which of them have died."""

import re
from collections.abc import Iterable

from holdspace.nlp.words import plain

_HUSBAND, _WIFE, _BOYFRIEND, _GIRLFRIEND = "husband|hubby", "wife", "boyfriend|bf", "girlfriend|gf"
_FATHER, _MOTHER = "father|dad|daddy|papa", "mother|mum|mom|mam|mummy|mommy|mama"
_PARTNER = "|".join([_HUSBAND, _WIFE, _BOYFRIEND, _GIRLFRIEND, "partner|spouse|fianc[eé]e?"])
_DIED = (
    r"(?:(?:just|has|had|recently|suddenly|sadly|also) )*(?:died|is dead|was killed|killed (?:him|her)self"
    r"|took (?:his|her|their) (?:own )?life|passed(?! (?:his|her|their|the|an|out|me)\b))"
)
_STILL_TRUE = re.compile(r"\b(died|regret|had)\b")


def _naming(names: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{names})s?\b")


def _death(names: str) -> re.Pattern[str]:
    who = rf"(?:{names})"
    return re.compile(
        rf"\b(?:{who} (?:who |.{{0,60}}\b(?:he|she) )?{_DIED}|{who}s (?:death|funeral|passing|grave|ashes)"
        rf"|(?:(?:lost|losing|buried|death of|loss of) (?:my|our)|my late) {who})\b"
    )


PAIRS = [
    (_naming(one), _naming(other))
    for one, other in (
        (_HUSBAND, _WIFE),
        (_BOYFRIEND, _GIRLFRIEND),
        (_FATHER, _MOTHER),
        ("brother", "sister"),
        ("son", "daughter"),
    )
]
_DEATHS = [(_naming(n), _death(n)) for n in (_PARTNER, _FATHER, _MOTHER, "brother", "sister", "son", "daughter")]


def takes_for_living(assumption: str, statements: Iterable[str]) -> bool:
    """Whether an assumption such as "I will talk to my mother" is about someone who the client said has died."""
    assumed = plain(assumption)
    deaths = [death for naming, death in _DEATHS if naming.search(assumed) and not _STILL_TRUE.search(assumed)]
    return bool(deaths) and any(death.search(said) for said in map(plain, statements) for death in deaths)
