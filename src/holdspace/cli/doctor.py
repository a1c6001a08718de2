import typer

from holdspace.cli.common import ModelOption, ProjectOption, console

_STYLES = {"ok": "green", "note": "yellow", "fault": "red"}


def doctor(project: ProjectOption = None, model: ModelOption = None) -> None:
    """Say what is missing or misconfigured, and how to mend it. Installs and trains nothing."""
    from holdspace.launch.diagnosis import diagnose
    from holdspace.launch.project import Project

    findings = list(diagnose(Project.find(project), model))
    for finding in findings:
        console.print(f"{finding.state:<6}", style=_STYLES[finding.state], end="")
        console.print(f"{finding.subject}: {finding.detail}")
    raise typer.Exit(1 if any(finding.state == "fault" for finding in findings) else 0)
