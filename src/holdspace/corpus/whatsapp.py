"""WhatsApp's exported chats."""

import re
from collections.abc import Iterator, Sequence

from holdspace.corpus.messages import Aside, RawTurn

# Locales put words such as "à", "PM" or "下午" around the time, and an iPhone puts brackets around it all.
_DATE, _WORD = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?", r"[^\d\[\]:–-]{0,8}?"
_TIME = rf"{_WORD}\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?{_WORD}"
STAMPED = re.compile(rf"\u200e?(?:\[{_DATE}{_TIME}\]|\[{_TIME}{_DATE}\]|{_DATE}{_TIME}\s[-–])\s(.*)")
# An iPhone marks what it wrote itself with U+200E, and Android with angle brackets or not at all.
_NOTICE = re.compile(
    r"(?s)\u200e.*|.*\u200e\w+ \w+|<[\w ]{1,40}>|.{1,100} \(file attached\).*|(\w+|contact card) omitted"
    r"|(this message was deleted|you deleted this message)\.?|missed (voice|video) call"
    r"|messages (and calls are|to this \w+ are now secured with) end-to-end encrypt.*",
    re.IGNORECASE,
)
_EDITED = re.compile(r"\u200e?<This message was edited>$")


def read_whatsapp(lines: Sequence[tuple[int, str]]) -> Iterator[RawTurn | Aside]:
    blocks: list[tuple[int, list[str]]] = []
    for number, line in lines:
        if stamped := STAMPED.match(line):
            blocks.append((number, [stamped[1]]))
        elif blocks:
            blocks[-1][1].append(line)
        elif line:
            yield Aside(number, "text before the first speaker")
    for number, parts in blocks:
        said = re.fullmatch(r"(?s)([^\n]{1,80}?):\s(.*)", _EDITED.sub("", "\n".join(parts).strip()).strip())
        if not said or said[1].count('"') % 2 or _NOTICE.fullmatch(said[2]):
            yield Aside(number, "a notice or an attachment")
        else:
            yield RawTurn(number, said[1].lstrip("~\u202f "), said[2])
