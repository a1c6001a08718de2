"""One question to an OpenAI-compatible chat endpoint, with its answer held to a schema."""

import json
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import requests
import urllib3
from pydantic import BaseModel

from holdspace.adviser.settings import KEY, AdviserSettings
from holdspace.errors import HoldspaceError

M = TypeVar("M", bound=BaseModel)
MOST_BYTES = 2**20


class NoAdvice(HoldspaceError):
    """Its message holds nothing that the endpoint wrote."""

    def __init__(self, kind: str, cause: str) -> None:
        super().__init__(f"The adviser {cause}.")
        self.kind = kind


@dataclass(frozen=True)
class Question(Generic[M]):
    brief: str
    material: dict[str, Any]  # as JSON, so that no text in it can pass for the brief
    properties: dict[str, Any]  # of the answer's schema
    answer: type[M]


def one_of(choices: Sequence[str | int]) -> dict[str, Any]:
    return {"type": "string" if isinstance(choices[0], str) else "integer", "enum": [*choices]}


def ask(settings: AdviserSettings, question: Question[M], seconds: float) -> M:
    own = question.properties
    schema = {"type": "object", "properties": own, "required": [*own], "additionalProperties": False}
    body = {
        "model": settings.model,
        "messages": [
            {"role": "system", "content": question.brief},
            {"role": "user", "content": json.dumps(question.material, ensure_ascii=False)},
        ],
        "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}},
    }
    try:
        content = json.loads(_post(settings, body, seconds))["choices"][0]["message"]["content"]
        return question.answer.model_validate_json(content, strict=True)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise NoAdvice("nonsense", "gave an answer that does not follow the schema") from None


def _post(settings: AdviserSettings, body: dict[str, Any], seconds: float) -> bytes:
    url, deadline = settings.url.rstrip("/").removesuffix("/chat/completions"), time.monotonic() + seconds
    headers, read = {"Authorization": f"Bearer {key}"} if (key := os.environ.get(KEY, "").strip()) else {}, b""
    try:
        with requests.Session() as session:
            session.trust_env = not settings.trusted  # a proxy would see what only that host may
            answer = session.post(
                f"{url}/chat/completions",
                json=body,
                headers=headers,
                timeout=seconds,
                stream=True,
                allow_redirects=False,
            )
            if answer.status_code != 200:
                raise NoAdvice("limited" if answer.status_code == 429 else "error", f"answered {answer.status_code}")
            while chunk := answer.raw.read1(2**16, decode_content=True):
                if len(read := read + chunk) > MOST_BYTES:
                    raise NoAdvice("nonsense", "gave far too long an answer")
                if time.monotonic() > deadline:
                    raise requests.Timeout
    except (requests.Timeout, TimeoutError, urllib3.exceptions.TimeoutError):
        raise NoAdvice("timeout", f"took over {seconds:g} seconds") from None
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise NoAdvice("error", f"cannot be reached ({type(error).__name__})") from None
    return read
