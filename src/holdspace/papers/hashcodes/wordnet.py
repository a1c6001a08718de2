"""Where a word stands in WordNet's hierarchy."""

import functools
import os
import shutil
from pathlib import Path

from holdspace.files.conda import install_once, unpack
from holdspace.files.writing import cache_folder
from holdspace.progress import say

_PARTS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_BROADER = ("@", "@i")
_SIMILAR = "&"  # from an adjective to the head of its cluster


def ancestry(lemma: str, tag: str) -> list[str]:
    """The commonest sense of a word, and each more general sense above it. Empty for a word that WordNet lacks."""
    if tag not in _PARTS:
        return []
    senses, parents = _read(_PARTS[tag])
    path, sense = [], senses.get(lemma)
    while sense and sense not in path:
        path.append(sense)
        sense = parents.get(sense)
    return path


@functools.cache
def _read(part: str) -> tuple[dict[str, str], dict[str, str]]:
    """The formats are those of the manual page wndb(5)."""

    def records(name: str) -> list[list[str]]:
        lines = (_folder() / f"{name}.{part}").read_text().splitlines()
        return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]

    senses = {fields[0]: fields[-int(fields[2])] for fields in records("index")}
    parents = {}
    for fields in records("data"):
        pointers = fields[5 + 2 * int(fields[3], 16) :]
        upward = (_SIMILAR,) if fields[2] == "s" else _BROADER
        if found := [pointers[at + 1] for at in range(0, len(pointers), 4) if pointers[at] in upward]:
            parents[fields[0]] = found[0]
    return senses, parents


def _folder() -> Path:
    system = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
    return system if (system / "data.noun").exists() else install_once(cache_folder() / "wordnet", _download)


def _download(prefix: Path) -> None:
    say("WordNet comes in a 450 MB archive, which takes minutes. Debian's wordnet-base is quicker.")
    unpack(prefix / "all", "nltk_data==2019.07.04")
    for path in list((prefix / "all").glob("**/corpora/wordnet/*")):
        path.rename(prefix / path.name)
    shutil.rmtree(prefix / "all")
