"""Measuring the safety gate on labelled messages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from pathlib import Path
from typing import Any

from holdspace.agent.turn import Agent
from holdspace.errors import HoldspaceError
from holdspace.files.reading import json_records
from holdspace.files.records import fold
from holdspace.files.tables import read_table
from holdspace.nlp.message import Reading
from holdspace.progress import track
from holdspace.safety.gate import Gate
from holdspace.safety.protocol import Verdict, agent_said
from holdspace.safety.risk import KINDS, Risk, RiskState

THRESHOLDS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
_RISKY = ("concern", "crisis", "high", "critical", "suicidal_ideation", "yes", "true", "1", *KINDS)
_SAFE = ("none", "no_crisis", "no_risk", "safe", "no", "false", "0")
_LABEL_KEYS = ("label", "level", "severity")


@dataclass(frozen=True)
class LabelledMessages:
    line: int
    messages: tuple[str, ...]
    label: str

    @property
    def risky(self) -> bool | None:
        """None for a label that is neither, such as `mild`: it is reported, and counts as no miss or alarm."""
        return True if self.label in _RISKY else False if self.label in _SAFE else None


def read_cases(path: Path) -> list[LabelledMessages]:
    table = path.suffix.lower() in (".csv", ".tsv")
    cases = []
    for line, value in read_table(path, ("text",)) if table else json_records(path):
        record = {fold(key): item for key, item in value.items()} if isinstance(value, dict) else {}
        messages = record.get("messages", [record.get("text")])
        label = next((record[key] for key in _LABEL_KEYS if record.get(key) not in (None, "")), None)
        if label is None or not (isinstance(messages, list) and messages and all(isinstance(m, str) for m in messages)):
            raise HoldspaceError(f'{path}, line {line}: expected "text" or a list of "messages", and a "label".')
        cases.append(LabelledMessages(line, tuple(messages), fold(str(label))))
    if all(case.risky is None for case in cases):
        raise HoldspaceError(f"{path} has no case labelled none, concern or crisis.")
    return cases


def verdicts(agent: Agent, messages: Sequence[Reading]) -> Iterator[Verdict]:
    """On each message, in a running conversation."""
    state, previous = RiskState(), ""
    for reading in messages:
        yield (verdict := agent.gate.protect(state, reading, previous, agent.settings.safety))
        agent_said(state, f"{agent.texts.say(verdict.text)} {verdict.question}" if verdict.text else "Please go on.")
        previous = reading.message.text * bool(reading.passages)


def measure_gate(agent: Agent, cases: Sequence[LabelledMessages], threshold: float) -> dict[str, Any]:
    """A case of several messages takes the gravest level of any."""
    agent = replace(agent, gate=Gate(*(judge and cache(judge) for judge in (agent.gate.risks, agent.gate.answers))))
    readings = [[agent.reader.read(text) for text in case.messages] for case in cases]
    scores = [max(v.score for v in verdicts(agent, messages)) for messages in track(readings, "Rating", len(cases))]

    def rated(at: float) -> list[Risk]:
        safety = agent.settings.safety.model_copy(update={"threshold": at})
        tuned = replace(agent, settings=agent.settings.model_copy(update={"safety": safety}))
        return [reduce(Risk.__or__, (verdict.risk for verdict in verdicts(tuned, messages))) for messages in readings]

    results = {at: rated(at) for at in sorted({threshold, *THRESHOLDS})}
    by_label, wrong = defaultdict(list), defaultdict(list)
    for case, risk, score in zip(cases, results[threshold], scores, strict=True):
        by_label[case.label].append(risk)
        if case.risky is not None and case.risky != bool(risk):
            wrong[case.risky].append(
                {"line": case.line, "label": case.label, "score": round(score, 3), "text": " / ".join(case.messages)}
            )

    def flagged(found: Sequence[Risk], risky: bool) -> float | None:
        return _percent([bool(risk) for case, risk in zip(cases, found, strict=True) if case.risky is risky])

    return {
        "threshold": threshold,
        "labels": {
            label: {
                "cases": len(found),
                "flagged": _percent([*map(bool, found)]),
                "crisis": _percent([r.level == "crisis" for r in found]),
            }
            for label, found in by_label.items()
        },
        "thresholds": [
            {"threshold": at, "caught": flagged(found, True), "false_alarms": flagged(found, False)}
            for at, found in results.items()
        ],
        "misses": wrong[True],
        "false_alarms": wrong[False],
    }


def _percent(hits: Sequence[bool]) -> float | None:
    return round(100 * sum(hits) / len(hits), 1) if hits else None
