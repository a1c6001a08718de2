"""What is built from a project's files, named after their content so that an edit brings a rebuild."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import safetensors.numpy

from holdspace.errors import HoldspaceError
from holdspace.files.arrays import flatten, unflatten
from holdspace.files.reading import read_text, yaml_files
from holdspace.files.writing import cache_folder, digest, write_atomically
from holdspace.launch.processes import child
from holdspace.launch.project import Project
from holdspace.model.bundles import MANIFEST
from holdspace.nlp import encoder
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.entailment import exported_path

# Raise this when a change to the training code should rebuild what users have cached.
BUILD, STARTER_BUILD = "2", "3"


def _digest(files: list[Path]) -> str:
    return digest(BUILD, str(encoder.MODEL), *map(read_text, files))


@dataclass(frozen=True)
class Artefacts:
    project: Project

    @property
    def risk_examples(self) -> list[Path]:
        return yaml_files(self.project.path("agent/risk"))

    @property
    def conversations(self) -> Path:
        return self.project.path("training/conversations")

    def path(self, name: str) -> Path:
        """The file whose presence says that `name` is built."""
        if name == "entailment":
            return exported_path()
        if name == "starter":
            sources = [path for path in sorted(self.conversations.rglob("[!.]*")) if path.is_file()]
            sources += self.project.path("training/recipes").glob("default.y*ml")
            return self.project.state / f"starter-{digest(STARTER_BUILD, _digest(sources))}" / MANIFEST
        sources = self.risk_examples if name == "risk" else [self.project.path("agent/cues.yml")]
        return cache_folder() / f"{name}-{_digest(sources)}.safetensors"

    def ensure(self, name: str) -> Path:
        """Builds in another process, which keeps torch and scikit-learn out of one that serves."""
        path = self.path(name)
        if not path.exists():
            command = [sys.executable, "-P", "-m", "holdspace.training.build", name, str(self.project.root)]
            with child(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as builder:
                cause = builder.communicate()[0].strip()
            if builder.returncode:
                raise HoldspaceError(cause or f"Building the {name} model stopped with status {builder.returncode}.")
        return path


def save_classifier(classifier: Classifier, path: Path) -> None:
    write_atomically(path, safetensors.numpy.save(flatten(classifier), {"heads": " ".join(classifier.heads)}))


def load_classifier(path: Path) -> Classifier:
    try:
        with safetensors.safe_open(path, "np") as file:
            return unflatten(Classifier, safetensors.numpy.load_file(path), heads=file.metadata()["heads"].split())
    except safetensors.SafetensorError:
        raise HoldspaceError(f"{path} is damaged. Delete it, and it will be made again.") from None
