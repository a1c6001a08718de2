"""Public corpora, fetched from their authors."""

import csv
import hashlib
import io
import json
import tarfile
import urllib.request
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from holdspace.errors import HoldspaceError
from holdspace.files.reading import MAX_BYTES
from holdspace.files.writing import write_atomically

TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Source:
    credit: str
    licence: str
    url: str
    sha256: str | None
    file: str


SOURCES = {
    "annomi": Source(
        "AnnoMI, by Wu et al. (2022): demonstrations of motivational interviewing, labelled by expert annotators.",
        'Its repository states no licence now. It said "Public Domain" for a time in March 2023, of this same file. '
        "The videos belong to third parties.",
        "https://raw.githubusercontent.com/uccollab/AnnoMI/42936645/AnnoMI-simple.csv",
        "b178db3b0b9858a0fa4ed670dabeccd63e975ba67e141d7ae16f2e8214f78e61",
        "AnnoMI-simple.csv",
    ),
    "esconv": Source(
        "ESConv, by Liu et al. (2021): support chats between crowd workers, who labelled their own strategies.",
        "CC BY-NC 4.0, and its authors add that it is for academic research only. A service may not be allowed to "
        "use a model trained on it.",
        "https://raw.githubusercontent.com/thu-coai/Emotional-Support-Conversation/f262d062/ESConv.json",
        None,
        "ESConv.json",
    ),
    "empathetic-dialogues": Source(
        "EmpatheticDialogues, by Rashkin et al. (2019): short chats between crowd workers, who are not counsellors.",
        "CC BY 4.0 in its authors' ParlAI repository. Their older repository says CC BY-NC 4.0.",
        "https://dl.fbaipublicfiles.com/parlai/empatheticdialogues/empatheticdialogues.tar.gz",
        None,
        "empathetic-dialogues.jsonl",
    ),
}


def download(source: Source, folder: Path, url: str | None = None) -> str:
    """Writes `source.file`, and returns the checksum of what was fetched."""
    url = url or source.url
    if not url.startswith(("http://", "https://")):
        raise HoldspaceError("The address must start with https:// or http://.")
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            data = response.read(MAX_BYTES)
            if response.length or response.read(1):
                raise HoldspaceError(f"{url} was cut short, or is over {MAX_BYTES >> 20} MB. Nothing was saved.")
    except (OSError, HTTPException) as error:
        raise HoldspaceError(f"Cannot download {url}: {error}. Check the connection.") from None
    checksum = hashlib.sha256(data).hexdigest()
    if source.sha256 not in (None, checksum):
        raise HoldspaceError(f"The checksum of {url} is {checksum}, and should be {source.sha256}. Nothing was saved.")
    write_atomically(folder / source.file, _from_parlai(data) if source.url.endswith(".tar.gz") else data)
    return checksum


def _from_parlai(archive: bytes) -> bytes:
    """Its CSV files quote nothing and spell a comma as `_comma_`. The client speaks on odd turns."""
    turns: dict[str, list[dict[str, str]]] = {}
    try:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            for member in tar:
                if member.name.endswith(".csv") and member.size <= MAX_BYTES and (file := tar.extractfile(member)):
                    for row in csv.DictReader(io.TextIOWrapper(file, "utf-8"), quoting=csv.QUOTE_NONE):
                        role = "client" if int(row["utterance_idx"]) % 2 else "counsellor"
                        text = row["utterance"].replace("_comma_", ",")
                        turns.setdefault(row["conv_id"], []).append({"role": role, "text": text})
    except (tarfile.TarError, EOFError, KeyError, ValueError):
        raise HoldspaceError("The download is not the EmpatheticDialogues archive. Nothing was saved.") from None
    return "".join(json.dumps({"id": name, "turns": said}) + "\n" for name, said in turns.items()).encode()
