"""What is built from a project's files, named after their content so that an edit brings a rebuild."""

import os
import subprocess
import sys
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_text, yaml_files
from holdspace.files.writing import cache_folder, digest
from holdspace.launch.processes import child
from holdspace.launch.project import Project
from holdspace.model.bundles import MANIFEST
from holdspace.nlp import adapted, deberta, encoder
from holdspace.safety.models import WEIGHTS

# Raise this when a change to the training code should rebuild what users have cached.
BUILD, STARTER_BUILD = "3", "6"
_CONVERTED = {"deberta": deberta, "backbone": adapted}
SERVING = ("backbone", "risk", "answers", "cues", "deberta")  # all but the starter model, in the order of building


def _digest(files: list[Path]) -> str:
    return digest(BUILD, str(encoder.MODEL), *map(read_text, files))


@dataclass(frozen=True)
class Artefacts:
    project: Project

    def examples(self, name: str) -> list[Path]:
        """The files that `cues`, `risk` or `answers` is fitted on."""
        if name == "cues":
            return [self.project.path(f"agent/{own}.yml") for own in ("cues", "directions", "unquotable")]
        return yaml_files(self.project.path(f"agent/{name}"))

    @property
    def conversations(self) -> Path:
        return self.project.path("training/conversations")

    def path(self, name: str) -> Path:
        """The file whose presence says that `name` is built."""
        if name in _CONVERTED:
            return _CONVERTED[name].exported_path()
        if name == "starter":
            sources = [path for path in sorted(self.conversations.rglob("[!.]*")) if path.is_file()]
            sources += self.project.path("training/recipes").glob("default.y*ml")
            return self.project.state / f"starter-{digest(STARTER_BUILD, _digest(sources))}" / MANIFEST
        sources = self.examples(name) + [WEIGHTS / f"{name}.json"] * (name != "cues")
        return cache_folder() / f"{name}-{_digest(sources)}.safetensors"

    def ensure(self, name: str) -> Path:
        """Builds in another process, which keeps torch and scikit-learn out of one that serves."""
        path = self.path(name)
        if not path.exists():
            with self._builder(name, stdout=subprocess.PIPE, text=True) as builder:
                cause = builder.communicate()[0].strip()
            if builder.returncode:
                raise HoldspaceError(cause or f"Building the {name} model stopped with status {builder.returncode}.")
        return path

    def meanwhile(self, name: str) -> AbstractContextManager[object]:
        """Builds on one core while the block runs. `ensure` waits for it, and reports a failure by trying again."""
        if self.path(name).exists():
            return nullcontext()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self._builder(name, **quiet, env=os.environ | {"OMP_NUM_THREADS": "1"})

    def _builder(self, name: str, **options: Any) -> AbstractContextManager[subprocess.Popen]:
        command = [sys.executable, "-P", "-m", "holdspace.training.build", name, str(self.project.root)]
        return child(command, stdin=subprocess.DEVNULL, **options)
