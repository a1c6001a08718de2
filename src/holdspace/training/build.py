"""`python -m holdspace.training.build NAME PROJECT` builds one of `runtime.artefacts`.

Progress goes to standard error. The cause of a failure goes to standard output, for the caller to report.
"""

import shutil
import sys
from pathlib import Path

from filelock import FileLock

from holdspace.errors import HoldspaceError
from holdspace.files.writing import cache_folder
from holdspace.launch.artefacts import Artefacts, save_classifier
from holdspace.launch.project import Project
from holdspace.nlp.encoder import Encoder
from holdspace.progress import say


def build(name: str, artefacts: Artefacts) -> None:
    path, project = artefacts.path(name), artefacts.project
    if path.exists():
        return
    if name == "entailment":
        from holdspace.training.export import export_entailment

        export_entailment()
    elif name == "starter":
        from holdspace.training.job import train_starter

        say(f"Training a model on {artefacts.conversations}")
        older = sorted(set(project.state.glob("starter-*")) - {path.parent})
        train_starter(project, artefacts.conversations, path.parent)
        for folder in older:
            shutil.rmtree(folder)
    else:
        from holdspace.training.classifiers import fit_cues, fit_risk

        say(f"Training the {name} classifier")
        if name == "risk":
            save_classifier(fit_risk(artefacts.risk_examples, Encoder()), path)
        else:
            save_classifier(fit_cues(project.path("agent/cues.yml"), Encoder()), path)


if __name__ == "__main__":
    try:
        with FileLock(cache_folder() / f"build-{sys.argv[1]}.lock"):
            build(sys.argv[1], Artefacts(Project(Path(sys.argv[2]))))
    except HoldspaceError as error:
        print(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
