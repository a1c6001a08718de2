"""A Slack message as its writer saw it."""

import html
import re
from collections.abc import Iterator
from typing import Any

_NAME = r"[a-z0-9_+'-]{1,100}"
_EMOJI = re.compile(rf":({_NAME}):")


def as_written(message: dict[str, Any]) -> str:
    """Slack sends an emoji as its name, such as `:cry:`, which would be read as a word."""
    known, text = dict(_emoji(message.get("blocks") or [])), html.unescape(message.get("text") or "")

    def shown(match: re.Match[str]) -> str:
        before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
        return known.get(match[1], match[0] if before.isalnum() and after.isalnum() else " ")  # as in 10:30:45

    return _EMOJI.sub(shown, text).strip()


def _emoji(elements: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for element in elements:
        if element.get("type") == "emoji":
            codes = filter(None, element.get("unicode", "").split("-"))
            yield element["name"], "".join(chr(int(code, 16)) for code in codes) or " "
        yield from _emoji(element.get("elements") or [])
