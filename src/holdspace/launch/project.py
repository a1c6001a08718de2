"""A project: the folder of files that an operator edits."""

import os
import shutil
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import platformdirs

from holdspace.agent.settings import Settings
from holdspace.agent.texts import Region, Texts, load_region
from holdspace.bank.bank import Bank, editing
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_yaml

FILES = (
    "actions",
    "agent",
    "channels",
    "config.yml",
    "credentials.yml",
    "data",
    "domain.yml",
    "endpoints.yml",
    "index",
    "training",
)
SETTINGS = "agent/settings.yml"
PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries its own copy. An editable install uses the checkout's.
PACKAGED = PACKAGE / "_project" if (PACKAGE / "_project").is_dir() else PACKAGE.parents[1]


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def find(cls, folder: str | os.PathLike[str] | None = None) -> "Project":
        """The folder named, or HOLDSPACE_PROJECT, or the current folder if it is a project, or the packaged one."""
        if named := folder or os.environ.get("HOLDSPACE_PROJECT"):
            if not Path(named, SETTINGS).is_file():
                raise HoldspaceError(f"{named} is not a project: it has no {SETTINGS}. `holdspace init` makes one.")
            return cls(Path(named).resolve())
        return cls(Path.cwd() if Path(SETTINGS).is_file() else PACKAGED)

    @property
    def installed(self) -> bool:
        """Whether these are the files inside the installed package, which are not for editing."""
        return self.root == PACKAGE / "_project"

    def path(self, name: str) -> Path:
        """The project's own file or folder, or the packaged one where it has none."""
        return self.root / name if (self.root / name).exists() else PACKAGED / name

    @property
    def bank(self) -> Path:
        """Never the packaged one: a project sends only what it has approved itself."""
        return self.root / "index"

    def edit_bank(self, despite_faults: bool = False) -> AbstractContextManager[Bank]:
        if self.installed:
            raise HoldspaceError("The packaged bank is not for editing. Make a project with `holdspace init DIR`.")
        return editing(self.bank, despite_faults)

    def reread(self) -> "Project":
        """With the settings as they are now, which a release may have changed."""
        return Project(self.root)

    @cached_property
    def state(self) -> Path:
        """For the starter model, the private Redis and logs."""
        folder = Path(platformdirs.user_data_dir("holdspace")) if self.installed else self.root / ".holdspace"
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise HoldspaceError(f"Cannot create {folder}: {error.strerror}.") from None
        return folder

    @property
    def unfiled(self) -> Path:
        """For turns that wait for Redis."""
        return self.state / "unfiled"

    @property
    def unaudited(self) -> Path:
        """For changes to the bank from a terminal, which must not wait for Redis."""
        return self.state / "unaudited"

    @property
    def erasures(self) -> Path:
        return self.state / "erasures.json"

    @property
    def unseen(self) -> Path:
        """For messages that wait for the action server."""
        return self.state / "unseen"

    @cached_property
    def settings(self) -> Settings:
        return read_yaml(self.root / SETTINGS, Settings)

    @cached_property
    def region(self) -> Region:
        return load_region(self.path("agent/crisis_lines.yml"), self.settings.region)

    @cached_property
    def texts(self) -> Texts:
        return Texts([PACKAGED / "agent/texts.yml", self.path("agent/texts.yml")], self.region, self.settings)

    @property
    def redis_url(self) -> str | None:
        return self.settings.redis_url or os.environ.get("REDIS_URL") or None

    def bundle(self, named: Path | None = None) -> Path | None:
        """The bundle that the user chose, if any."""
        return named or (self.root / self.settings.model.expanduser() if self.settings.model else None)


def create_project(folder: Path) -> None:
    if clashes := [name for name in FILES if (folder / name).exists()]:
        raise HoldspaceError(f"{folder} already has {', '.join(clashes)}. Choose a new or empty folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in FILES:
            if (PACKAGED / name).is_dir():
                shutil.copytree(PACKAGED / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".lock"))
            else:
                shutil.copyfile(PACKAGED / name, folder / name)
        with (folder / ".gitignore").open("a") as ignored:
            ignored.write("\n.holdspace/\n__pycache__/\nindex/.lock\nmodels/\ncorpora/\n")
    except OSError as error:
        raise HoldspaceError(f"Cannot create a project in {folder}: {error.strerror}.") from None
