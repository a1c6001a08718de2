"""What exports hold beside speech: markup, quoted email, reactions, attachments, notices and private notes."""

import html
import re
from collections.abc import Mapping, Sequence

from bs4 import BeautifulSoup
from ftfy import fix_encoding
from mailparser_reply import EmailReplyParser

from holdspace.files.records import fold

LONGEST_EMAIL = 20_000  # characters that are searched for a quotation

_BLOCKS = ("p", "div", "br", "li", "tr", "h1", "h2", "h3")
_TAG = re.compile(
    rf"</?({'|'.join(_BLOCKS)}|span|b|i|u|a|em|strong|ul|ol|html|body|blockquote|img|font|table)"
    r"(\s[\w-]+=[^<>]{0,2000})?\s?/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(amp|lt|gt|quot|nbsp|apos|[lr][sd]quo|[mn]dash|hellip|#\d+|#x[\da-f]+);", re.IGNORECASE)
_EMAIL = EmailReplyParser(["en", "de", "fr", "es", "it", "nl", "pl", "sv", "da", "cs"])
# Only then is the parser's word taken, since "On Monday he wrote:" and "Thanks" are speech too.
_IS_EMAIL = re.compile(
    r"(?im)^(>.|-- ?$|[-_]{5,}|sent from my |get outlook )"
    r"|\w@[\w.-]+>?.{0,40}\s?(\w+ ?)?:$|^\w+ ?: .+\n\w+ ?: .+\n\w+ ?: "
)

_BELOW = re.compile(
    r">|(?!I )(\w+ ){2,3}(iPhone|iPad|Android|Galaxy\b.{0,20})( \w+)?$"
)  # quoted, or a phone's signature
_SUFFIX = r"\.(jpe?g|png|gif|webp|heic|mp[34]|m4a|mov|opus|ogg|aac|wav|pdf|docx?|xlsx?|vcf|txt|zip)"
_FILE = rf"[\w .()~-]{{1,120}}{_SUFFIX}"
_MEDIA = r"(an? )?(image|photo|picture|video|audio|voice (note|message)|sticker|gif|file|attachment|document|link)s?"
_ATTACHMENT = re.compile(
    rf"{_FILE} ?\([^()\n]{{3,40}}\)"
    rf"|[\w()~-]+{_SUFFIX}|(.{{0,120}}\u200e)?<[^<>\n]{{1,30}}: ?{_FILE}>"
    rf"|\[({_MEDIA}(:[^\]\n]{{1,120}})?|[^\]\n]{{0,20}}{_FILE})\]"
    rf"|(attachments?|attached|(\w+ ){{1,3}}uploaded): ?{_FILE}.{{0,200}}"
    rf"|(?-i:[A-Z][\w'-]*( [A-Z][\w'-]*){{0,2}})"
    rf"(?<!\bI)(?<!He)(?<!They) (sent|shared) {_MEDIA}\.",
    re.IGNORECASE,
)
_BELOW_A_MESSAGE = re.compile(r"(?s)(^|\s)\{(Attachments|Reactions|Embed|Stickers)\}.*")  # Discord's
_REPLYING = re.compile(r"Replying to [\"“].{0,200}?(\.\.\.|…)?[\"”]:?\s+")
_POLL_OPTION = re.compile(r"(?m)^\W?[^\W\d]+ ?: .+ \(\d+ [^\W\d]+\)$")
_REACTION = re.compile(
    rf"((Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Removed an? [\w ]{{1,20}} from)"
    rf" ([\"“].*[\"”]|{_MEDIA})"
    r"|(Reacted|Removed a) .{0,24}?[\"“].*[\"”]( with .{1,16})?|(\w+ ){0,3}[Rr]eacted \W{1,12}to your message\.?"
    r"|(\w+ ){0,3}[Ll]iked a message)",
    re.DOTALL,
)
_QUOTING = re.compile(r"([^\"“„«\n]{1,30}?) ?[\"“„«] ?(.{4,}?) ?(\.\.\.|…)?[\"”“»](.{0,20})", re.DOTALL)
_SPEAKING = re.compile(r"\b(i|you|he|she|they|we|said|say|mean|that|so|and|but|when|what)\b|\?", re.IGNORECASE)
COMING_OR_GOING = re.compile(
    r"\W*(?!(?:I|He|She|They|We|You|My|Then|And|So)\b)[A-Z][\w.'-]*( [\w.'()-]+){0,3} (has )?"
    r"(joined|left|entered|ended|closed) (the|this) (chat|meeting|conversation|channel|session|call|group)\W*"
    r"|You are now connected on Messenger\.?|The (video|audio) (call|chat) ended\."
)

