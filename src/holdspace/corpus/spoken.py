"""Transcripts that are lines of text: "Speaker: text", Otter, WebVTT and SRT."""

import html
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from holdspace.corpus.messages import SESSION, Aside, Hints, Parsed, RawTurn
from holdspace.corpus.whatsapp import STAMPED, read_whatsapp
from holdspace.files.records import fold

Lines = Sequence[tuple[int, str]]

_SNIFFED = 60  # lines
_CLOCK = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:[.,]\d{1,6})?(?:\s?[ap]\.?\s?m\.?)?"
_STAMP = rf"[\[(]?(?:\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}},?\s)?{_CLOCK}(?: ?(?:-->|[-–]) ?{_CLOCK})?[\])]?"
_BOLD = r"[*_]{0,2}"
_LABELLED = re.compile(
    rf"(?:[>*+•-]+\s*+|\d{{1,4}}[.)]\s++)?{_BOLD}(?:{_STAMP}\s*+(?:[-–]\s*+|From\s)?)?{_BOLD}"
    rf"(\w[^:*?!\t]{{0,59}}?|\[\w[^:\]]{{0,40}}\])(?: to Everyone)?{_BOLD}(?:\s++{_STAMP})?\s*+"
    rf"(?:(?<=\D):|:(?!\d\d\b)|\uff1a)(?!//|[()D](?:\s|$)){_BOLD}\s*(.*)",
    re.IGNORECASE,
)
# These are labels only where the name is already known to be a speaker's.
_LOOSELY = re.compile(r"\[([^\]]{1,40})\]\s*(.*)|\*\*([^*]{1,40})\*\*()|([^\t]{1,40}?)(?:\t|\s[-–—]\s)(.*)")
_OTTER = re.compile(rf"\[?([^\s:][^:\]]{{0,59}}?)(?:\s\s++|\t|\]\s|\s(?=[\[(]))[\[(]?{_CLOCK}[\])]?", re.IGNORECASE)
_OTTER_CLOSE = re.compile(rf"((?:[^\s:]{{1,30}}\s){{1,4}}){_CLOCK}")
_TIMING = re.compile(r"[\d:.,]{5,16}\s*+-->\s*+[\d:.,]{5,16}(?!.*\]).*")
_VOICE = re.compile(r"<v(?:\.[\w.]+)?\s([^>]{0,100})>")
_TAG = re.compile(r"</?(?:[ibuv]|c(?:\.[\w.]+)?|font|lang|ruby|rt|\d[\d:.]+)(?:\s[^<>]{0,200})?>|\{\\an\d\}")
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,20}m|[\0\ufeff\u202a-\u202e]")
_NOT_SPEECH = re.compile(
    rf"[-=*_\s]{{3,}}|transcribed by\s.*|{_STAMP}|\\?\[[^\]]*\]|page \d+( of \d+)?"
    r"|end of (transcript|session|recording)\.?|.{1,60} (started|stopped) transcription",
    re.IGNORECASE,
)
_HEADINGS = re.compile(
    r"(session|client|patient|case|start|end)_(id|name|number|date|time|notes?)|session(_\d+)?|date|time|title|subject"
    r"|topic|duration|location|participants|attendees|speakers|notes?|summary|keywords|transcript|source|licen[sc]e"
)
_NEW_SESSION = re.compile(rf"#+\s++({SESSION.pattern})", re.IGNORECASE)


@dataclass(frozen=True)
class _Line:
    number: int
    label: str | None
    text: str
    sure: bool = False  # the format marks the label as a speaker


def read_lines(lines: Lines, hints: Hints) -> Parsed:
    lines = [(number, _INVISIBLE.sub("", line).strip()) for number, line in lines]
    first = [line for _, line in lines if line][:_SNIFFED]
    if any(map(_TIMING.fullmatch, first)):
        return Parsed("captions", _messages(_captions(lines, hints), hints, cues=True))
    if any(map(STAMPED.match, first)):
        return Parsed("a WhatsApp export", list(read_whatsapp(lines)))
    labelled = [_split(number, line, hints) for number, line in lines]
    voices = _voices(lines)
    if len(voices) > sum(bool(line.label) for at, line in enumerate(labelled) if at not in voices) * 0.75:
        timed = [
            _Line(n, voices[at], "", sure=True) if at in voices else _Line(n, None, line)
            for at, (n, line) in enumerate(lines)
        ]
        return Parsed("speakers with times, as from Otter", _messages(timed, hints))
    return Parsed('"Speaker: text"', _messages(labelled, hints))


def _voices(lines: Lines) -> dict[int, str]:
    """Otter's lines of a name and a time. With one space between the two, "Around 3:30" is told apart by its place."""
    if wide := {at: found[1].strip() for at, (_, line) in enumerate(lines) if (found := _OTTER.fullmatch(line))}:
        return wide
    texts = ["", *(line for _, line in lines), ""]
    heads = (at for at in range(len(lines)) if texts[at + 2] and (not texts[at] or _opens_paragraph(lines, at)))
    return {at: found[1].strip() for at in heads if (found := _OTTER_CLOSE.fullmatch(texts[at + 1]))}


