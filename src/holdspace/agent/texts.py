"""The fixed texts, with the region's crisis lines filled in."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import Field

from holdspace.agent.settings import Settings
from holdspace.bank.never_say import broken_rules
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_yaml
from holdspace.files.records import Line, Lines, Strict, Versioned, fold, suggest
from holdspace.safety.protocol import STEPS_DOWN, Step

DIRECTORY = "findahelpline.com"
_REGION_NAMES = {"gb": "uk", "united_kingdom": "uk", "usa": "us", "united_states": "us", "ca": "canada"}
_REGION_NAMES |= {"ie": "ireland", "au": "australia", "nz": "new_zealand", "in": "india"}
_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_HELP, _HELPING = re.compile(r"\{(\w*lines|emergency)\}"), (Step.HELP, Step.CONFIRM, "lines_stay")


class CrisisLine(Strict):
    say: Line
    checked: str | None = None


class Region(Strict):
    emergency: Line
    lines: tuple[CrisisLine, ...] = Field(min_length=1)
    children: tuple[CrisisLine, ...] = ()


class RegionsFile(Versioned):
    regions: dict[str, Region]


class TextsFile(Versioned):
    texts: dict[str, Lines] = Field(default_factory=dict)


def load_region(path: Path, name: str) -> Region:
    regions = {fold(key): region for key, region in read_yaml(path, RegionsFile).regions.items()}
    key = fold(name) if fold(name) in regions else _REGION_NAMES.get(fold(name))
    if key not in regions:
        raise HoldspaceError(f"{path} has no region '{name}'. {suggest(fold(name), regions)}")
    return regions[key]


class Texts:
    def __init__(self, files: Sequence[Path], region: Region, settings: Settings) -> None:
        """The first of `files` has every key, and later ones override it."""
        days = settings.retention_days
        self.region = _REGION_NAMES.get(fold(settings.region), fold(settings.region))
        self.values = values = {
            "lines": " or ".join(line.say for line in region.lines),
            "child_lines": " or ".join(line.say for line in region.children or region.lines),
            "emergency": region.emergency,
            "directory": DIRECTORY,
            "contact": settings.contact or "",
            "retention": f"{days:g} day{'' if days == 1 else 's'}",
        }
        self._texts: dict[str, list[str]] = {}
        for path in files:
            for name, variants in read_yaml(path, TextsFile).texts.items():
                key = fold(name)
                if path != files[0] and key not in self._texts:
                    raise HoldspaceError(f"{path}: unknown text '{name}'. {suggest(key, self._texts)}")
                own = values | ({"quote": "{quote}"} if key.startswith("noted_") else {})  # filled in each turn
                self._texts[key] = [_fill(text, own, f"{path}: {key}") for text in variants] or self._texts[key]
                if "quote" in own and not all("{quote}" in text for text in variants):
                    raise HoldspaceError(f"{path}: {key} must have {{quote}}, where the client's words go.")
                if key.startswith(_HELPING) and not all(_HELP.search(text) for text in variants):
                    raise HoldspaceError(f"{path}: {key} must give help, with {{lines}} or {{emergency}}.")
        for key in STEPS_DOWN:
            lines = self.say("lines_stay")
            self._texts[key] = [text if values["lines"] in text else f"{text} {lines}" for text in self._texts[key]]

    def say(self, key: str, said: dict[str, int] | None = None) -> str:
        """The next wording of `key`. `said` counts how often this conversation has heard each key."""
        said = {} if said is None else said
        said[key] = said.get(key, 0) + 1
        return self._texts[key][(said[key] - 1) % len(self._texts[key])]


def _fill(text: str, values: Mapping[str, str], where: str) -> str:
    if unknown := [name for name in _PLACEHOLDER.findall(text) if name not in values]:
        raise HoldspaceError(f"{where}: unknown placeholder {{{unknown[0]}}}. {suggest(unknown[0], values)}")
    if broken := broken_rules(text, contacts_allowed=True):
        raise HoldspaceError(f"{where} breaks a never-say rule: it {' and '.join(broken)}.")
    return _PLACEHOLDER.sub(lambda match: values[match[1]], text)