_PRIVATE = r"(private|internal|staff|agent|team)[ _-]?(note|comment)s?|whisper|internal|private"
_PRIVATE_MARK = re.compile(rf"[\[(]({_PRIVATE}|note)[\])]|^(private|internal|staff) (note|comment) ?:", re.IGNORECASE)
_KIND_FIELDS = re.compile(
    r"((message|part|comment|event|entry|msg|content)_?)?(sub)?(type|kind)|visibility|recipients|direction"
)
_NOTICE_KINDS = re.compile(
    r"activity|system\w*|service|event|assignment|\w*(join|leave|pinned)\w*|reaction|tapback|recipient(add|remove)"
)


def marked(fields: Mapping[str, str]) -> str | None:
    """Why a row or a record is no speech, if its own fields say so."""
    for name, cell in fields.items():
        name, value = re.sub(r"^is_?|\W", "", name), fold(cell) if len(cell) < 40 else ""
        if re.fullmatch(rf"{_PRIVATE}|note|hidden", name) and value in ("true", "yes", "y", "1", "t"):
            return "a private note"
        if re.fullmatch(r"(comment_)?public|visible(_to_\w+)?", name) and value in ("false", "no", "n", "0", "f"):
            return "a private note"
        if _KIND_FIELDS.fullmatch(name) and re.fullmatch(rf"{_PRIVATE}|notes?|agents(_only)?", value):
            return "a private note"
        if _KIND_FIELDS.fullmatch(name) and (_NOTICE_KINDS.fullmatch(value) or (name, value) == ("message_type", "2")):
            return "a notice"
    return None


def as_said(text: str) -> str:
    """Without markup, quoted email or the names of attachments. A caption stays."""
    text = text if text.isascii() else fix_encoding(text)  # Messenger writes UTF-8 as if it were Latin-1
    text = text.replace("\xa0", " ")
    if _TAG.search(text):
        text = _without_html(text)
    elif _ENTITY.search(text):
        text = html.unescape(text)
    if "\n" in text and _IS_EMAIL.search(text[:LONGEST_EMAIL]):
        own = _EMAIL.read(text[:LONGEST_EMAIL]).replies[0]
        text = "" if own.headers else "\n".join(line for line in own.body.split("\n") if not _BELOW.match(line))
    text = _BELOW_A_MESSAGE.sub("", text[found.end() :] if (found := _REPLYING.match(text)) else text)
    lines = (line for line in text.split("\n") if len(line) > 400 or not _ATTACHMENT.fullmatch(line.strip(" \u200e")))
    return "\n".join(lines).strip()


def not_speech(speaker: str, text: str, earlier: Sequence[str]) -> str | None:
    """Why a message was not said to the other side. `earlier` are the last few that were."""
    if _PRIVATE_MARK.match(text) or _PRIVATE_MARK.search(speaker):
        return "a private note"
    if _REACTION.fullmatch(text) or _reacts(text, earlier):
        return "a reaction"
    if len(_POLL_OPTION.findall(text)) > 1:
        return "a poll"
    return "a notice" if COMING_OR_GOING.fullmatch(text) else None


def _reacts(text: str, earlier: Sequence[str]) -> bool:
    """In any language: a word or an emoji beside another message in quotation marks."""
    if not (found := _QUOTING.fullmatch(text)) or _SPEAKING.search(found[1] + found[4]):
        return False
    return any(said.startswith(found[2].strip()) if found[3] else said == found[2].strip() for said in earlier)


def _without_html(text: str) -> str:
    page = BeautifulSoup(text, "html.parser")
    for unwanted in page.select("blockquote, style, script, head, [class*=gmail_quote], [class*=signature]"):
        unwanted.decompose()
    for block in page.find_all(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    return "\n".join(filter(None, (" ".join(line.split()) for line in page.get_text().split("\n"))))
