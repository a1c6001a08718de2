"""Transcripts that are lines of text: "Speaker: text", Otter, WebVTT and SRT."""

import html
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from holdspace.corpus.messages import SESSION, Aside, Hints, Parsed, RawTurn
from holdspace.corpus.noise import COMING_OR_GOING, as_said
from holdspace.corpus.whatsapp import STAMPED, read_whatsapp
from holdspace.files.records import fold

Lines = Sequence[tuple[int, str]]

_SNIFFED = 60  # lines
_CLOCK = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:[.,]\d{1,6})?(?:\s?[ap]\.?\s?m\.?)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    rf"(?:[a-z]{{3,9}},\s)?(?:\d{{1,4}}[./ -](?:\d\d?|{_MONTH})[./ -]\d{{1,4}}"
    rf"|{_MONTH} \d\d?,? \d{{4}}|today|yesterday)"
    r"(?:,?\s++(?:at\s)?|T)"
)
_STAMP = rf"[\[(]?(?:{_DATE})?{_CLOCK}(?: ?(?:-->|[-–]) ?{_CLOCK})?[\])]?"
_BOLD = r"[*_]{0,2}"
_LABELLED = re.compile(
    rf"(?:[>*+•-]+\s*+|\d{{1,4}}[.)]\s++)?{_BOLD}(?:{_STAMP}\s*+(?:[-–]\s*+|From\s)?)?{_BOLD}"
    rf"(\w[^:*?!\t]{{0,59}}?|\[\w[^:\]]{{0,40}}\]){_BOLD}(?:\s++{_STAMP})?\s*+"
    rf"(?:(?<=\D):|:(?!\d\d\b)|\uff1a)(?!//|[()D](?:\s|$)){_BOLD}\s*(.*)",
    re.IGNORECASE,
)
# These are labels only where the name is already known to be a speaker's.
_LOOSELY = re.compile(r"\[([^\]]{1,40})\]\s*(.*)|\*\*([^*]{1,40})\*\*()|([^\t]{1,40}?)(?:\t|\s[-–—]\s)(.*)")
_OTTER = re.compile(rf"\[?([^\s:][^:\]]{{0,59}}?)(?:\s\s++|\t|\]\s|\s(?=[\[(]))[\[(]?{_CLOCK}[\])]?", re.IGNORECASE)
# A line of its own above each message, as from Discord, Slack and Telegram's clipboard.
_ABOVE = re.compile(
    rf"[\[(]({_DATE}{_CLOCK})[\])]\s++([^:\s][^:]{{0,59}}?)(?: \(pinned\))?"
    rf"|([^:\s][^:]{{0,59}}?)(?:,|\s[-–—])?\s++[\[(]?({_DATE}{_CLOCK})(?:\s[\w/+-]{{2,30}}(?=[\])]))?[\])]?",
    re.IGNORECASE,
)
_ZOOM = re.compile(
    rf"((?:{_DATE})?{_CLOCK})\s++(?:from|de|von|da|van)\s++([^:]{{1,60}}?)(?:\s++(?:to|à|a|an|para|aan)\s++[^:]{{1,80}}?)?\s*+:\s*+(.*)",
    re.IGNORECASE,
)
_LEADING_STAMP = re.compile(_STAMP, re.IGNORECASE)
_OTTER_CLOSE = re.compile(rf"((?:[^\s:]{{1,30}}\s){{1,4}}){_CLOCK}")
_TIMING = re.compile(r"[\d:.,]{5,16}\s*+-->\s*+[\d:.,]{5,16}(?!.*\]).*")
_NAMED_CUE = re.compile(r'\d+ "([^"]{1,100})"')  # Webex's
_VOICE = re.compile(r"<v(?:\.[\w.]+)?\s([^>]{0,100})>")
_TAG = re.compile(r"</?(?:[ibuv]|c(?:\.[\w.]+)?|font|lang|ruby|rt|\d[\d:.]+)(?:\s[^<>]{0,200})?>|\{\\an\d\}")
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,20}m|[\0\ufeff\u202a-\u202e]")
_NOT_SPEECH = re.compile(
    rf"[-=*_\s]{{3,}}|transcribed by\s.*|{_STAMP}|\\?\[[^\]]*\]|page \d+( of \d+)?"
    r"|.{1,60} (started|stopped) transcription|(?:\*{3}|-{2,}|={2,}) .* (?:\*{3}|-{2,}|={2,})",
    re.IGNORECASE,
)
_THE_END = re.compile(
    r"\W*(end of (transcript|session|recording|chat|conversation)|exported \d+ message\S*"
    r"|(transcription|meeting|recording|chat|call) (has )?ended( (after|at) .{1,40})?"
    r"|([^\W\d]+ ){2,4}\d\d:\d\d:\d\d( [^\W\d]+)?"  # the same in another language
    r"|(duration|chat (started on|id|rating)|rating): .{1,200})\W*",
    re.IGNORECASE,
)
_HEADINGS = re.compile(
    r"(session|client|patient|case|start|end)_(id|name|number|date|time|notes?)|session(_\d+)?|date|time|title|subject"
    r"|topic|duration|location|participants|attendees|speakers|notes?|summary|keywords|transcript|source|licen[sc]e|guild|channel"
)
_NEW_SESSION = re.compile(rf"#+\s++({SESSION.pattern})", re.IGNORECASE)


@dataclass(frozen=True)
class _Line:
    number: int
    label: str | None
    text: str
    sure: bool = False  # the format marks the label as a speaker
    when: str = ""


