"""`python -m holdspace.training.build NAME PROJECT` builds one of `launch.artefacts`.

Progress goes to standard error. The cause of a failure goes to standard output, for the caller to report.
"""

import shutil
import sys
from pathlib import Path

from filelock import FileLock

from holdspace.errors import HoldspaceError
from holdspace.files.arrays import save_arrays
from holdspace.files.writing import cache_folder
from holdspace.launch.artefacts import Artefacts
from holdspace.launch.project import Project
from holdspace.nlp.encoder import Encoder
from holdspace.progress import say
from holdspace.safety.examples import read_examples
from holdspace.safety.models import load_judge


def build(name: str, artefacts: Artefacts) -> None:
    path, project = artefacts.path(name), artefacts.project
    if path.exists():
        return
    if name in ("deberta", "backbone"):
        from holdspace.training.export import export_backbone, export_deberta

        export_deberta() if name == "deberta" else export_backbone()
    elif name == "starter":
        from holdspace.training.job import train_starter

        say(f"Training a model on {artefacts.conversations}")
        older = sorted(set(project.state.glob("starter-*")) - {path.parent})
        train_starter(project, artefacts.conversations, path.parent)
        for folder in older:
            shutil.rmtree(folder)
    elif name == "cues":
        from holdspace.training.classifiers import fit_cues

        say("Training the cue classifier")
        save_arrays(fit_cues(artefacts.examples(name), Encoder()), path)
    else:
        examples = read_examples(name, artefacts.examples(name))
        artefacts.ensure("backbone")
        save_arrays(load_judge(name).fit_correction(examples), path)


if __name__ == "__main__":
    try:
        with FileLock(cache_folder() / f"build-{sys.argv[1]}.lock"):
            build(sys.argv[1], Artefacts(Project(Path(sys.argv[2]))))
    except HoldspaceError as error:
        print(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
