"""The checks behind `holdspace doctor`."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from holdspace.adviser.adviser import OFFLINE_SECONDS
from holdspace.agent.cues import CueFile
from holdspace.bank.bank import load_bank
from holdspace.bank.reply import STARTER_APPROVER
from holdspace.bank.scripts import load_scripts
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_yaml
from holdspace.launch.artefacts import Artefacts
from holdspace.launch.assemble import load_adviser
from holdspace.launch.private_redis import answers
from holdspace.launch.programs import RASA_VERSION, find_rasa, find_redis
from holdspace.launch.project import Project
from holdspace.launch.rasa_server import read_configuration
from holdspace.model import bundles
from holdspace.nlp import encoder
from holdspace.safety.examples import read_examples
from holdspace.safety.models import shipped, unlearnt
from holdspace.selection.choice import OFFERED_GENERAL, OFFERED_PARTICULAR
from holdspace.selection.steering import steered

_LATER = "`holdspace shell` sets it up on first use."
Result = tuple[str, str]  # "ok" or "note", and the detail; a fault is raised


@dataclass(frozen=True)
class Finding:
    state: str
    subject: str
    detail: str


def diagnose(project: Project, bundle: Path | None) -> Iterator[Finding]:
    checks: dict[str, Callable[[], Result]] = {
        "settings": lambda: ("ok", f"{project.root}, region {project.settings.region}"),
        "crisis lines": lambda: _crisis_lines(project),
        "fixed texts": lambda: ("ok", f"they begin: {project.texts.say('disclosure')}"),
        "bank": lambda: _bank(project),
        "safety gate": lambda: _gate(project),
        "encoder": lambda: _present(encoder.MODEL.cached(encoder.WEIGHTS), encoder.MODEL.name),
        "reader and verifier": lambda: _present(Artefacts(project).path("deberta").exists(), "converted to int8"),
        "model": lambda: _model(project, bundle),
        "Redis": lambda: _redis(project),
        "channels": lambda: _channels(project),
        **({"adviser": lambda: _adviser(project)} if _has_adviser(project) else {}),
        "Rasa": lambda: _present(find_rasa(), RASA_VERSION),
    }
    reported = set()
    for subject, check in checks.items():
        try:
            state, detail = check()
        except HoldspaceError as error:
            state, detail = (
                "fault",
                "cannot be checked until the fault above is mended" if str(error) in reported else str(error),
            )
            reported.add(str(error))
        yield Finding(state, subject, detail)


def _present(found: object, detail: str) -> Result:
    return ("ok", detail) if found else ("note", f"not there yet. {_LATER}")


def _crisis_lines(project: Project) -> Result:
    if project.settings.region == "worldwide":
        return "note", "no region is set, so people get only the worldwide directory. Set it in agent/settings.yml."
    if unchecked := [line.say for line in project.region.lines + project.region.children if not line.checked]:
        return "note", f"never checked: {'; '.join(unchecked)}. Try each, and date it in agent/crisis_lines.yml."
    return "ok", "each has the date on which it was checked"


def _bank(project: Project) -> Result:
    bank = load_bank(project.bank)
    sendable = bank.sendable()
    if not sendable:
        raise HoldspaceError(f"{project.bank} has no approved reply. Approve some with `holdspace bank approve`.")
    scripts = sum(script.approved for script, _ in load_scripts(project.bank).values())
    detail = f"{len(sendable):,} of {len(bank.replies):,} replies can be sent, and {scripts} guides and signposts"
    if starter := sum(bool(reply.approval and reply.approval.by == STARTER_APPROVER) for reply in sendable):
        return (
            "note",
            f"{detail}; no clinician has reviewed {starter:,} of them. `holdspace bank export` makes a sheet for one.",
        )
    return "ok", detail


def _gate(project: Project) -> Result:
    artefacts = Artefacts(project)
    read_yaml(project.path("agent/cues.yml"), CueFile)
    own = 0
    for name in ("risk", "answers"):
        own += len(unlearnt(shipped(name), read_examples(name, artefacts.examples(name))))
    return _present(artefacts.path("backbone").exists(), f"the shipped weights, and {own:,} examples added since")


def _model(project: Project, bundle: Path | None) -> Result:
    folder = project.bundle(bundle)
    if folder is None:
        folder = Artefacts(project).path("starter").parent
        if not folder.exists():
            return _present(False, "")
    model, steering = bundles.load(folder), project.settings.steering
    for name in steering.names:
        steered(name, model.actions)
    return "ok", f"{folder}, with {len(model.actions)} actions"


def _redis(project: Project) -> Result:
    if not project.redis_url:
        return _present(find_redis(), f"a private server, run from {find_redis()}")
    if not answers(project.redis_url):
        raise HoldspaceError("the configured server does not answer. Start it, or check redis_url and REDIS_URL.")
    return "ok", "the configured server answers"


def _has_adviser(project: Project) -> bool:
    try:
        return bool(project.settings.adviser)
    except HoldspaceError:  # which the first check reports
        return False


def _adviser(project: Project) -> Result:
    adviser, started = load_adviser(project), time.monotonic()
    replies = load_bank(project.bank, []).sendable()[: OFFERED_PARTICULAR + OFFERED_GENERAL]
    adviser.advise_slowly(["I have had a hard week."], [], replies, OFFLINE_SECONDS)
    seconds, settings = time.monotonic() - started, adviser.settings
    detail = (
        f"{settings.model} answered in {seconds:.1f} s, and sees {'all' if settings.trusted else 'de-identified'} text"
    )
    if seconds > settings.timeout_seconds:
        return "note", f"{detail}. That is over adviser.timeout_seconds, so turns would get the local choice."
    return "ok", detail


def _channels(project: Project) -> Result:
    names = ", ".join(read_configuration(project, "credentials.yml")) or "none"
    if (project.root / "channels/base.py").exists():
        return "note", f"{names}. The project's copy of their code is unused: delete channels/*.py and chat.js."
    return "ok", names