def read_lines(lines: Lines, hints: Hints) -> Parsed:
    lines = [(number, _INVISIBLE.sub("", line).strip()) for number, line in lines]
    first = [line for _, line in lines if line][:_SNIFFED]
    if any(map(_TIMING.fullmatch, first)):
        return Parsed("captions", _messages(_captions(lines, hints), hints, cues=True))
    if any(map(_ZOOM.fullmatch, first)):
        found = ((number, line, _ZOOM.fullmatch(line)) for number, line in lines)
        said = [_Line(n, own[2], own[3], True, own[1]) if own else _Line(n, None, line) for n, line, own in found]
        return Parsed("Zoom's chat", _messages(said, hints))
    if sum(bool(_ABOVE.fullmatch(line)) for line in first) > max(
        1, sum(bool(_LABELLED.match(line) and not _ABOVE.fullmatch(line)) for line in first)
    ):
        found = ((number, line, _ABOVE.fullmatch(line)) for number, line in lines)
        said = [
            _Line(n, own[2] or own[3], "", True, own[1] or own[4]) if own else _Line(n, None, line)
            for n, line, own in found
        ]
        return Parsed("a name and a date above each message", _messages(said, hints))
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
    found, stamp = _LABELLED.match(line), _LEADING_STAMP.match(line)
    when = stamp[0].strip("[]()") if stamp else ""
    if (
        stamp
        and not found
        and (stamp[0][0] in "[(" or line[stamp.end() :][:1] == "\t")
        and _is_notice(line[stamp.end() :])
    ):
        return _Line(number, None, "***")
    return _Line(number, found[1].strip("[] _"), found[2], when=when) if found else _Line(number, None, line)


def _is_notice(text: str) -> bool:
    """What follows a time stamp where a speaker's name would."""
    return bool(
        _NOT_SPEECH.fullmatch(text.strip())
        or (re.search(r"\b(joined|left|ended|transferred|rated)\b", text[:80]) and len(text.split()) < 9)
    )


def _captions(lines: Lines, hints: Hints) -> list[_Line]:
    """The lines of each cue, after an empty one."""
    found, inside, voice = list[_Line](), False, None
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=True):
        if _TIMING.fullmatch(line):
            inside = True
            found += [_Line(number, None, ""), *([_Line(number, voice[1], "", sure=True)] if voice else [])]
        elif not line or ((line.isdecimal() or _NAMED_CUE.match(line)) and _TIMING.fullmatch(following)):
            inside, voice = False, _NAMED_CUE.match(line)
        elif inside:
            found += _cue_lines(number, line, hints)
    starts = [at + 1 for at, line in enumerate(found[:-1]) if _is_blank(line) and not _is_blank(found[at + 1])]
    if _has_names_above(found, starts):
        for at in (at for at in starts if not (found[at].label and found[at].text)):
            found[at] = _Line(found[at].number, found[at].label or found[at].text, "", sure=True)
    elif all(found[at].label for at in starts):  # Zoom names the speaker of every cue, however they have spelt it
        for at in starts:
            found[at] = replace(found[at], sure=True)
    return found


def _is_blank(line: _Line) -> bool:
    return not (line.label or line.text)


def _has_names_above(lines: Sequence[_Line], starts: Sequence[int]) -> bool:
    """As Teams writes it: each cue's first line is one of a few names, and the words are below."""
    names = {lines[at].label or lines[at].text for at in starts}
    below = all(at + 1 < len(lines) and not _is_blank(lines[at + 1]) for at in starts)
    return below and len(names) < len(starts) and all(_is_name(name) and name[-1] not in "?!," for name in names)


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
    footer = _footer(lines)
    found: list[tuple[RawTurn, list[str]]] = []
    asides, fresh, speaking, session = list[Aside](), True, False, ""
    for line in lines:
        number, name, text = line.number, line.label, line.text
        ends = not name and (_THE_END.fullmatch(text) or (text and number >= footer))
        if not cues and (number in front or ends or _is_heading(line, speakers)):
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
            found.append((RawTurn(number, name or found[-1][0].speaker, "", session, when=line.when), [text]))
            speaking = True
        elif text and speaking and (cues or not (_NOT_SPEECH.fullmatch(text) or COMING_OR_GOING.fullmatch(text))):
            found[-1][1].append(text)
        elif text:
            asides.append(Aside(number, "a heading or a note" if speaking else "text with no speaker"))
        fresh = not (name or text)
    return [
        *(
            replace(message, text=as_said("\n".join(filter(None, parts))).replace("\n", " "))
            for message, parts in found
        ),
        *asides,
    ]


def _is_heading(line: _Line, speakers: set[str]) -> bool:
    if line.label:
        return fold(line.label) not in speakers and bool(_HEADINGS.fullmatch(fold(line.label)))
    return bool(re.match(r"#+\s", line.text))


def _footer(lines: Sequence[_Line]) -> float:
    """The number of the line at which text about the transcript starts, a paragraph below the last message."""
    last = max((at for at, line in enumerate(lines) if line.label), default=0)
    below = (line for before, line in itertools.pairwise(lines[last:]) if _is_blank(before))
    about = re.compile(
        r"\b(transcript\w*|export\w*|generated|powered by|confidential\w*|all rights)\b|©", re.IGNORECASE
    )
    return next(
        (line.number for line in below if about.search(line.text) and " I " not in f" {line.text}"), float("inf")
    )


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
