"""Transcripts that are lines of text: "Speaker: text", Otter, WebVTT, SRT and WhatsApp."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from holdspace.corpus.messages import Aside, Hints, Message, Reading
from holdspace.files import fold

Lines = Sequence[tuple[int, str]]

_SNIFFED = 60  # lines
_CLOCK = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:[.,]\d+)?(?:\s?[ap]\.?\s?m\.?)?"
_DATE = r"\d{1,4}[./-]\s?\d{1,2}[./-]\s?\d{1,4}\.?"
_STAMP = rf"[\[(]?(?:{_DATE},?\s)?{_CLOCK}[\])]?"
_LABELLED = re.compile(
    rf"(?:[>*+•-]\s+|>>|-|\d{{1,4}}[.)]\s+)?(?:{_STAMP}\s*[-–]?\s*)?[*_]{{0,2}}(\w[^:*?!\t]{{0,59}}?|\[\w[^:\]]{{0,40}}\])"
    rf"[*_]{{0,2}}(?:\s+{_STAMP})?\s*[:：](?!//|\d\d\b|[()D](?:\s|$))[*_]{{0,2}}\s*(.*)",  # noqa: RUF001
    re.IGNORECASE,
)
_OTTER = re.compile(rf"(\S.{{0,59}}?)(?:\s\s+|\t|\s(?=[\[(]))[\[(]?{_CLOCK}[\])]?", re.IGNORECASE)
_OTTER_CLOSE = re.compile(rf"((?:[A-Z][\w.'-]*,?\s){{1,3}}(?:\d\s)?){_CLOCK}")
_WHATSAPP = re.compile(rf"(?:\[{_DATE},?\s{_CLOCK}\]|{_DATE},?\s{_CLOCK}\s[-–])\s(.*)", re.IGNORECASE)
_WHATSAPP_NOTICE = re.compile(
    r"<?(media|image|video|audio|sticker|gif|document|contact card) omitted>?|<attached: .*>|.*\(file attached\)"
    r"|(this message was deleted|you deleted this message)\.?|missed (voice|video) call"
    r"|messages (and calls are|to this \w+ are now secured with) end-to-end encrypt.*",
    re.IGNORECASE,
)
_TIMING = re.compile(r"[\d:.,]{5,16}\s*-->\s*[\d:.,]{5,16}.*")
_VOICE = re.compile(r"<v(?:\.[\w.]+)?\s+([^>]{1,100})>")
_TAG = re.compile(r"</?(?:[ibuv]|c(?:\.[\w.]+)?|font|lang|ruby|rt|\d[\d:.]+)(?:\s[^<>]{0,200})?>|\{\\an\d\}")
_NOT_SPEECH = re.compile(
    rf"#+\s.*|[-=*_\s]{{3,}}|transcribed by\s.*|{_STAMP}|\\?\[[^\]]*\]|page \d+( of \d+)?", re.IGNORECASE
)
_HEADINGS = re.compile(
    r"(session|client|patient|case|start|end)_(id|name|number|date|time|notes?)|session(_\d+)?|date|time|title|subject"
    r"|topic|duration|location|participants|attendees|speakers|notes?|summary|keywords|transcript|source|licen[sc]e"
)


def read_lines(lines: Lines, hints: Hints) -> Reading:
    # WhatsApp on an iPhone scatters marks of direction through its exports.
    lines = [(number, line.replace("\u200e", "").replace("\ufeff", "").strip()) for number, line in lines]
    first = [line for _, line in lines if line][:_SNIFFED]
    if any(map(_TIMING.fullmatch, first)):
        return Reading("captions", _labelled(list(_cues(lines)), hints, captions=True))
    if any(map(_WHATSAPP.match, first)):
        return Reading("a WhatsApp export", list(_whatsapp(lines)))
    if sum(map(bool, map(_voice_and_time, first))) >= max(sum(map(bool, map(_LABELLED.match, first))) / 4, 1):
        marked = [(number, f"<v {name}>" if (name := _voice_and_time(line)) else line) for number, line in lines]
        return Reading("speakers with times, as from Otter", _labelled(marked, hints, voices_only=True))
    return Reading('"Speaker: text"', _labelled(lines, hints))


def _voice_and_time(line: str) -> str | None:
    found = _OTTER.fullmatch(line) or _OTTER_CLOSE.fullmatch(line)
    return found[1].strip() if found and ":" not in found[1] else None


def _cues(lines: Lines) -> Iterator[tuple[int, str]]:
    """The lines of each cue, after an empty one."""
    inside = False
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=True):
        if _TIMING.fullmatch(line):
            inside = True
            yield number, ""
        elif not line or (line.isdecimal() and _TIMING.fullmatch(following)):
            inside = False
        elif inside:
            yield from ((number, part) for part in re.split(r"(?=<v[ .])", line) if part)


def _labelled(lines: Lines, hints: Hints, captions: bool = False, voices_only: bool = False) -> list[Message | Aside]:
    parsed = [(number, *_split(line, captions, voices_only)) for number, line in lines]
    counts = Counter(fold(name) for _, name, _, _ in parsed if name)
    established = {
        fold(name)
        for _, name, _, sure in parsed
        if name and (sure or hints.stated_role(name) or (counts[fold(name)] > 1 and _is_name(name)))
    }
    found: list[tuple[Message, list[str]]] = []
    asides, fresh, speaking = list[Aside](), True, False
    for number, name, text, _ in parsed:
        # Once both sides are known, a label that stands only once is likelier "Remember:" than a third person.
        if name and fold(name) not in established and not (_is_name(name) and (len(established) < 2 or captions)):
            if speaking and fresh and _HEADINGS.fullmatch(fold(name)):
                asides.append(Aside(number, "a heading or a note"))
                continue
            if speaking and _is_name(name):
                asides.append(Aside(number, f"'{name}' was read as no speaker; --client or --counsellor makes it one"))
            name, text = None, f"{name}: {text}"
        if name or (text and speaking and fresh and captions):
            found.append((Message(number, name or found[-1][0].speaker, ""), [text]))
            speaking = True
        elif text and speaking and (captions or not _NOT_SPEECH.fullmatch(text)):
            found[-1][1].append(text)
        elif text:
            asides.append(Aside(number, "a heading or a note" if speaking else "text before the first speaker"))
        fresh = not (name or text)
    return [*(replace(message, text=" ".join(filter(None, parts))) for message, parts in found), *asides]


def _split(line: str, captions: bool, voices_only: bool) -> tuple[str | None, str, bool]:
    """The label, the text, and whether the format marks the label as a speaker."""
    voice = _VOICE.match(line) if captions or voices_only else None
    line = line[voice.end() :] if voice else line
    line = html.unescape(_TAG.sub("", line)).strip() if captions else line
    if voice:
        return html.unescape(voice[1]).strip(), line, True
    labelled = None if voices_only else _LABELLED.match(line)
    return (labelled[1].strip("[] _"), labelled[2], False) if labelled else (None, line, False)


def _is_name(label: str) -> bool:
    parts = re.sub(r"\(.*\)", "", label).split()
    capitalised = all(
        part[0].isupper() or part.isdecimal() or part in ("de", "van", "von", "al", "&") for part in parts
    )
    return not _HEADINGS.fullmatch(fold(label)) and (len(parts) == 1 or (len(parts) <= 4 and capitalised))


def _whatsapp(lines: Lines) -> Iterator[Message | Aside]:
    blocks: list[tuple[int, list[str]]] = []
    for number, line in lines:
        if stamped := _WHATSAPP.match(line):
            blocks.append((number, [stamped[1]]))
        elif blocks:
            blocks[-1][1].append(line)
        elif line:
            yield Aside(number, "text before the first speaker")
    for number, parts in blocks:
        speaker, colon, text = "\n".join(parts).strip().removesuffix("<This message was edited>").partition(": ")
        if not colon or "\n" in speaker or '"' in speaker or _WHATSAPP_NOTICE.fullmatch(text):
            yield Aside(number, "a notice or an attachment")
        else:
            yield Message(number, speaker.lstrip("~\u202f "), text)
