"""Running the real Rasa, in its own Python."""

import os
import tempfile
from pathlib import Path

import yaml
from filelock import FileLock

from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_text
from holdspace.files.writing import cache_folder, digest
from holdspace.launch.processes import run_step
from holdspace.launch.programs import RASA_VERSION, rasa_python
from holdspace.launch.project import Project
from holdspace.progress import say

OUTAGE_RESPONSE = "utter_holdspace_outage"


def command(*arguments: str | Path) -> list[str | Path]:
    return [rasa_python(), "-m", "rasa", *arguments]


def environment(**extra: str) -> dict[str, str]:
    """Without our own Python's variables: PYTHONDONTWRITEBYTECODE alone makes Rasa start four times slower."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    quiet = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3", "SQLALCHEMY_SILENCE_UBER_WARNING": "1"}
    # Rasa's error lines quote the user's message, so by default it logs nothing.
    return {"LOG_LEVEL": "CRITICAL", **inherited, **quiet, "PYTHONWARNINGS": "ignore", "PYTHONNOUSERSITE": "1", **extra}


def trained_model(project: Project) -> Path:
    """Rasa's model of the project's rules, trained again only when they or the outage text change."""
    config, data, domain = project.path("config.yml"), project.path("data"), _domain(project)
    sources = [config, *sorted(path for path in data.rglob("*.y*ml"))]
    model = cache_folder() / "rasa-models" / f"{digest(RASA_VERSION, domain, *map(read_text, sources))}.tar.gz"
    model.parent.mkdir(exist_ok=True)
    with FileLock(model.parent / "train.lock"):
        if not model.exists():
            train = command("train", "--data", data, "--out", ".", "--fixed-model-name", "model")
            say("Training Rasa's rules")
            with tempfile.TemporaryDirectory(dir=model.parent) as scratch:
                Path(scratch, "domain.yml").write_text(domain)
                Path(scratch, "config.yml").write_text(read_text(config))
                log = project.state / "rasa-train.log"
                run_step("Training Rasa", train, log, cwd=scratch, env=environment(LOG_LEVEL="INFO"))
                Path(scratch, "model.tar.gz").replace(model)
    return model


def _domain(project: Project) -> str:
    path = project.path("domain.yml")
    try:
        domain = yaml.safe_load(read_text(path))
        domain.setdefault("responses", {})[OUTAGE_RESPONSE] = [{"text": project.texts.say("outage")}]
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        raise HoldspaceError(f"{path} is not a Rasa domain: {error}") from None
    return yaml.safe_dump(domain, sort_keys=False)
