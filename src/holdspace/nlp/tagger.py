"""spaCy's small English pipeline, for parts of speech and named entities."""

import functools
from typing import Any

from holdspace.files.conda import install_once, unpack
from holdspace.files.writing import cache_folder

_VERSION = "3.8.0"


@functools.cache
def pipeline(entities: bool = False) -> Any:
    import spacy

    folder = install_once(
        cache_folder() / f"spacy-{_VERSION}", lambda prefix: unpack(prefix, f"spacy-model-en_core_web_sm=={_VERSION}")
    )
    unused = ["parser", "senter", "lemmatizer" if entities else "ner"]
    return spacy.load(folder / f"site-packages/en_core_web_sm/en_core_web_sm-{_VERSION}", exclude=unused)
