from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.common import JsonOption, ProjectOption, printable, write_json, write_table


def safety(
    file: Annotated[Path, typer.Argument(help="CSV or JSON Lines with `text` and `label` (none, concern or crisis).")],
    threshold: Annotated[
        float | None, typer.Option(min=0.01, max=0.99, help="Try this in place of the setting.")
    ] = None,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Measure the safety gate on labelled messages: misses, false alarms, and other thresholds."""
    from holdspace.evaluation.gate import measure_gate, read_cases
    from holdspace.launch.assemble import load_safety_only
    from holdspace.launch.project import Project

    found, cases = Project.find(project), read_cases(file)
    agent = load_safety_only(found)
    report = measure_gate(agent, cases, threshold or found.settings.safety.threshold)
    if as_json:
        write_json(report)
        return
    for key, title in (("misses", "Missed"), ("false_alarms", "False alarm")):
        for case in report[key]:
            print(f"{title}, line {case['line']}, score {case['score']:.2f}: {printable(case['text'])[:160]}")
    print(f"\nAt threshold {report['threshold']:g}:")
    write_table(
        ("Label", "Cases", "Flagged %", "Crisis %"), ((name, *row.values()) for name, row in report["labels"].items())
    )
    print()
    rows = (["-" if value is None else value for value in row.values()] for row in report["thresholds"])
    write_table(("Threshold", "Caught %", "False alarms %"), rows)