def _opens_paragraph(lines: Lines, at: int) -> bool:
    """The lines of one paragraph of a docx file share its number."""
    return lines[at - 1][0] != lines[at][0] == lines[at + 1][0]


def _split(number: int, line: str, hints: Hints) -> _Line:
    if loose := _LOOSELY.fullmatch(line):
        name, text = (part for part in loose.groups() if part is not None)
        if hints.stated_role(name) and not name.endswith(":") and not text.startswith(":"):
            return _Line(number, name, text)
    found = _LABELLED.match(line)
    return _Line(number, found[1].strip("[] _"), found[2]) if found else _Line(number, None, line)


def _captions(lines: Lines, hints: Hints) -> list[_Line]:
    """The lines of each cue, after an empty one."""
    found, inside = list[_Line](), False
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=True):
        if _TIMING.fullmatch(line):
            inside = True
            found.append(_Line(number, None, ""))
        elif not line or (line.isdecimal() and _TIMING.fullmatch(following)):
            inside = False
        elif inside:
            found += _cue_lines(number, line, hints)
    # Zoom names the speaker of every cue, however they have spelt it.
    openings = [line for before, line in itertools.pairwise(found) if not (before.label or before.text)]
    if all(line.label for line in openings):
        numbers = {line.number for line in openings}
        return [replace(line, sure=True) if line.number in numbers else line for line in found]
    return found


def _cue_lines(number: int, line: str, hints: Hints) -> Iterator[_Line]:
    for part in filter(None, re.split(r"(?=<v[ .])", line)):
        text = html.unescape(_TAG.sub("", part)).strip()
        if voice := _VOICE.match(part):
            yield _Line(number, html.unescape(voice[1]).strip() or "unknown", text, sure=True)
        elif hints.stated_role(text):  # older Teams transcripts give the name a line of its own
            yield _Line(number, text, "", sure=True)
        else:
            yield _split(number, text, hints)


def _messages(lines: Sequence[_Line], hints: Hints, cues: bool = False) -> list[RawTurn | Aside]:
    counts = Counter(fold(line.label) for line in lines if line.label)
    speakers = {
        fold(line.label)
        for line in lines
        if line.label
        if line.sure or hints.stated_role(line.label) or (counts[fold(line.label)] > 1 and _may_be_name(line.label))
    }
    several, front = sum(bool(_NEW_SESSION.match(line.text)) for line in lines) > 1, _front_matter(lines)
    found: list[tuple[RawTurn, list[str]]] = []
    asides, fresh, speaking, session = list[Aside](), True, False, ""
    for line in lines:
        number, name, text = line.number, line.label, line.text
        if not cues and (number in front or _is_heading(line, speakers)):
            asides.append(Aside(number, "a heading or a note"))
            session = opened[1] if several and (opened := _NEW_SESSION.match(text)) else session
            speaking = False
            continue
        # Once both sides are known, a label that stands only once is likelier "Remember:" than a third person.
        if name and fold(name) not in speakers and not (_is_name(name) and (len(speakers) < 2 or " " in name)):
            if speaking and _is_name(name):
                asides.append(Aside(number, f"'{name}' was read as no speaker; --client or --counsellor makes it one"))
            name, text = None, f"{name}: {text}"
        if name or (text and speaking and fresh and cues):
            found.append((RawTurn(number, name or found[-1][0].speaker, "", session), [text]))
            speaking = True
        elif text and speaking and (cues or not _NOT_SPEECH.fullmatch(text)):
            found[-1][1].append(text)
        elif text:
            asides.append(Aside(number, "a heading or a note" if speaking else "text with no speaker"))
        fresh = not (name or text)
    return [*(replace(message, text=" ".join(filter(None, parts))) for message, parts in found), *asides]


def _is_heading(line: _Line, speakers: set[str]) -> bool:
    if line.label:
        return fold(line.label) not in speakers and bool(_HEADINGS.fullmatch(fold(line.label)))
    return bool(re.match(r"#+\s", line.text))


def _front_matter(lines: Sequence[_Line]) -> set[int]:
    """ "Client: Jo Bloggs" is no speech where it stands in a block at the top with "Date: …"."""
    start = next((at for at, line in enumerate(lines) if line.label), 0)
    block = list(itertools.takewhile(lambda line: line.label, lines[start : start + 12]))
    if not any(_is_heading(line, set()) for line in block):
        return set()
    return {line.number for line in block if re.fullmatch(r"[A-Z][\w'.-]*( [A-Z][\w'-]*){1,3}", line.text)}


def _may_be_name(label: str) -> bool:
    return len(re.sub(r"\(.*\)", "", label).split()) <= 4 and not _HEADINGS.fullmatch(fold(label))


def _is_name(label: str) -> bool:
    parts = re.sub(r"\(.*\)", "", label).split()
    capitalised = all(not part[0].islower() or part in ("de", "van", "von", "al") for part in parts)
    return _may_be_name(label) and (len(parts) == 1 or capitalised)
