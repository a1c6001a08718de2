"""Whether a message is in a language other than English."""

import functools
import unicodedata
from collections.abc import Callable

from lingua import Language, LanguageDetector, LanguageDetectorBuilder

from holdspace.nlp.words import plain, word_set

_LATIN = word_set(
    """ENGLISH SPANISH FRENCH GERMAN PORTUGUESE ITALIAN DUTCH POLISH TURKISH ROMANIAN SWEDISH DANISH FINNISH CZECH
    HUNGARIAN CROATIAN INDONESIAN TAGALOG VIETNAMESE SWAHILI SOMALI"""
)
# Common in English, typed English included, and rare as words elsewhere.
_ENGLISH = word_set(
    """the and you my im ive its it that thats this with for not but have has what how why just like feel dont cant of
    are she they your about yeah yes ok okay idk lol thanks thank hello hi hey really very know think good bad well too
    sure nope yep yup nah dunno um uh mm hmm hm mhm huh oh bye gonna wanna tbh ugh omg lets theres
    can could would should when where who there been from some any our him were did does got need help please"""
)
_HELLOS = word_set("hola bonjour ayuda ayúdame hilfe aiuto ajuda socorro olá merhaba cześć gracias")
_SAMPLE = 1000


@functools.cache
def _detector() -> LanguageDetector:
    """In the low-accuracy mode, which needs 40 MB where the other needs 500."""
    languages = (getattr(Language, name) for name in _LATIN)
    return LanguageDetectorBuilder.from_languages(*languages).with_low_accuracy_mode().build()


def is_foreign(text: str, is_english_word: Callable[[str], bool] = _ENGLISH.__contains__) -> bool:
    """Errs towards English: a word or two of slang or misspelling looks foreign to any detector."""
    text = text[:_SAMPLE]
    letters = [c for c in text if c.isalpha()]
    if sum("LATIN" not in unicodedata.name(c, "") for c in letters) > max(len(letters) / 2, 1):
        return True
    tokens = [token for token in plain(text).split() if token.isalpha()]
    if sum(token in _ENGLISH for token in tokens) >= len(tokens) / 6:
        return False
    if len(tokens) == 1:
        return tokens[0] in _HELLOS
    longer = [token for token in tokens if len(token) > 3]
    if sum(token in _ENGLISH or is_english_word(token) for token in longer) >= len(longer) * (
        0.5 if len(tokens) < 4 else 0.7
    ):
        return False
    values = {value.language: value.value for value in _detector().compute_language_confidence_values(text)}
    return max(values.values()) > (8 if len(tokens) < 4 else 4) * max(values[Language.ENGLISH], 0.01)
