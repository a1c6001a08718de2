"""WhatsApp's exported chats."""

import re
from collections.abc import Iterator, Sequence

from holdspace.corpus.messages import Aside, RawTurn

# Locales put words such as "à", "PM" or "下午" around the time, and an iPhone puts brackets around it all.
_DATE, _WORD = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?", r"[^\d\[\]:–-]{0,8}?"
_TIME = rf"{_WORD}\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?{_WORD}"
STAMPED = re.compile(rf"\u200e?(\[{_DATE}{_TIME}\]|\[{_TIME}{_DATE}\]|{_DATE}{_TIME}(?:\s[-–]|:))\s(.*)")
# An iPhone marks what it wrote itself with U+200E, and Android with angle brackets or not at all.
_NOTICE = re.compile(
    r"(?s)\u200e.*|<[\w ]{1,40}>|(\w+|contact card) omitted"
    r"|(this message was deleted|you deleted this message)\.?|missed (voice|video) call"
    r"|(\w+ ){0,2}(mensagem|mensaje|message|nachricht|messaggio|bericht)( \w+){0,2}"
    r" (apagada|eliminad[oa]|eliminato|supprimé"
    r"|gelöscht|verwijderd)\.?|(se eliminó|eliminaste) este mensaje\.?"
    r"|messages (and calls are|to this \w+ are now secured with) end-to-end encrypt.*",
    re.IGNORECASE,
)
# At the end of a message or a caption, such as "<This message was edited>" or "image omitted" in any language.
_ADDED = re.compile(r"\s?(\u200e<[^<>\n]{1,160}>|<[^\W\d]+( [^\W\d]+){1,5}\.?>|\u200e[^\W\d]+( [^\W\d]+){1,3})$")
_MEDIA_FIRST = re.compile(r"^(\u200e?<[^<>\n]{1,160}>|\u200e[^\n]{1,120}\.\w{2,4} \([^()\n]+\))\s+(?=\S)")


def read_whatsapp(lines: Sequence[tuple[int, str]]) -> Iterator[RawTurn | Aside]:
    blocks: list[tuple[int, str, list[str]]] = []
    for number, line in lines:
        if stamped := STAMPED.match(line):
            blocks.append((number, stamped[1].strip("[]-–: "), [stamped[2]]))
        elif blocks:
            blocks[-1][2].append(line)
        elif line:
            yield Aside(number, "text before the first speaker")
    for number, when, parts in blocks:
        said = re.fullmatch(r"(?s)([^\n]{1,80}?)\s?:\s(.*)", "\n".join(parts).strip())
        text = _ADDED.sub("", _MEDIA_FIRST.sub("", said[2])).strip() if said else ""
        if not (said and text) or said[1].count('"') % 2 or _NOTICE.fullmatch(text):
            yield Aside(number, "a notice or an attachment")
        else:
            yield RawTurn(number, said[1].lstrip("~\u202f "), text, when=when)
