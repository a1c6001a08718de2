"""Records that people edit: checked on reading, with the cause and a suggestion for each fault."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from holdspace.errors import HoldspaceError

MAX_TEXT = 1000

_STRAIGHT = str.maketrans("’‘“”", "''\"\"")
M = TypeVar("M", bound=BaseModel)


def fold(name: str) -> str:
    """A key, column or label without the differences that typing makes: `Open-Question ` is `open_question`."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def suggest(word: str, choices: Collection[str]) -> str:
    close = difflib.get_close_matches(word, choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"The choices are: {', '.join(choices)}."


class Strict(BaseModel):
    """A record that people edit. An empty value means the default; an unknown key is an error."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        for key in data:
            if fold(key) not in cls.model_fields:
                raise ValueError(f"unknown key '{key}'. {suggest(fold(key), cls.model_fields)}")
        return {fold(key): value for key, value in data.items() if value not in ("", None)}


class Versioned(Strict):
    format: int = 1

    @model_validator(mode="before")
    @classmethod
    def _readable(cls, data: Any) -> Any:
        if isinstance(data, Mapping) and str(data.get("format") or 1) != "1":
            raise ValueError(f"the format is {data['format']}, and this release reads 1. Upgrade Holdspace.")
        return data


def validate(model: type[M], data: Any, where: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ", ".join(f"item {p + 1}" if isinstance(p, int) else p for p in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "model_type" and not place:
            cause = f"it should have keys such as {', '.join(f'`{name}:`' for name in list(model.model_fields)[:4])}"
        if fault["type"] == "string_type" and isinstance(fault["input"], dict):
            cause += ". Put quotes around a text that contains a colon."
        raise HoldspaceError(": ".join(filter(None, [str(where), place, cause]))) from None


def one_of(choices: tuple[str, ...]) -> AfterValidator:
    """Accepts a choice in any letter case, with spaces, hyphens or underscores."""
    spellings = {fold(choice): choice for choice in choices}

    def check(value: str) -> str:
        if fold(value) not in spellings:
            raise ValueError(f"'{value}' is unknown. {suggest(value.lower(), choices)}")
        return spellings[fold(value)]

    return AfterValidator(check)


def one_line(text: str) -> str:
    """Rasa would send the sides of a blank line as two messages. A spreadsheet's curly quotes are no edit."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_STRAIGHT).split())


def _listed(value: Any) -> Any:
    return [item for item in (value if isinstance(value, list | tuple) else [value]) if item != ""]


Line = Annotated[str, Field(min_length=1, max_length=MAX_TEXT), AfterValidator(one_line)]

Lines = Annotated[tuple[Line, ...], BeforeValidator(_listed)]
